import { onUse } from "./controls.js";
import { all } from "./dom.js";
import { recall } from "./memory.js";
import { stopSeeking, wish } from "./queue.js";
import { start } from "./start.js";

for (const button of all("[data-start]")) {
  onUse(button, () => start(JSON.parse(button.dataset.start ?? "")));
}
for (const link of all("[data-learn]")) {
  link.classList.toggle("learnt", recall(`${link.dataset.learn}.learnt`, false));
}
if (wish()) stopSeeking();
