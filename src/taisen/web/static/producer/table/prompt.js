/** The one line that says what to do next, and the one that says how it ended. */

import { _ } from "../../site/i18n.js";
import { isCounting } from "./countdown.js";
import { facesBankruptcy } from "./next-turn.js";

/** @import {Seat} from "../../match/types.js" */
/** @import {Scene} from "../types.js" */

/** @type {Record<string, string>} by the verb that asks */
const PICKS = {
  fetch: _("Choose a card from your deck."),
  recover: _("Choose a retired card to take back."),
  discard: _("Choose a card to discard."),
  duet: _("Choose a singer card as her partner."),
  encore: _("Choose a singer to perform again."),
  weaken: _("Choose a rival singer to lose voice."),
  retire: _("Choose a rival singer to retire."),
  expose: _("Choose a face-down card to expose."),
  close: _("Choose a staying event to retire."),
  remove: _("Choose a face-down card to retire."),
};

/**
 * @param {Scene} scene
 * @param {(seat: Seat) => string} nameOf
 */
export function promptFor(scene, nameOf) {
  const { view, legal, seat, to_move, replay, exercise } = scene;
  if (to_move === null) return _("The match is over.");
  if (replay) return _("Turn {turn} · {name}", { turn: view.turn, name: nameOf(view.active) });
  if (seat !== to_move) {
    const name = nameOf(to_move);
    return view.phase === "answer" ? _("{name} may answer…", { name }) : _("{name} is thinking…", { name });
  }
  if (exercise === "lesson") return _("Tap where the arrow points.");
  if (view.phase === "discard") return _("Your hand is too large. Discard a card.");
  if (legal.includes("pick none")) return _("There is nothing to choose.");
  if (view.pick) return PICKS[view.pick.verb] ?? _("Choose a lit card.");
  if (view.phase === "answer") {
    if (legal.length > 1) return _("Answer with a lit card, or pass.");
    return isCounting(scene) ? _("No card can answer this.") : _("No card can answer this. Pass.");
  }
  if (facesBankruptcy(scene, seat)) return _("Earn now, or go bankrupt next turn!");
  return legal.length > 1 ? _("Play a lit card, or end your turn.") : _("Nothing to play. End your turn.");
}

/**
 * @param {Scene} scene
 * @param {(seat: Seat) => string} nameOf
 * @param {string} lastMove in words
 */
export function describeEnding({ outcome }, nameOf, lastMove) {
  if (!outcome) return "";
  const { reason, winner, scores } = outcome;
  const [low, high] = scores.toSorted((a, b) => a - b);
  if (reason === "popularity") return _("Popularity {high} to {low} at the finish.", { high, low });
  if (reason === "deck") return _("A deck ran out, with popularity {high} to {low}.", { high, low });
  if (reason !== "bankruptcy") return "";
  const bankruptcy =
    winner === null ? _("Both went bankrupt.") : _("{name} went bankrupt.", { name: nameOf(winner ? 0 : 1) });
  return `${lastMove}\n${bankruptcy}`;
}
