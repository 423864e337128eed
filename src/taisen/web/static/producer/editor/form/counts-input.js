/** The cards of a starter deck: each card of the pack with its number of copies. */

import { onActivate } from "../../../site/controls.js";
import { make, setText } from "../../../site/dom.js";
import { _ } from "../../../site/i18n.js";
import { entryName, randomDeck } from "../entries.js";
import { asTable, entriesOf, keyOf, limits } from "../pack.js";

/** @import {Field, Slot} from "../types.js" */

/** @type {(field: Field, slot: Slot) => HTMLElement} */
export function countsInput(field, slot) {
  /** @param {string} id */
  const copies = (id) => Number(keyOf(slot, id).get()) || 0;
  const total = make("output");
  const fill = make("button", { type: "button", className: "button small" }, _("Fill at random"));

  const rows = Object.keys({ ...entriesOf("cards"), ...asTable(slot.get()) }).map((id) => {
    const card = entryName("cards", id);
    /** @type {(sign: string, label: string, step: number) => HTMLButtonElement} */
    const stepper = (sign, ariaLabel, step) => {
      const onclick = () => {
        keyOf(slot, id).set(Math.max(0, copies(id) + step) || undefined);
        draw();
      };
      return make("button", { type: "button", className: "tool", ariaLabel, onclick }, sign);
    };
    const less = stepper("−", _("Remove {card}", { card }), -1);
    const more = stepper("+", _("Add {card}", { card }), 1);
    const count = make("b");
    return { id, less, count, more, item: make("li", {}, make("bdi", {}, card), less, count, more) };
  });

  function draw() {
    for (const { id, less, count, more, item } of rows) {
      setText(count, String(copies(id)));
      less.disabled = keyOf(slot, id).get() === undefined;
      more.disabled = copies(id) >= field.max;
      item.classList.toggle("in-deck", copies(id) > 0);
    }
    setText(total, `${rows.reduce((sum, { id }) => sum + copies(id), 0)} / ${limits.deck_size}`);
  }

  onActivate(fill, async () => {
    slot.set(await randomDeck());
    draw();
  });
  draw();
  const list = make("ul", {}, ...rows.map(({ item }) => item));
  return make("div", { className: "counts" }, make("header", {}, total, fill), list);
}
