/** A heat map of what the moves are worth. */

/** @import {Board} from "./board.js" */

/**
 * Shades the cells for one hand. Heat is a move's rank among all hands' moves, so that hands can be compared.
 * @param {Board} board
 * @param {Record<string, number>} values
 * @param {string} hand
 */
export function drawHeatMap(board, values, hand) {
  const ranked = Object.values(values).sort((a, b) => a - b);
  for (const { name, element, face } of board.cells.values()) {
    const rank = (ranked.lastIndexOf(values[`${hand}@${name}`]) + 1) / Math.max(1, ranked.length);
    if (face.classList.toggle("heat", rank > 0)) face.style.setProperty("--heat", String(rank ** 3));
    element.classList.toggle("best", rank === 1);
  }
}
