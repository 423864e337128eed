/** A mark is what a view draws in a cell: `.` if it is empty, `#` for no cell, or a hand's letter, in capitals for Red. */

import { _ } from "../../site/i18n.js";

/** @type {Record<string, string>} */
export const HAND_NAMES = { R: _("Rock"), S: _("Scissors"), P: _("Paper") };
export const COLOUR_NAMES = [_("Red"), _("Blue")];

/** @param {string} mark */
export const seatOf = (mark) => (".#".includes(mark) ? null : mark < "a" ? 0 : 1);

/** @type {(seat: number, hand: string) => string} */
export const markOf = (seat, hand) => (seat ? hand.toLowerCase() : hand);

/** @param {string} move */
export const cellOf = (move) => move.slice(2);

/** @param {string} move */
export const describeMove = (move) =>
  move === "go" ? _("Go!") : _("{hand} on {cell}", { hand: HAND_NAMES[move[0]], cell: cellOf(move) });

/**
 * Describes a cell for a screen reader.
 * @param {string} cell
 * @param {string} mark
 */
export function describeCell(cell, mark) {
  const seat = seatOf(mark);
  if (seat === null) return cell;
  const hand = HAND_NAMES[mark.toUpperCase()];
  return _("{cell}: {colour}, {hand}", { cell, colour: COLOUR_NAMES[seat], hand });
}
