/** Keeps Territory's field, presets, rule options and way of playing in step, in any form that offers them. */

import { call } from "../site/api.js";
import { toast } from "../site/controls.js";
import { all, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { setField } from "../site/set-field.js";
import { describeEven, MEASURING, measuredEven, measureEven } from "./even.js";

const ORIGINAL = { pieces: 5, lead: "red", clash: "occupant", komi: 0 };

/** @type {HTMLFormElement} */
const form = one("form:has(#presets)");
/** @type {HTMLInputElement[]} */
const [original, even] = all("#presets input");
/** @type {HTMLInputElement} */
const surprise = one("#surprise input");
/** @type {HTMLInputElement | null} only a tournament has it: there the server draws each round's field */
const surpriseEachRound = form.querySelector("[name=surprise]");
/** @type {HTMLInputElement} */
const komi = one("[name='options.komi']");
const start = one(".start-bar button", form);
const startLabel = start.textContent ?? "";
/** @type {AbortController | null} the request that the form waits for */
let pending = null;

/** @returns {HTMLInputElement} */
const chosenField = () => one(".fields :checked");
const evenOfField = () => measuredEven(JSON.parse(chosenField().dataset.even ?? "null"));
const isFieldUnknown = () => Boolean(surpriseEachRound) && surprise.checked;
const lacksSurprise = () => surprise.checked && !surpriseEachRound && !one("#surprise small").textContent;

/** @param {string} name */
const control = (name) => /** @type {RadioNodeList | null} */ (form.elements.namedItem(name));

/**
 * Whether the form holds these rule options, even while they are disabled.
 * @param {object} options
 */
const holds = (options) =>
  Object.entries(options).every(([name, value]) => {
    const held = control(`options.${name}`);
    return !held || JSON.parse(held.value) === value;
  });

/** @param {Record<string, any>} options */
function setOptions(options) {
  const reach = Math.max(Number(komi.max), Math.abs(options.komi ?? 0));
  Object.assign(komi, { min: -reach, max: reach });
  for (const [name, value] of Object.entries(options)) {
    if (control(`options.${name}`)) setField(form, `options.${name}`, value);
  }
}

/** Two people at one screen place any hand, and may press Go early. */
function optionsOfWay() {
  const atOneScreen = control("way")?.value === '"screen"';
  return { hands: atOneScreen ? "free" : "same", early_go: atOneScreen };
}

function evenNote() {
  const measured = evenOfField();
  if (measured) return describeEven(measured);
  return isFieldUnknown() ? _("Two legs make it fair") : _("Measures this field’s komi in about 10 s");
}

/** Shows the options' numbers, and marks the preset that they amount to. */
function draw() {
  const measured = evenOfField();
  setText(one("#pieces"), control("options.pieces")?.value ?? "");
  setText(one("#komi"), komi.value.replace("-", "−"));
  if (!pending) {
    even.checked = Boolean(measured && holds({ ...measured, early_go: false }));
    original.checked = !even.checked && holds(ORIGINAL);
  }
  // A quick match has its own field and rules.
  const waiting = Boolean(pending) && control("way")?.value !== '"quick"';
  const measuring = waiting && even.checked;
  setText(one("#even-note"), measuring ? _("The computer plays itself to find a fair komi.") : evenNote());
  even.disabled = isFieldUnknown();
  if (surpriseEachRound) surpriseEachRound.disabled = !surprise.checked;
  start.toggleAttribute("disabled", waiting);
  // On a phone the note may be out of sight, so the button itself says why it waits.
  setText(start, measuring ? MEASURING : startLabel);
  start.ariaBusy = measuring ? "true" : null;
}

/** @param {AbortSignal} signal */
async function drawSurprise(signal) {
  /** @type {{field: string}} */
  const { field } = await call("GET", "games/territory/random-field", undefined, { signal });
  const rows = field.split("\n");
  const squares = rows.flatMap((row, y) =>
    [...row].map((mark, x) => (mark === "." ? `M${x} ${y}h.86v.86h-.86z` : "")),
  );
  const picture = /** @type {SVGElement} */ (one(".thumbnail").cloneNode(true));
  picture.setAttribute("viewBox", `0 0 ${rows[0].length} ${rows.length}`);
  one("path", picture).setAttribute("d", squares.join(""));
  one("#surprise svg").replaceWith(picture);
  setText(one("#surprise small"), _("Tap again"));
  Object.assign(surprise, { value: JSON.stringify(field) }).dataset.even = "null";
}

/**
 * Measures a field's komi and, if it is one of the player's own, keeps it with the field.
 * @param {HTMLInputElement} radio
 * @param {AbortSignal} signal
 */
async function measure(radio, signal) {
  const field = JSON.parse(radio.value);
  const measured = await measureEven(field, signal);
  radio.dataset.even = JSON.stringify(measured);
  if (!radio.dataset.design) return;
  /** @type {import("../workshop/types.js").Design[]} */
  const mine = await call("GET", "designs");
  for (const { id, game, name, options, version } of mine) {
    if (id !== radio.dataset.design || options.field !== field) continue;
    await call("PUT", `designs/${id}`, { game, name, options: { ...measured, field }, version });
  }
}

/**
 * Fetches what the chosen field and preset need, while the form waits. A later choice replaces the request.
 * @param {{reroll?: boolean}} [wishes]
 */
async function prepare({ reroll = false } = {}) {
  pending?.abort();
  const request = new AbortController();
  pending = request;
  if (even.checked && isFieldUnknown()) {
    original.checked = true;
    setOptions(ORIGINAL);
  }
  draw();
  try {
    if (lacksSurprise() || (reroll && !surpriseEachRound)) await drawSurprise(request.signal);
    if (even.checked && !evenOfField()) await measure(chosenField(), request.signal);
  } catch (error) {
    if (!request.signal.aborted) toast(/** @type {Error} */ (error).message);
  }
  if (request.signal.aborted) return;
  if (lacksSurprise()) /** @type {HTMLInputElement} */ (one(".fields [checked]")).checked = true;
  // Another field's komi must not stay behind when this one's could not be measured.
  if (even.checked) setOptions({ ...(evenOfField() ?? ORIGINAL), early_go: false });
  pending = null;
  draw();
}

form.addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  if (target === original) setOptions({ ...ORIGINAL, ...optionsOfWay() });
  if (name === "way" && !even.checked) setOptions(optionsOfWay());
  // Rules that are set by hand must not be overwritten when a measurement ends, nor wait for it.
  const setByHand = pending && name.startsWith("options.") && name !== "options.field";
  if (setByHand) even.checked = false;
  if (setByHand || name === "preset" || name === "options.field") prepare();
  else draw();
});
// A radio button that is chosen already sends no input event. For one that is not, this comes first.
surprise.addEventListener("click", () => prepare({ reroll: true }));
// Back puts the earlier values into the form without an input event, and without the field that was drawn.
addEventListener("pageshow", () => prepare());
