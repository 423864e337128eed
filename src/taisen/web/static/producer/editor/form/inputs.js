/** The controls for single values. They pass on whatever is typed, and the server says what is wrong with it. */

import { make } from "../../../site/dom.js";
import { _ } from "../../../site/i18n.js";
import { say } from "../../../workshop/merge.js";
import { asTable, entriesOf, keyOf } from "../pack.js";

/** @import {Field, Slot} from "../types.js" */
/** @typedef {(field: Field, slot: Slot) => HTMLElement} Input */

const LANGUAGES = { ja: _("Japanese"), en: _("English") };
/** Longer words than this get a box of several lines. */
const MAX_LINE_LENGTH = 80;

/**
 * Reads a whole number, also as Japanese input mode types it. Other text is returned as it is.
 * @param {string} typed
 */
function parseNumber(typed) {
  const plain = typed
    .normalize("NFKC")
    .replace(/[\s,、]/g, "")
    .replace(/^[−ー]/, "-");
  if (!plain) return undefined;
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) : typed;
}

/** @type {Input} */
export function numberInput(field, slot) {
  const input = make("input", {
    value: String(slot.get() ?? ""),
    // A phone's number pad has no minus.
    inputMode: field.min < 0 ? "text" : "numeric",
    ariaLabel: field.label,
  });
  input.oninput = () => slot.set(parseNumber(input.value));
  return input;
}

/**
 * Makes a box for the page's language, and one for the other that is shown only if it is wanted.
 * @type {Input}
 */
export function wordsInput(field, slot) {
  const boxes = make("div", { className: "languages" });
  const own = document.documentElement.lang;
  for (const [language, name] of Object.entries(LANGUAGES)) {
    const words = keyOf(slot, language, { optional: true });
    const label = language === own ? field.label : `${field.label} (${name})`;
    const box = make(field.max > MAX_LINE_LENGTH ? "textarea" : "input", {
      value: String(words.get() ?? ""),
      lang: language,
      maxLength: field.max,
      ariaLabel: label,
    });
    box.oninput = () => words.set(box.value || undefined);
    if (language === own) {
      boxes.prepend(box);
      continue;
    }
    const other = make("label", { hidden: !box.value }, make("small", {}, name), box);
    const add = make("button", { type: "button", className: "chip", hidden: !other.hidden }, `+ ${name}`);
    add.onclick = () => {
      [add.hidden, other.hidden] = [true, false];
      box.focus();
    };
    boxes.append(other, add);
  }
  return boxes;
}

/** @type {Input} */
export function choiceInput(field, slot) {
  const value = slot.get() ?? field.default;
  const options = field.choices.map((choice) => new Option(choice.label, choice.value));
  if (value !== undefined && field.choices.every((choice) => choice.value !== value)) {
    options.unshift(new Option(String(value), String(value)));
  }
  if (value === undefined || (!field.required && field.default === undefined)) {
    options.unshift(new Option(_("Not set"), ""));
  }
  const select = make("select", { ariaLabel: field.label }, ...options);
  select.value = String(value ?? "");
  select.onchange = () => slot.set(select.value || undefined);
  return select;
}

/** @type {Input} */
export function singerInput(field, slot) {
  const choices = Object.entries(entriesOf("singers")).map(([value, singer]) => ({
    value,
    label: say(asTable(singer).name) || value,
  }));
  return choiceInput({ ...field, choices }, slot);
}

/** @type {Input} */
export function switchInput(field, slot) {
  const box = make("input", { type: "checkbox", role: "switch", ariaLabel: field.label });
  box.checked = Boolean(slot.get());
  box.onchange = () => slot.set(box.checked || undefined);
  return make("span", { className: "switch" }, box);
}

/** @type {Input} */
export function colourInput(field, slot) {
  const input = make("input", { type: "color", ariaLabel: field.label });
  input.oninput = () => slot.set(input.value);
  if (slot.get()) input.value = slot.get();
  return input;
}
