/**
 * Zooms the field while the Zoom button is pressed, or between the two touches that pick a small cell.
 * The field is scaled, since laying out the largest one again would take longer than a frame.
 */

import { animate, one } from "../../site/dom.js";

/** The sides of a cell, in pixels: the smallest that a finger can be asked to hit, and one that is easy to. */
const MIN_CELL_PX = 22;
const EASY_CELL_PX = 45;

export class Zoom {
  #viewport = one("#viewport");
  #field = one("#field");
  #button = one("#zoom");
  /** Whether the zoom ends once the previewed cell is placed or dropped. */
  #temporary = false;

  /** @param {(scale: number) => void} onPress */
  constructor(onPress) {
    this.#button.addEventListener("click", () => {
      const scale = this.#button.ariaPressed === "true" ? 1 : Math.max(1.4, EASY_CELL_PX / this.#cellSize);
      this.#set(scale, this.#field);
      onPress(scale);
    });
  }

  /** @param {HTMLElement} cell */
  zoomInOn(cell) {
    if (this.#button.ariaPressed === "true" || this.#cellSize >= MIN_CELL_PX) return;
    this.#set(EASY_CELL_PX / this.#cellSize, cell);
    this.#temporary = true;
  }

  zoomBackOut() {
    if (this.#temporary) this.#set(1, this.#field);
  }

  get #cellSize() {
    return Number.parseFloat(getComputedStyle(this.#field).fontSize);
  }

  /**
   * @param {number} scale
   * @param {HTMLElement} anchor its middle stays where it is, so that a second touch finds the same cell
   */
  #set(scale, anchor) {
    for (const animation of this.#field.getAnimations()) animation.cancel();
    const [was, [x, y]] = [this.#field.getBoundingClientRect(), centreOf(anchor)];
    this.#temporary = false;
    this.#button.ariaPressed = String(this.#viewport.classList.toggle("zoomed", scale > 1));
    this.#field.style.transform = `scale(${scale})`;
    const [newX, newY] = centreOf(anchor);
    this.#viewport.scrollBy(newX - x, newY - y);
    if (anchor !== this.#field) anchor.scrollIntoView({ block: "nearest", inline: "nearest" });
    const now = this.#field.getBoundingClientRect();
    const back = `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${(scale * was.width) / now.width})`;
    animate(this.#field, [{ transform: back, offset: 0 }], 200);
  }
}

/** @param {HTMLElement} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
