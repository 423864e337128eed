/** Draws the score, the pieces that each side has placed, and the round. */

import { all, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { markOf } from "../board/cell-notation.js";

/** @import {Outcome, Scene} from "../../match/types.js" */
/** @import {Board} from "../board/board.js" */

const sides = all("[data-side]");
const shares = all("#share i");

/**
 * @param {Board} board
 * @param {number} komi
 */
export function drawScore(board, komi) {
  const counts = board.count();
  for (const [seat, count] of counts.entries()) setText(one("b", sides[seat]), String(count));
  drawShares(counts, board.cells.size, komi);
}

/**
 * Draws each colour's share of the field. The komi moves the line that a colour must pass to win.
 * @param {number[]} counts
 * @param {number} size
 * @param {number} komi
 */
export function drawShares(counts, size, komi) {
  for (const [seat, count] of counts.entries()) shares[seat].style.scale = `${count / size} 1`;
  one("#share").style.setProperty("--to-win", `${50 + (50 * komi) / size}%`);
}

/**
 * Says how the komi counts in a result, if there is any. A negative one is told as Red's.
 * @param {Outcome} outcome
 * @param {number} komi
 */
export function describeKomi({ scores }, komi) {
  if (!komi) return "";
  const [red, blue] = scores.map((cells, seat) =>
    seat === Number(komi > 0) ? _("{cells} + {komi} komi", { cells, komi: Math.abs(komi) }) : cells,
  );
  return _("Red {red}, Blue {blue}", { red, blue });
}

/**
 * @param {number} pieces how many are on the board
 * @param {boolean} running
 * @param {number} rounds
 */
export function describeRound(pieces, running, rounds) {
  const round = Math.max(1, Math.ceil((pieces + Number(running)) / 2));
  return _("Round {round}/{rounds}", { round, rounds });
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
  setText(one("#round b"), describeRound(view.pieces.length, to_move !== null, rounds));
  const notes = [
    seat === null && !replay && players.every(Boolean) && _("Watching"),
    carried && _("first leg {red}–{blue}", { red: carried[0], blue: carried[1] }),
  ];
  setText(one("#round small"), notes.filter(Boolean).join(" · "));
}
