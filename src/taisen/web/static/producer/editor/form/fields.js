/** Builds controls from the server's description of a pack's keys. Nothing here names a key or a verb. */

import { all, make } from "../../../site/dom.js";
import { _ } from "../../../site/i18n.js";
import { icon } from "../../cards/symbols.js";
import { asTable, keyOf, uploads } from "../pack.js";
import { blankValue } from "./blank-value.js";
import { countsInput } from "./counts-input.js";
import { choiceInput, colourInput, numberInput, singerInput, switchInput, wordsInput } from "./inputs.js";
import { pictureInput } from "./picture-input.js";

/** @import {Field, Slot} from "../types.js" */
/** @import {Input} from "./inputs.js" */

/** @type {Record<string, Input>} */
const INPUTS = {
  number: numberInput,
  words: wordsInput,
  choice: choiceInput,
  singer: singerInput,
  switch: switchInput,
  colour: colourInput,
  counts: countsInput,
  group: groupInput,
  variant: variantInput,
  list: listInput,
};

/** @type {Input} */
export const inputFor = (field, slot) => INPUTS[field.kind](field, slot);

/** @param {HTMLElement} within */
const focusFirst = (within) => all("input:not([hidden]), select, textarea", within)[0]?.focus();

/**
 * Frames an input with its label and help, and marks it as the place for the problems at its path.
 * @type {(field: Field, slot: Slot, input: HTMLElement) => HTMLElement}
 */
function labelled({ kind, label, help }, slot, input) {
  const frame = make(
    "div",
    { className: `field kind-${kind}` },
    make("span", { className: "field-label" }, label),
    help ? make("small", { className: "help" }, help) : "",
    input,
  );
  if (!input.matches("input, select")) Object.assign(frame, { role: "group", ariaLabel: label });
  frame.dataset.path = JSON.stringify(slot.path);
  return frame;
}

/**
 * Makes the button that shows an optional key. A list starts with one item.
 * @type {(field: Field, frame: HTMLElement) => HTMLElement}
 */
function chipFor(field, frame) {
  const chip = make("button", { type: "button", className: "chip" }, `+ ${field.label}`);
  frame.hidden = true;
  frame.addEventListener("reveal", () => {
    frame.hidden = false;
    chip.remove();
  });
  chip.onclick = () => {
    frame.dispatchEvent(new Event("reveal"));
    if (field.kind === "list") all(".add-item", frame).at(-1)?.click();
    focusFirst(frame);
  };
  return chip;
}

/**
 * Shows a table's keys. To keep the form short, an unused key waits behind a button, unless its table did so too.
 * @type {Input}
 */
function groupInput(group, table) {
  const holder = make("div", { className: "fields" });
  const chips = make("div", { className: "chips" });
  const focus = group.fields.find(({ kind }) => kind === "focus");
  for (const field of group.fields.filter(({ kind }) => kind !== "focus" && kind !== "entries")) {
    const slot = keyOf(table, field.key, { optional: !group.required });
    const isUnused = !field.required && slot.get() === undefined;
    if (field.kind === "picture" && focus) {
      if (uploads || !isUnused) holder.append(labelled(field, slot, pictureInput(field, focus, table)));
      continue;
    }
    const frame = labelled(field, slot, inputFor(field, slot));
    if (isUnused && group.required) chips.append(chipFor(field, frame));
    holder.append(frame);
  }
  holder.append(chips);
  holder.dataset.path = JSON.stringify(table.path);
  holder.dataset.keys = JSON.stringify(group.fields.filter((field) => field !== focus).map(({ key }) => key));
  return holder;
}

/**
 * Shows a choice of types or verbs, and the keys of the chosen one. A change keeps the keys that both have.
 * @type {Input}
 */
function variantInput(field, table) {
  const holder = make("div", { className: "variant" });
  const tag = keyOf(table, field.tag);
  const variantOf = (/** @type {unknown} */ value) => field.variants.find(({ key }) => key === value);

  /** @param {string} value */
  function change(value) {
    const variant = variantOf(value);
    if (!variant) return;
    const kept = Object.entries(asTable(table.get())).filter(([key]) =>
      variant.fields.some((each) => each.key === key),
    );
    table.set({ [field.tag]: value, ...blankValue(variant), ...Object.fromEntries(kept) });
    drawKeys();
  }

  function drawKeys() {
    const variant = variantOf(tag.get());
    while (holder.children.length > 1) holder.lastElementChild?.remove();
    if (variant) holder.append(groupInput(variant, table));
  }

  const choices = field.variants.map(({ key, label }) => ({ value: key, label }));
  const select = choiceInput({ ...field, required: true, choices }, { ...tag, set: change });
  const frame = make("div", { className: "field" }, select);
  frame.dataset.path = JSON.stringify(tag.path);
  holder.append(frame);
  holder.dataset.path = JSON.stringify(table.path);
  drawKeys();
  return holder;
}

/** @type {Input} */
function listInput(field, slot) {
  const list = make("ol");
  const add = make("button", { type: "button", className: "chip add-item" }, _("+ Add"));
  /** @returns {unknown[]} */
  const items = () => (Array.isArray(slot.get()) ? slot.get() : []);

  /** @param {unknown[]} changed */
  function rearrange(changed) {
    slot.set(changed.length || field.required ? changed : undefined);
    draw();
    add.focus();
  }

  /** @param {number} index */
  function row(index) {
    /** @type {Slot} */
    const item = {
      path: [...slot.path, index],
      get: () => items()[index],
      set: (value) => slot.set(items().with(index, value ?? {})),
    };
    /** @type {(name: string, ariaLabel: string, onclick: () => void) => HTMLElement} */
    const tool = (name, ariaLabel, onclick) =>
      make("button", { type: "button", className: `tool ${name}`, ariaLabel, onclick }, icon(name));
    const moveUp = () => rearrange(items().toSpliced(index - 1, 2, items()[index], items()[index - 1]));
    const tools = make(
      "div",
      { className: "item-tools" },
      index ? tool("leave", _("Move up"), moveUp) : "",
      tool("close", _("Remove this"), () => rearrange(items().toSpliced(index, 1))),
    );
    return make("li", {}, inputFor(field.item, item), tools);
  }

  function draw() {
    list.replaceChildren(...items().map((_item, index) => row(index)));
    add.disabled = items().length >= field.max;
  }

  add.onclick = () => {
    rearrange([...items(), blankValue(field.item)]);
    focusFirst(/** @type {HTMLElement} */ (list.lastElementChild));
  };
  draw();
  return make("div", { className: "items" }, list, add);
}
