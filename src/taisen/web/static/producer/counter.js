/** A number on the table that counts its way to each new value. */

import { move, one, write } from "../site/dom.js";
import { figure, signed } from "./marks.js";

const COUNT = 500;

export class Counter {
  #value = 0;
  /** @type {Animation | undefined} the change that is floating by, which also times the count */
  #floating;
  #change = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.digits = one("b", element);
    this.bubble = one(".change", element);
  }

  /** @param {number} value */
  set(value) {
    this.#value = value;
    this.#draw();
  }

  /** @param {number[]} amounts the changes that led to the present value */
  showChanges(amounts) {
    if (!amounts.length) return;
    this.#change = amounts.reduce((sum, amount) => sum + amount);
    write(this.bubble, amounts.map(signed).join(" "));
    this.bubble.classList.toggle("loss", this.#change < 0);
    move(this.bubble, { opacity: [0, 1, 1, 1, 1, 0], scale: [0.4, 1.15, 1, 1, 1, 1] }, 1600);
    this.#floating = this.bubble.getAnimations().at(-1);
    this.#count();
  }

  #count() {
    if (this.#draw() > 0) requestAnimationFrame(() => this.#count());
  }

  /** @returns {number} the share of the change that is still to be counted */
  #draw() {
    const left = Math.max(0, 1 - Number(this.#floating?.currentTime ?? COUNT) / COUNT);
    write(this.digits, figure(this.#value - Math.round(this.#change * left)));
    return left;
  }
}
