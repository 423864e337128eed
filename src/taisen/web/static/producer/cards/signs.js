/** Shows in signs and numbers what the engine says that a card would do, or still needs. */

import { _ } from "../../site/i18n.js";
import { formatChange, span } from "./symbols.js";

/** @import {Seat} from "../../match/types.js" */
/** @import {Change, Need, Pack, Result} from "../types.js" */

/**
 * @typedef {{mark?: string, text: string, spoken?: string}} Sign `mark` names its picture
 * @typedef {{kind: "now" | "rival" | "lasting" | "need" | "remark" | "choice", signs: Sign[]}} SignGroup
 */

/** @type {Record<string, string>} */
const MARK_NAMES = { popularity: _("Popularity"), funds: _("Funds"), voice: _("Voice"), cards: _("Hand") };
/** @type {Record<string, string>} the verbs that take away what a mark stands for */
const LOSSES = { weaken: "voice", discard: "cards" };
/** @type {Record<string, string>} */
const VERBS = {
  cancel: _("Cancels"),
  close: _("Closes"),
  duet: _("Duet"),
  encore: _("Again"),
  expose: _("Exposes"),
  extend: _("Extends"),
  fetch: _("Searches"),
  recover: _("Recovers"),
  remove: _("Removes"),
  retire: _("Retires"),
  reveal: _("Reveals"),
};

/**
 * @param {Change} change
 * @param {Seat} reader
 * @returns {Sign}
 */
function signOf({ what, seat, amount }, reader) {
  if (what === "win") return { text: seat === reader ? _("Victory!") : _("Defeat!") };
  if (what === "shelve") return { text: `${_("Deck")}${formatChange(-amount)}` };
  if (what in VERBS) return { text: VERBS[what] };
  const mark = LOSSES[what] ?? what;
  const text = formatChange(mark === what ? amount : -amount).replaceAll(",", "");
  return { mark, text, spoken: `${MARK_NAMES[mark]} ${text}` };
}

/**
 * Returns the reader's signs, and then under one label those for the rival's numbers.
 * @param {Change[]} changes
 * @param {Seat} reader
 */
function bySeat(changes, reader) {
  /** @param {Change} change */
  const isRivals = ({ what, seat }) => seat !== reader && !(what in VERBS) && what !== "win";
  const own = changes.filter((change) => !isRivals(change)).map((change) => signOf(change, reader));
  const rivals = changes.filter(isRivals).map((change) => signOf(change, reader));
  return [own, rivals.length ? [{ text: _("Rival:") }, ...rivals] : []];
}

/**
 * @param {Result | null | undefined} result
 * @param {Seat} reader
 * @returns {SignGroup[]}
 */
export function resultSigns(result, reader) {
  if (!result) return [];
  const [own, rivals] = bySeat(result.now, reader);
  const lasting = bySeat(result.each_turn, reader).flat();
  const turns = result.turns ? [{ text: `×${result.turns}` }] : [];
  if (lasting.length || turns.length)
    lasting.unshift({ mark: "each-turn", text: "", spoken: _("Each turn") });
  /** @type {SignGroup[]} */
  const groups = [
    { kind: "now", signs: own },
    { kind: "rival", signs: rivals },
    { kind: "lasting", signs: [...lasting, ...turns] },
  ];
  const filled = groups.filter(({ signs }) => signs.length);
  return filled.length ? filled : remark(_("No effect now"));
}

/**
 * @param {string} text
 * @returns {SignGroup[]}
 */
export const remark = (text) => [{ kind: "remark", signs: [{ text }] }];

/**
 * @param {Pack} pack
 * @param {Need | undefined} need
 * @param {boolean} toPromote whether a promotion needs it, and not a performance
 * @returns {SignGroup[]}
 */
export function needSigns(pack, need, toPromote) {
  if (!need) return [];
  /** @type {Sign} */
  let sign = { text: _("No singer") };
  if (need.singer) sign = { text: _("Needs {singer}", { singer: pack.singers[need.singer].name }) };
  if (need.class) {
    sign = { text: toPromote ? _("After class {n}", { n: need.class }) : _("Class {n}+", { n: need.class }) };
  }
  if (need.voice) {
    const text = _("{n} more", { n: need.voice });
    sign = { mark: "voice", text, spoken: `${MARK_NAMES.voice} ${text}` };
  }
  return [{ kind: "need", signs: [sign] }];
}

/** @param {SignGroup[]} groups */
export const drawSigns = (groups) =>
  span(
    "signs",
    ...groups.map(({ kind, signs }) =>
      span(
        `sign-group ${kind}`,
        ...signs.map(({ mark, text }) => span(mark ? `sign mark-${mark}` : "sign", text)),
      ),
    ),
  );

/**
 * Puts signs into words, for a screen reader.
 * @param {SignGroup[]} groups
 */
export const speakSigns = (groups) =>
  groups.map(({ signs }) => signs.map(({ text, spoken }) => spoken ?? text).join(" ")).join(", ");

/**
 * Draws signs that a screen reader reads as words.
 * @param {SignGroup[]} groups
 */
export const drawSpokenSigns = (groups) =>
  groups.length ? Object.assign(drawSigns(groups), { role: "img", ariaLabel: speakSigns(groups) }) : "";
