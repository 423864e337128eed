/** Draws moves that are not on the board as small labelled pieces: a line, or a mistake and the better move. */

import { all, make, one } from "../../site/dom.js";
import { cellOf, markOf } from "./cell-notation.js";

/** @import {Board} from "./board.js" */

/**
 * Replaces the annotations of one kind.
 * @param {Board} board
 * @param {"line" | "comparison"} kind
 * @param {{move: string, seat: number, label: string}[]} annotations
 */
export function drawAnnotations(board, kind, annotations) {
  for (const old of all(`.annotation.${kind}`)) old.remove();
  for (const [index, { move, seat, label }] of annotations.entries()) {
    const cell = board.cells.get(cellOf(move));
    if (!cell) continue;
    // Two hands for the same cell stand side by side.
    const shared = annotations.some((other) => other.move !== move && cellOf(other.move) === cell.name);
    const piece = make("i", { className: `piece annotation ${kind}`, ariaHidden: "true" });
    Object.assign(piece.dataset, { mark: markOf(seat, move[0]), label, move });
    piece.style.translate = `${cell.x + (shared ? 0.7 * index - 0.35 : 0)}em ${cell.y}em`;
    one("#field").append(piece);
  }
}

/**
 * Draws the move that was played, with a question mark, beside the better one.
 * @param {Board} board
 * @param {number} seat
 * @param {string | undefined} played
 * @param {string | undefined} better
 */
export function drawComparison(board, seat, played, better) {
  const moves = [
    { move: played ?? "", seat, label: "?" },
    { move: better ?? "", seat, label: "!" },
  ];
  drawAnnotations(board, "comparison", played ? moves : []);
}
