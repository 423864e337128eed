/** Draws a small, still picture of a position, for a tournament's projector page. */

import { seatOf } from "./board/cell-notation.js";

/** @type {Record<string, string>} */
const HANDS = { R: "rock", S: "scissors", P: "paper" };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @param {string} mark
 * @param {number} x
 * @param {number} y
 */
function cellShapes(mark, x, y) {
  if (mark === "#") return [];
  const [cell, seat] = [{ x, y, width: 1, height: 1 }, seatOf(mark)];
  if (seat === null) return [shape("rect", cell)];
  const href = new URL(`${HANDS[mark.toUpperCase()]}.svg`, import.meta.url).href;
  return [
    shape("rect", cell),
    shape("rect", { ...cell, class: seat ? "blue" : "red", rx: seat ? 0.15 : 0.5 }),
    shape("image", { ...cell, href }),
  ];
}

export function createBoardDrawer() {
  return (/** @type {{board: string[]}} */ { board }) => {
    const viewBox = `0 0 ${board[0].length} ${board.length}`;
    const picture = shape("svg", { class: "live-field", viewBox, "aria-hidden": "true" });
    picture.append(...board.flatMap((row, y) => [...row].flatMap((mark, x) => cellShapes(mark, x, y))));
    return picture;
  };
}
