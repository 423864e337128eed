/** The list of a player's decks or fields, and the buttons that start a new one. */

import { onActivate } from "../site/controls.js";
import { all } from "../site/dom.js";
import { createDesign } from "./create-design.js";

for (const button of all("[data-template]")) {
  onActivate(button, () => createDesign(JSON.parse(button.dataset.template ?? "")));
}

// The list is out of date if Back restores it, or if a draft reaches the server after it was drawn.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("designsaved", () => {
  // A reload would cancel the opening of a new design.
  if (!document.querySelector("[aria-busy=true]")) location.reload();
});
