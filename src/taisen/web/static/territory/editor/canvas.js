/** A grid that reports the strokes drawn on it by finger, mouse or keys. */

import { _ } from "../../site/i18n.js";
import { ARROW_STEPS, buildGrid } from "../board/grid.js";

/** @import {Point} from "../board/grid.js" */
/** @typedef {{begin: (at: Point) => void, extend: (at: Point) => void, end: () => void}} Brush */

/** @type {(value: number, size: number) => number} */
const clamp = (value, size) => Math.max(0, Math.min(size - 1, value));

export class Canvas {
  width = 0;
  height = 0;
  /** @type {Point} */
  #cursor = [0, 0];

  /** @param {HTMLElement} grid */
  constructor(grid) {
    this.grid = grid;
  }

  /** @param {boolean[][]} cells */
  draw(cells) {
    if (cells.length !== this.height || cells[0].length !== this.width)
      this.#resize(cells[0].length, cells.length);
    for (const [y, row] of cells.entries()) {
      for (const [x, present] of row.entries()) {
        const square = this.#square([x, y]);
        if (square.ariaLabel && square.classList.contains("present") === present) continue;
        square.classList.toggle("present", present);
        square.ariaLabel = `${square.id} ${present ? _("Cell") : _("No cell")}`;
      }
    }
  }

  /** @param {Brush} brush */
  paintWith(brush) {
    const { grid } = this;
    /** @param {Point} at */
    const paintOne = (at) => {
      brush.begin(this.#moveTo(at));
      brush.end();
    };
    grid.onpointerdown = (event) => {
      if (event.button || !event.isPrimary) return;
      // On a zoomed field a finger has to scroll, so only a tap paints.
      const scrolls = event.pointerType === "touch" && grid.matches(".zoomed");
      grid.onclick = scrolls ? (tap) => paintOne(this.#pointAt(tap)) : null;
      if (scrolls) return;
      grid.setPointerCapture(event.pointerId);
      brush.begin(this.#moveTo(this.#pointAt(event)));
      grid.onpointermove = (move) => move.isPrimary && this.#dragTo(this.#pointAt(move), brush);
      grid.onlostpointercapture = () => {
        grid.onpointermove = grid.onlostpointercapture = null;
        brush.end();
      };
    };
    grid.onkeydown = (event) => {
      const step = ARROW_STEPS[event.key];
      if (step) {
        const [x, y] = this.#cursor;
        const next = this.#moveTo([x + step[0], y + step[1]]);
        this.#square(next).scrollIntoView({ block: "nearest", inline: "nearest" });
        if (event.shiftKey && this.#hasCell(next) !== this.#hasCell([x, y])) paintOne(next);
      } else if (event.key === " " || event.key === "Enter") paintOne(this.#cursor);
      else return;
      event.preventDefault();
    };
  }

  /**
   * Extends a stroke through every square on the way, since a fast drag skips some between two events.
   * @param {Point} to
   * @param {Brush} brush
   */
  #dragTo([toX, toY], brush) {
    const [x, y] = this.#cursor;
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      brush.extend(this.#moveTo([Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share)]));
    }
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  #pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    return [
      clamp(Math.floor(((clientX - left) / width) * this.width), this.width),
      clamp(Math.floor(((clientY - top) / height) * this.height), this.height),
    ];
  }

  /** @param {Point} at */
  #moveTo([x, y]) {
    this.grid.querySelector(".cursor")?.classList.remove("cursor");
    this.#cursor = [clamp(x, this.width), clamp(y, this.height)];
    const square = this.#square(this.#cursor);
    square.classList.add("cursor");
    this.grid.setAttribute("aria-activedescendant", square.id);
    return this.#cursor;
  }

  /** @param {Point} at */
  #square([x, y]) {
    return this.grid.children[y].children[x];
  }

  /** @param {Point} at */
  #hasCell(at) {
    return this.#square(at).matches(".present");
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #resize(width, height) {
    Object.assign(this, { width, height });
    buildGrid(this.grid, [width, height], (square, id) => Object.assign(square, { id }));
    this.#moveTo(this.#cursor);
  }
}
