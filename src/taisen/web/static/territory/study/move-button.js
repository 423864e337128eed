/** A move as a small button: its number, its piece and its cell. */

import { make } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { COLOUR_NAMES, cellOf, describeMove, markOf } from "../board/cell-notation.js";
import { seats } from "./page-data.js";

/**
 * @param {string} move
 * @param {number} ply how many moves come before it
 * @param {() => void} onclick
 */
export function moveButton(move, ply, onclick) {
  const [number, seat] = [ply + 1, seats[ply]];
  const ariaLabel = _("Move {number}, {name}: {move}", {
    number,
    name: COLOUR_NAMES[seat],
    move: describeMove(move),
  });
  const piece = make("i", { className: "piece" });
  piece.dataset.mark = markOf(seat, move[0]);
  // The styles draw the number and the name, so that a screen reader says only the label.
  const name = make("span");
  name.dataset.name = cellOf(move) || describeMove(move);
  const button = make(
    "button",
    { className: "move", ariaLabel, onclick },
    ...(cellOf(move) ? [piece] : []),
    name,
  );
  button.dataset.number = String(number);
  return button;
}
