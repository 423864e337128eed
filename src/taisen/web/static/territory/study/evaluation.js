/** Draws who stands better, how sure that is, and the best line. */

import { one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { drawAnnotations } from "../board/annotations.js";
import { COLOUR_NAMES } from "../board/cell-notation.js";
import { drawShares } from "../table/score.js";
import { moveButton } from "./move-button.js";
import { options, seats } from "./page-data.js";

/** @import {Board} from "../board/board.js" */
/** @import {Analysis} from "./analyser.js" */
/** @import {Node} from "./tree.js" */

/**
 * @param {number} value Red's cells minus Blue's
 * @param {boolean} exact
 */
function describeValue(value, exact) {
  const margin = value - options.komi;
  if (!margin) return exact ? _("A draw") : _("About level");
  const lead = { colour: COLOUR_NAMES[margin > 0 ? 0 : 1], cells: Math.abs(margin) };
  return exact ? _("{colour} wins by {cells}", lead) : _("{colour} leads by about {cells}", lead);
}

/**
 * @param {Board} board
 * @param {Node} node
 * @param {Analysis | undefined} analysis
 * @param {boolean} thinking
 */
export function drawEvaluation(board, { position }, analysis, thinking) {
  const scores = position?.outcome?.scores;
  const value = scores ? scores[0] - scores[1] : analysis?.value;
  const exact = Boolean(scores || analysis?.proven);
  const certainty = exact ? _("Exact") : analysis && _("Depth {depth}", { depth: analysis.depth });
  setText(one("#evaluation"), value === undefined ? "" : describeValue(value, exact));
  setText(one("#certainty"), scores ? scores.join("–") : (certainty ?? ""));
  one("#certainty").classList.toggle("exact", exact);
  one("#thinking").classList.toggle("waiting", thinking);
  const size = board.cells.size;
  // Until the first values come, the bar stays where the last position left it.
  if (value !== undefined) drawShares([(size + value) / 2, (size - value) / 2], size, options.komi);
  else if (!thinking) drawShares([0, 0], size, options.komi);
}

export class BestLine {
  #list = one("#line");
  #drawn = "";

  /**
   * @param {Board} board
   * @param {(moves: string[]) => void} play
   */
  constructor(board, play) {
    this.board = board;
    this.play = play;
  }

  /**
   * Pointing at a move shows the line on the board as far as that move, and pressing it plays so far.
   * @param {string[]} line
   * @param {number} ply how many moves come before the line
   */
  draw(line, ply) {
    if (String([ply, line]) === this.#drawn) return;
    this.#drawn = String([ply, line]);
    /** @param {number} length */
    const preview = (length) =>
      drawAnnotations(
        this.board,
        "line",
        line.slice(0, length).map((move, i) => ({ move, seat: seats[ply + i], label: String(ply + i + 1) })),
      );
    const buttons = line.map((move, index) => {
      const button = moveButton(move, ply + index, () => this.play(line.slice(0, index + 1)));
      button.onpointerenter = button.onfocus = () => preview(index + 1);
      button.onpointerleave = button.onblur = () => preview(0);
      return button;
    });
    this.#list.replaceChildren(...buttons);
    preview(0);
  }
}
