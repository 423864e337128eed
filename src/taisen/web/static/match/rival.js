/** In a match of a career or a challenge: gives the rival her face and her words, and leads on from the result. */

import { call } from "../site/api.js";
import { all, make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/** @import {Scene} from "./types.js" */

/**
 * @typedef {object} SoloMatch
 * @property {string} game
 * @property {"career" | "challenge" | "practice"} kind
 * @property {boolean} hints
 * @property {{name: string, on_win: string, on_loss: string} | null} rival null if this release no longer has her
 */

/** @type {SoloMatch | null} null in any other match */
export const solo = JSON.parse(all("#solo-match")[0]?.textContent ?? "null");

const faces = solo?.rival ? await import(`../${solo.game}/career/faces.js`) : undefined;

/** Whether the reader has been playing here, and has not merely come to look at the finished match. */
let played = false;

/**
 * Puts the rival's face before her name, and takes it off a bar that shows the other seat.
 * @param {HTMLElement} playerBar
 * @param {boolean} isRivals
 */
export function drawFace(playerBar, isRivals) {
  const [face] = all(".rival-face", playerBar);
  if (!isRivals) face?.remove();
  else if (faces && !face) playerBar.prepend(faces.faceOf(solo?.rival));
}

/**
 * Returns the rival's last words beside her face, for the result panel.
 * @param {Scene} scene
 */
export function lastWords({ outcome, match }) {
  const winner = outcome?.winner ?? null;
  if (!solo?.rival || winner === null) return "";
  const words = match.players[winner]?.bot ? solo.rival.on_win : solo.rival.on_loss;
  return make("p", { className: "last-words" }, faces.faceOf(solo.rival), _("“{words}”", { words }));
}

/**
 * Labels the way on from the result by what the match has earned.
 * @param {Scene} scene
 * @param {boolean} appearing whether the result has just come on show
 */
export async function leadOn({ outcome, seat, match, replay }, appearing) {
  played ||= !outcome && !replay;
  if (!solo || seat === null || !appearing) return;
  // Without an answer, the button keeps its plain label.
  const state = await call("GET", solo.kind === "career" ? "career" : "challenge").catch(() => null);
  if (!state) return;
  /** @param {{match: string}} each */
  const isThis = (each) => each.match === match.id;
  if (solo.kind === "career") {
    const rewarded = state.rewards.some(isThis);
    if (rewarded) setText(one("#lead-on"), _("Collect your reward"));
    else if (played) say(_("Only a game that you play out earns cards."));
    return;
  }
  const run = solo.kind === "practice" ? state.practice : state.ranked;
  if (!run.some(isThis)) return;
  say(_("This match scores {points} points.", { points: run.find(isThis).points }));
  setText(one("#lead-on"), run.length < state.rivals.length ? _("Next rival") : _("Today’s results"));
}

/** @param {string} text */
function say(text) {
  Object.assign(one("#earned"), { textContent: text, hidden: false });
}
