/** The panel that gives the result of a match, or of both its legs, and offers what can follow. */

import { make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { sound } from "../site/sound.js";
import { throwConfetti } from "./confetti.js";
import { nameOf } from "./player-bars.js";
import { lastWords, leadOn } from "./rival.js";

/** @import {Outcome, Scene} from "./types.js" */

const panel = one("#result");

/** @param {Scene} scene */
const ownSeat = (scene) => (scene.match.mode === "screen" || scene.replay ? null : scene.seat);

/**
 * Whether the match is the first of two legs that the players are bound to play.
 * @param {Scene} scene
 */
const isHalfTime = ({ match }) => match.legs === 2 && !match.verdict;

/**
 * @param {Scene} scene
 * @param {Outcome} outcome
 */
function headline(scene, { winner, reason }) {
  if (reason === "aborted") return _("The match was aborted.");
  if (isHalfTime(scene)) {
    if (winner === null) return _("The first leg is level");
    if (winner === ownSeat(scene)) return _("You lead after the first leg");
    return _("{name} leads after the first leg", { name: nameOf(scene, winner) });
  }
  if (winner === null) return _("A draw");
  return winner === ownSeat(scene) ? _("You win!") : _("{name} wins", { name: nameOf(scene, winner) });
}

/**
 * Says why the match ended, unless the game's rules ended it.
 * @param {Scene} scene
 * @param {Outcome} outcome
 */
function cause(scene, { winner, reason }) {
  const { abort } = scene.match;
  if (abort?.cause === "cancelled") return _("The organiser stopped this match.");
  if (abort) {
    const name = nameOf(scene, abort.seat);
    return abort.cause === "no_show"
      ? _("{name} made no first move in time.", { name })
      : _("{name} called it off.", { name });
  }
  const name = nameOf(scene, winner === 0 ? 1 : 0);
  if (reason === "absent") return _("{name} made no first move in time.", { name });
  if (reason === "forfeited") return _("The organiser decided this match.");
  if (reason === "time_limit") return _("The round’s time ran out, so the score decided.");
  if (reason === "resigned") return _("{name} resigned.", { name });
  return reason === "timeout" ? _("{name} ran out of time.", { name }) : "";
}

/**
 * Says what the match means for its series.
 * @param {Scene} scene
 * @param {Outcome} outcome
 */
function seriesStatus(scene, { reason }) {
  const { verdict, legs, carried, rematch_is_second_leg } = scene.match;
  if (verdict?.reason === "total") {
    const [low, high] = verdict.scores.toSorted((a, b) => a - b);
    return _("Two-leg total {high}–{low}", { high, low });
  }
  if ((legs === 2 || carried) && ["resigned", "timeout", "absent"].includes(reason)) {
    return _("That forfeits both legs.");
  }
  if (scene.replay) return "";
  if (isHalfTime(scene)) return _("Next comes the second leg, with colours swapped.");
  const offered = rematch_is_second_leg && scene.seat !== null && !scene.match.next;
  return offered ? _("A rematch is the second leg: colours swap, and the total decides.") : "";
}

/** @param {Scene} scene */
function ratingLines(scene) {
  const seat = ownSeat(scene);
  const { rating, rating_change: change, rating_capped } = (seat !== null && scene.match.players[seat]) || {};
  if (typeof rating !== "number" || typeof change !== "number") return [];
  const signed = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  const line = _("Rating {rating} ({change})", { rating: rating + change, change: signed });
  if (rating_capped) return [line, _("Further wins over the same rival no longer count.")];
  return change ? [line] : [line, _("The ratings expected this result, so they stay.")];
}

/** @param {Scene} scene */
export function rematchOffer({ match, seat }) {
  if (seat === null || match.mode !== "online") return "";
  if (match.players[seat]?.rematch) return _("Waiting for your rival to agree.");
  return match.players[1 - seat]?.rematch ? _("Your rival wants a rematch.") : "";
}

/**
 * Says who has agreed to show both decks.
 * @param {Scene} scene
 */
export function revealStatus({ match, seat }) {
  if (seat === null || match.mode !== "online") return "";
  const [mine, theirs] = [seat, 1 - seat].map((each) => match.players[each]?.reveal);
  if (mine && theirs) return _("You have both agreed: the replay shows both decks.");
  if (mine) return _("You have agreed to show both decks. Your rival has yet to.");
  return theirs ? _("Your rival offers to show both decks. You can agree in the menu.") : "";
}

/**
 * @param {Scene} scene
 * @param {boolean} shown
 * @param {string} detail how the game says that it ended
 */
export function drawOutcome(scene, shown, detail) {
  const { outcome } = scene;
  const appearing = shown && panel.hidden;
  panel.hidden = !(shown && outcome);
  if (panel.hidden || !outcome) return;

  const result = scene.match.verdict ?? outcome;
  const won =
    !isHalfTime(scene) && result.winner !== null && result.winner === (ownSeat(scene) ?? result.winner);
  panel.classList.toggle("won", won);
  setText(one("#result-headline"), headline(scene, result));
  const lines = [
    detail,
    cause(scene, outcome),
    seriesStatus(scene, outcome),
    ...ratingLines(scene),
    rematchOffer(scene),
    revealStatus(scene),
  ];
  const paragraphs = lines.filter(Boolean).map((text) => make("p", {}, text));
  one("#result-lines").replaceChildren(...paragraphs, lastWords(scene));

  if (!appearing) return;
  sound(won ? "win" : "end");
  if (won && scene.seat !== null && !scene.replay) throwConfetti();
  one("#announcer").append(` ${headline(scene, result)}`);
}

/**
 * Draws the outcome of a match, and the buttons that lead on from it.
 * @param {Scene} scene
 * @param {boolean} shown
 * @param {string} detail
 */
export function drawResult(scene, shown, detail) {
  const { outcome, match, can, replay } = scene;
  leadOn(scene, Boolean(shown && outcome && panel.hidden));
  drawOutcome(scene, shown, detail);
  if (!outcome || !shown) return;
  const played = match.players.every(Boolean) && outcome.reason !== "aborted";
  // The computer gives no advice until the second leg is over.
  const legToCome = isHalfTime(scene) && match.mode === "online";
  one("#rematch").hidden = !can.includes("rematch");
  one("#to-replay").hidden = !played || legToCome || Boolean(replay);
  const next = one("#next");
  setText(next, match.rematch_is_second_leg ? _("Second leg") : _("Next game"));
  Object.assign(next, { hidden: !match.next, href: `m/${match.next}${replay ? "?replay=1" : ""}` });
}
