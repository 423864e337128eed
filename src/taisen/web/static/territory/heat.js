/** A heat map of what the moves are worth. */

/** @import {Board} from "./board.js" */

/**
 * Shade the cells for one hand. Heat is a move's rank among all hands' moves, so that hands can be compared.
 * @param {Board} board
 * @param {Record<string, number>} values
 * @param {string} hand
 */
export function drawHeat(board, values, hand) {
  const ranked = Object.values(values).sort((a, b) => a - b);
  for (const { name, element } of board.cells.values()) {
    const value = values[`${hand}@${name}`];
    const rank = (ranked.lastIndexOf(value) + 1) / Math.max(1, ranked.length);
    element.style.setProperty("--heat", String(rank ** 2));
    element.classList.toggle("best", rank === 1);
  }
}
