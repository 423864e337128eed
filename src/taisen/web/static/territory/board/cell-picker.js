/** Lets the player pick a cell by touch, mouse or keys, and previews the piece that would go there. */

import { one } from "../../site/dom.js";
import { ARROW_STEPS } from "./grid.js";
import { Zoom } from "./zoom.js";

/** @import {Board, Cell} from "./board.js" */
/** @import {Point} from "./grid.js" */

export class CellPicker {
  /** @type {Cell | null} the cell that a first touch has chosen */
  previewed = null;
  /** @type {Cell | null} the cell under the mouse or the keys */
  #pointed = null;
  /** @type {Set<string>} */
  #open = new Set();
  #ghost = one("#ghost");

  /**
   * @param {Board} board
   * @param {{pick: (cell: string) => void, preview: () => void, point?: (cell: Cell | null) => void}} listener
   */
  constructor(board, listener) {
    this.cells = [...board.cells.values()];
    this.listener = listener;
    this.zoom = new Zoom((scale) => board.land.magnify(scale));
    this.tabStop = this.cells[this.cells.length >> 1].element;
    this.tabStop.tabIndex = 0;
    for (const cell of this.cells) this.#listenTo(cell);
  }

  /**
   * Allows these cells to be picked for a piece with that mark.
   * @param {string[]} names
   * @param {string} mark
   */
  offer(names, mark) {
    this.#open = new Set(names);
    this.#ghost.dataset.mark = mark;
    for (const { name, element } of this.cells) element.classList.toggle("open", this.#open.has(name));
    this.preview(this.previewed);
  }

  /** @param {Cell | null} cell */
  preview(cell) {
    this.previewed = this.#ifOpen(cell);
    if (!this.previewed) this.zoom.zoomBackOut();
    this.#point(this.#pointed);
  }

  /** @param {Cell | null} cell */
  #ifOpen(cell) {
    return cell && this.#open.has(cell.name) ? cell : null;
  }

  /** @param {Cell | null} cell */
  #point(cell) {
    this.#pointed = cell;
    const target = this.previewed ?? this.#ifOpen(cell);
    this.#ghost.hidden = !target;
    this.#ghost.classList.toggle("previewed", Boolean(this.previewed));
    if (target) this.#ghost.style.translate = `${target.x}em ${target.y}em`;
    this.listener.point?.(target);
  }

  /** @param {Cell} cell */
  #listenTo(cell) {
    const { element } = cell;
    let touched = false;
    element.onpointerdown = ({ pointerType }) => {
      touched = pointerType !== "mouse";
    };
    element.addEventListener(
      "pointerenter",
      ({ pointerType }) => pointerType === "mouse" && this.#point(cell),
    );
    element.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && this.#point(null),
    );
    element.onblur = () => this.#pointed === cell && this.#point(null);
    element.onfocus = () => {
      this.tabStop.tabIndex = -1;
      this.tabStop = Object.assign(element, { tabIndex: 0 });
      if (element.matches(":focus-visible")) this.#point(cell);
    };
    element.onclick = () => this.#press(cell, touched);
    element.onkeydown = (event) => {
      if (event.key === "Enter" || event.key === " ") this.#press(cell, false);
      else if (ARROW_STEPS[event.key]) this.#nearest(cell, ARROW_STEPS[event.key]).element.focus();
      else return;
      event.preventDefault();
    };
  }

  /**
   * @param {Cell} cell
   * @param {boolean} touched a finger hides the cell under it, so its first touch only previews
   */
  #press(cell, touched) {
    if (this.#ifOpen(cell) && (!touched || cell === this.previewed)) return this.listener.pick(cell.name);
    this.preview(cell);
    if (this.previewed) this.zoom.zoomInOn(cell.element);
    this.listener.preview();
  }

  /**
   * Returns the next cell in a direction, across any gap. It leaves the straight line only if it must.
   * @param {Cell} from
   * @param {Point} direction
   */
  #nearest(from, [dx, dy]) {
    /** @param {Cell} to */
    const ahead = (to) => (to.x - from.x) * dx + (to.y - from.y) * dy;
    /** @param {Cell} to */
    const cost = (to) => ahead(to) + 100 * Math.abs((to.x - from.x) * dy + (to.y - from.y) * dx);
    return this.cells.filter((to) => ahead(to) > 0).sort((a, b) => cost(a) - cost(b))[0] ?? from;
  }
}
