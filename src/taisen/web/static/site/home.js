import { onUse } from "./controls.js";
import { all } from "./dom.js";
import { stopSeeking, wish } from "./queue.js";
import { start } from "./start.js";

for (const button of all("[data-start]")) {
  onUse(button, () => start(JSON.parse(button.dataset.start ?? "")));
}
if (wish()) stopSeeking();
