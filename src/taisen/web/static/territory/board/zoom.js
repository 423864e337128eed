/**
 * A closer look at the field: for as long as the button says, or while a finger aims at a small cell.
 * The field is scaled, since laying out the largest anew would take longer than a frame.
 */

import { move, one } from "../../site/dom.js";

/** The sides of a cell, in pixels: the smallest that a finger can be asked to hit, and one that is easy to. */
const SMALL = 22;
const AMPLE = 45;

export class Zoom {
  #ground = one("#ground");
  #field = one("#field");
  #button = one("#zoom");
  #aiming = false;

  /** @param {(scale: number) => void} onPress */
  constructor(onPress) {
    this.#button.addEventListener("click", () => {
      const scale = this.#button.ariaPressed === "true" ? 1 : Math.max(1.4, AMPLE / this.#side);
      this.#set(scale, this.#field);
      onPress(scale);
    });
  }

  /** @param {HTMLElement} cell */
  approach(cell) {
    if (this.#button.ariaPressed === "true" || this.#side >= SMALL) return;
    this.#set(AMPLE / this.#side, cell);
    this.#aiming = true;
  }

  retreat() {
    if (this.#aiming) this.#set(1, this.#field);
  }

  get #side() {
    return Number.parseFloat(getComputedStyle(this.#field).fontSize);
  }

  /**
   * @param {number} scale
   * @param {HTMLElement} anchor its middle stays where it is, so that a second touch finds the same cell
   */
  #set(scale, anchor) {
    for (const animation of this.#field.getAnimations()) animation.cancel();
    const [was, [x, y]] = [this.#field.getBoundingClientRect(), middle(anchor)];
    this.#aiming = false;
    this.#button.ariaPressed = String(this.#ground.classList.toggle("zoomed", scale > 1));
    this.#field.style.transform = `scale(${scale})`;
    const [newX, newY] = middle(anchor);
    this.#ground.scrollBy(newX - x, newY - y);
    if (anchor !== this.#field) anchor.scrollIntoView({ block: "nearest", inline: "nearest" });
    const now = this.#field.getBoundingClientRect();
    const back = `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${(scale * was.width) / now.width})`;
    move(this.#field, [{ transform: back, offset: 0 }], 200);
  }
}

/** @param {HTMLElement} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
