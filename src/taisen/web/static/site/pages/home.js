/** The home page: offers each game's next step, starts matches, and unfolds the list of unfinished ones. */

import { onActivate } from "../controls.js";
import { all, one } from "../dom.js";
import { lastLevel, start } from "../start-match.js";
import { loadSetting, saveSetting } from "../storage.js";

for (const steps of all(".steps")) {
  const { game } = steps.dataset;
  const isRegular = loadSetting(`${game}.learnt`, false) || loadSetting(`${game}.played`, false);
  for (const step of steps.querySelectorAll(`[data-for=${isRegular ? "newcomer" : "regular"}]`))
    step.remove();
  one(".button", steps).classList.add("primary");
}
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
