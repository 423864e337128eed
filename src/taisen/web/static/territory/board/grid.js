/** The grid of named squares that both the table and the field editor use. */

import { make } from "../../site/dom.js";

/** @typedef {[x: number, y: number]} Point */

/** @type {Record<string, Point>} */
export const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Fills an element with squares. Those along the top and the left carry their letter or number.
 * @param {HTMLElement} grid
 * @param {Point} size
 * @param {(square: HTMLElement, name: string, at: Point) => void} setUpSquare
 */
export function buildGrid(grid, [columns, rows], setUpSquare) {
  /** @type {(x: number, y: number) => HTMLElement} */
  const square = (x, y) => {
    const column = String.fromCharCode(97 + x);
    const made = make("div", { role: "gridcell" });
    if (y === 0) made.dataset.column = column;
    if (x === 0) made.dataset.row = String(y + 1);
    setUpSquare(made, `${column}${y + 1}`, [x, y]);
    return made;
  };
  grid.replaceChildren(
    ...Array.from({ length: rows }, (_row, y) =>
      make("div", { role: "row" }, ...Array.from({ length: columns }, (_square, x) => square(x, y))),
    ),
  );
  grid.parentElement?.style.setProperty("--columns", String(columns));
  grid.parentElement?.style.setProperty("--rows", String(rows));
}
