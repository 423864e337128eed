/** Keeps Territory's presets, its rule options and the way of playing in step. */

import { all, one } from "../site/dom.js";
import { setField } from "../site/set-field.js";

/** @type {HTMLFormElement} */
const form = one("form:has(#presets)");
/** @type {HTMLInputElement[]} */
const presets = all("#presets input");

/**
 * Reads a rule option, even while it is disabled.
 * @param {string} name
 */
const option = (name) =>
  JSON.parse(/** @type {RadioNodeList} */ (form.elements.namedItem(`options.${name}`)).value);

/** Shows the number of pieces, and marks the preset that the options amount to. */
function drawOptions() {
  one("#pieces").textContent = option("pieces");
  for (const preset of presets) {
    preset.checked = Object.entries(JSON.parse(preset.value)).every(
      ([name, value]) => option(name) === value,
    );
  }
}

form.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (!name) return;
  const atOneScreen = value === '"screen"';
  const implied = {
    preset: JSON.parse(value),
    way: { hands: atOneScreen ? "free" : "same", early_go: atOneScreen },
  }[name];
  for (const [key, chosen] of Object.entries(implied ?? {})) setField(form, `options.${key}`, chosen);
  drawOptions();
});
// Back puts the earlier values into the form without an input event.
addEventListener("pageshow", drawOptions);
