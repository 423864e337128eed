/** Draws the field and its pieces. It is told what stands where, and knows no rules. */

import { animate, make, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { cellOf, describeCell, seatOf } from "./cell-notation.js";
import { buildGrid } from "./grid.js";
import { Land } from "./land.js";

/** @import {ChangeKind} from "./land.js" */
/** @typedef {{name: string, x: number, y: number, mark: string, element: HTMLElement, face: HTMLElement}} Cell */

const DROP = [{ scale: 1.9, opacity: 0 }, { scale: 0.92, opacity: 1, offset: 0.7 }, { scale: 1 }];

export class Board {
  /** @type {Map<string, Cell>} */
  cells = new Map();

  /** @param {string[]} rows */
  constructor(rows) {
    buildGrid(one("#board"), [rows[0].length, rows.length], (element, name, [x, y]) => {
      if (rows[y][x] === "#") {
        element.ariaLabel = _("No cell");
        return;
      }
      Object.assign(element, { className: "cell", tabIndex: -1 }).dataset.cell = name;
      this.cells.set(name, { name, x, y, mark: "", element, face: element.appendChild(make("i")) });
    });
    this.land = new Land(one("#land"), rows);
  }

  /**
   * Draws a whole position at once.
   * @param {string[]} rows
   * @param {string[]} placed the moves that placed the pieces, in order
   * @param {boolean} [grown] whether this is a forecast of what the pieces grow into
   */
  draw(rows, placed, grown = false) {
    const numbers = new Map(placed.map((move, index) => [cellOf(move), index + 1]));
    for (const cell of this.cells.values()) {
      const [mark, number] = [rows[cell.y][cell.x], numbers.get(cell.name) ?? 0];
      const hasPiece = number > 0 && !(grown && mark !== cell.mark);
      this.#mark(cell, mark);
      this.land.set(cell, grown ? mark : ".");
      cell.face.classList.toggle("piece", hasPiece);
      cell.element.classList.toggle("last", !grown && hasPiece && number === placed.length);
      if (number) cell.face.dataset.number = String(number);
    }
  }

  /**
   * Drops a piece on a cell.
   * @param {Cell} cell
   * @param {string} mark
   */
  place(cell, mark) {
    this.#mark(cell, mark);
    cell.face.classList.add("piece");
    animate(cell.face, DROP, 320);
  }

  /**
   * Turns a cell into grown land.
   * @param {Cell} cell
   * @param {string} mark
   * @param {ChangeKind} kind
   */
  grow(cell, mark, kind) {
    this.#mark(cell, mark);
    this.land.set(cell, mark, kind);
    cell.element.classList.remove("last");
    if (kind === "capture") cell.face.classList.remove("piece");
  }

  /** Returns how many cells Red has, and how many Blue. */
  count() {
    const seats = [...this.cells.values()].map(({ mark }) => seatOf(mark));
    return [0, 1].map((seat) => seats.filter((owner) => owner === seat).length);
  }

  /**
   * @param {Cell} cell
   * @param {string} mark
   */
  #mark(cell, mark) {
    if (cell.mark === mark) return;
    cell.mark = cell.face.dataset.mark = mark;
    cell.element.ariaLabel = describeCell(cell.name, mark);
  }
}
