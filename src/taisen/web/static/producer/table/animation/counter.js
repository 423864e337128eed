/** A number on the table that counts up or down to each new value. */

import { one, reducedMotion, setText } from "../../../site/dom.js";
import { formatChange, formatNumber } from "../../cards/symbols.js";
import { restartAnimation } from "./motion.js";

/** The count takes a few steps, since each one makes the browser lay the table out again. */
const [STEPS, STEP_MS] = [6, 75];

export class Counter {
  #value = 0;
  #change = 0;
  #stepsLeft = 0;
  #timer = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.digits = one("b", element);
    this.bubble = one(".change", element);
  }

  /** @param {number} value */
  set(value) {
    if (value !== this.#value) this.#stepsLeft = 0;
    this.#value = value;
    this.#draw();
  }

  /** @param {number[]} amounts the changes that led to the present value */
  showChanges(amounts) {
    if (!amounts.length || reducedMotion.matches) return;
    this.#change = amounts.reduce((sum, amount) => sum + amount);
    setText(this.bubble, amounts.map(formatChange).join(" "));
    this.bubble.classList.toggle("loss", this.#change < 0);
    restartAnimation(this.bubble, { opacity: [0, 1, 1, 1, 1, 0], scale: [0.4, 1.15, 1, 1, 1, 1] }, 1600);
    this.#stepsLeft = STEPS;
    this.#count();
  }

  #count() {
    clearTimeout(this.#timer);
    this.#stepsLeft = Math.max(0, this.#stepsLeft - 1);
    this.#draw();
    if (this.#stepsLeft) this.#timer = setTimeout(() => this.#count(), STEP_MS);
  }

  #draw() {
    setText(this.digits, formatNumber(this.#value - Math.round((this.#change * this.#stepsLeft) / STEPS)));
  }
}
