/** The home page: offers each game's next step, starts matches, and unfolds the list of unfinished ones. */

import { onActivate } from "../controls.js";
import { all, one } from "../dom.js";
import { lastLevel, start } from "../start-match.js";
import { loadSetting, saveSetting } from "../storage.js";

for (const poster of all(".poster")) {
  const isRegular = "played" in poster.dataset || loadSetting(`${poster.dataset.game}.learnt`, false);
  for (const link of all(`[data-for=${isRegular ? "newcomer" : "regular"}]`, poster)) link.remove();
  one(".steps .button", poster).classList.add("primary");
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
