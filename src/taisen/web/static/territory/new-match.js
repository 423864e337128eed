/** Keeps the presets, the rule options and the way of playing in step. */

import { readForm } from "../site/controls.js";
import { all, one } from "../site/dom.js";
import { choose, form } from "../site/pages/new-match.js";

/** @type {HTMLInputElement[]} */
const presets = all("#presets input");

form.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  const atOneScreen = value === '"screen"';
  const implied = {
    preset: JSON.parse(value),
    way: { hands: atOneScreen ? "free" : "same", early_go: atOneScreen },
  }[name];
  for (const [option, chosen] of Object.entries(implied ?? {})) choose(`options.${option}`, chosen);

  const { options } = readForm(form);
  if (!options) return;
  one("#pieces").textContent = options.pieces;
  for (const preset of presets) {
    preset.checked = Object.entries(JSON.parse(preset.value)).every(
      ([option, its]) => options[option] === its,
    );
  }
});
