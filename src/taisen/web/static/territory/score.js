/** The score, which counts whatever is on the board, and the round. */

import { all, one, write } from "../site/dom.js";
import { _ } from "../site/words.js";

/** @import {Scene} from "../match/types.js" */
/** @import {Board} from "./board.js" */

/**
 * @param {Board} board
 * @param {Scene} scene
 * @param {number} rounds
 */
export function drawScore(board, { to_move, match, view }, rounds) {
  const counts = board.count();
  for (const [seat, side] of all("[data-side]").entries()) {
    write(one("b", side), String(counts[seat]));
    side.classList.toggle("to-move", seat === to_move);
  }
  const [red, blue] = counts;
  one("#share").style.gridTemplateColumns = `${red}fr ${board.cells.size - red - blue}fr ${blue}fr`;

  const round = Math.max(1, Math.ceil((view.pieces.length + (to_move === null ? 0 : 1)) / 2));
  const first =
    match.carried && _("first leg {red}–{blue}", { red: match.carried[0], blue: match.carried[1] });
  write(one("#round"), [_("Round {round}/{rounds}", { round, rounds }), first].filter(Boolean).join(" · "));
}
