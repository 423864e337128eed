/** The buttons and keys that choose rock, scissors or paper. */

import { all, one } from "../../site/dom.js";
import { markOf } from "../board/cell-notation.js";

export class HandPicker {
  /** @type {HTMLInputElement[]} */
  #radios = all("#hands input");

  /** @param {() => void} onChange */
  constructor(onChange) {
    one("#hands").addEventListener("change", onChange);
    document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, target }) => {
      if (ctrlKey || metaKey || altKey || /** @type {Element} */ (target).closest("dialog")) return;
      (
        this.#radios[Number(key) - 1] ?? this.#radios.find(({ value }) => value === key.toUpperCase())
      )?.click();
    });
  }

  get chosen() {
    return this.#radios.find(({ checked }) => checked)?.value ?? "R";
  }

  set chosen(hand) {
    for (const radio of this.#radios) if (radio.value === hand) radio.checked = true;
  }

  get usable() {
    return this.#radios.filter(({ disabled }) => !disabled).map(({ value }) => value);
  }

  /**
   * Enables the hands that some legal move uses.
   * @param {string[]} legal
   * @param {number} seat whose colour they are shown in
   */
  offer(legal, seat) {
    for (const radio of this.#radios) {
      radio.disabled = !legal.some((move) => move[0] === radio.value);
      one(".piece", radio.parentElement ?? radio).dataset.mark = markOf(seat, radio.value);
    }
    if (!this.usable.includes(this.chosen)) this.chosen = this.usable[0];
  }
}
