/** The form for a new match: it shows, and sends, only the fields that apply to the chosen way of playing. */

import { onActivate, readForm } from "../controls.js";
import { all, one } from "../dom.js";
import { setField } from "../set-field.js";
import { lastLevel, start } from "../start-match.js";
import { saveSetting } from "../storage.js";

/** @type {HTMLFormElement} */
const form = one("#new-match");
const game = form.dataset.game ?? "";

function showWhatApplies() {
  const { way } = readForm(form);
  for (const part of /** @type {HTMLFieldSetElement[]} */ (all("[data-ways]"))) {
    part.hidden = part.disabled = !part.dataset.ways?.split(" ").includes(way);
  }
}

setField(form, "level", lastLevel(game));
showWhatApplies();
form.addEventListener("change", showWhatApplies);
// Back puts the earlier values into the form after this script has run, and without a change event.
addEventListener("pageshow", showWhatApplies);

onActivate(form, () => {
  const plan = readForm(form);
  if (plan.level) saveSetting(`${game}.level`, plan.level);
  return start({ ...plan, game, way: plan.way });
});
