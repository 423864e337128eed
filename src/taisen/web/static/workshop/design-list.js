import { onUse } from "../site/controls.js";
import { all } from "../site/dom.js";
import { create } from "./saving.js";

for (const button of all("[data-draft]")) {
  onUse(button, () => create(JSON.parse(button.dataset.draft ?? "")));
}

// The Back button may bring this page from before the changes that it should list.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
