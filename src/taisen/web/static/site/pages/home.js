/** The home page: starts a match with one tap, and unfolds the list of unfinished ones. */

import { onActivate } from "../controls.js";
import { all } from "../dom.js";
import { lastLevel, start } from "../start-match.js";
import { loadSetting, saveSetting } from "../storage.js";

for (const button of all("[data-start]")) {
  onActivate(button, () => start(JSON.parse(button.dataset.start ?? "")));
}
for (const select of /** @type {HTMLSelectElement[]} */ (all("[data-level]"))) {
  const game = select.dataset.level ?? "";
  select.value = lastLevel(game);
  select.addEventListener("change", () => saveSetting(`${game}.level`, select.value));
}
for (const button of all("#all-matches")) {
  button.addEventListener("click", () => {
    button.ariaExpanded = String(button.ariaExpanded !== "true");
  });
}
for (const link of all("[data-learn]")) {
  link.classList.toggle("learnt", loadSetting(`${link.dataset.learn}.learnt`, false));
}
