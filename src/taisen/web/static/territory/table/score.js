/** Draws the score, the pieces that each side has placed, and the round. */

import { all, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { markOf } from "../board/cell-notation.js";

/** @import {Scene} from "../../match/types.js" */
/** @import {Board} from "../board/board.js" */

const sides = all("[data-side]");
const shares = all("#share i");

/** @param {Board} board */
export function drawScore(board) {
  for (const [seat, count] of board.count().entries()) {
    setText(one("b", sides[seat]), String(count));
    shares[seat].style.scale = `${count / board.cells.size} 1`;
  }
}

/**
 * Draws whose move it is, the pieces placed, and a crown for the winner of the whole contest.
 * @param {Scene} scene
 * @param {boolean} over whether the winner may be known
 */
export function drawSides({ to_move, match, log }, over) {
  for (const [seat, side] of sides.entries()) {
    side.classList.toggle("to-move", seat === to_move);
    side.classList.toggle("winner", over && seat === match.verdict?.winner);
    const placed = log.filter((event) => event.type === "place" && event.seat === seat);
    for (const [index, slot] of all(".tray i", side).entries()) {
      if (slot.classList.toggle("piece", index < placed.length))
        slot.dataset.mark = markOf(seat, placed[index].move[0]);
    }
  }
}

/**
 * @param {Scene} scene
 * @param {number} rounds
 */
export function drawRound({ seat, to_move, match: { carried, players }, view, replay }, rounds) {
  const round = Math.max(1, Math.ceil((view.pieces.length + (to_move === null ? 0 : 1)) / 2));
  setText(one("#round b"), _("Round {round}/{rounds}", { round, rounds }));
  const notes = [
    seat === null && !replay && players.every(Boolean) && _("Watching"),
    carried && _("first leg {red}–{blue}", { red: carried[0], blue: carried[1] }),
  ];
  setText(one("#round small"), notes.filter(Boolean).join(" · "));
}
