/** The result of a game and of its two legs, and the way to the next one. */

import { call, visit } from "../site/api.js";
import { make, one, write } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { sound } from "../site/sound.js";
import { throwConfetti } from "./confetti.js";
import { nameOf } from "./player-bars.js";

/** @import {Outcome, Scene, Seat} from "./types.js" */

const panel = one("#result");

/** @param {Scene} scene */
const ownSeat = (scene) => (scene.match.mode === "screen" || scene.replay ? null : scene.seat);

/**
 * @param {Scene} scene
 * @param {Outcome} outcome
 */
function headline(scene, { winner, reason }) {
  if (reason === "aborted") return _("The match was aborted.");
  if (winner === null) return _("A draw");
  return winner === ownSeat(scene) ? _("You win!") : _("{name} wins", { name: nameOf(scene, winner) });
}

/**
 * @param {Scene} scene
 * @param {Outcome} outcome
 */
function lines(scene, { winner, reason }) {
  const { verdict, players, legs } = scene.match;
  const seat = ownSeat(scene);
  const name = nameOf(scene, winner === 0 ? 1 : 0);
  const found = [];
  if (reason === "resigned") found.push(_("{name} resigned.", { name }));
  if (reason === "timeout") found.push(_("{name} ran out of time.", { name }));
  if (legs === 2 && (reason === "resigned" || reason === "timeout"))
    found.push(_("That forfeits both legs."));
  if (verdict?.reason === "total") {
    const [low, high] = verdict.scores.toSorted((a, b) => a - b);
    const total = { high, low, result: headline(scene, verdict) };
    found.push(
      legs === 2 ? _("Two-leg total {high}–{low}", total) : _("Two-leg total {high}–{low}: {result}", total),
    );
  }
  if (!verdict && !scene.replay) found.push(_("Next comes the second leg, with colours swapped."));
  const { rating, rating_change: change } = (seat !== null && players[seat]) || {};
  if (typeof rating === "number" && typeof change === "number") {
    found.push(
      _("Rating {rating} ({change})", {
        rating: rating + change,
        change: `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
      }),
    );
  }
  if (seat !== null && players[1 - seat]?.rematch && !scene.match.next)
    found.push(_("Your rival wants a rematch."));
  return found;
}

/**
 * @param {Scene} scene
 * @param {boolean} shown
 * @param {string} detail the game's own word on how it ended
 */
export function drawOutcome(scene, shown, detail) {
  const news = shown && panel.hidden;
  panel.hidden = !(shown && scene.outcome);
  if (panel.hidden || !scene.outcome) return;
  // In a match of two legs, the second's own winner is beside the point.
  const decisive = (scene.match.legs === 2 && scene.match.verdict) || scene.outcome;
  const won = decisive.winner !== null && decisive.winner === (ownSeat(scene) ?? decisive.winner);
  if (news) sound(won ? "win" : "end");
  if (news && won && scene.seat !== null && !scene.replay) throwConfetti();
  panel.classList.toggle("won", won);
  write(one("#result-headline"), headline(scene, decisive));
  if (news) one("#announcer").append(` ${headline(scene, decisive)}`);
  const texts = [detail, ...lines(scene, scene.outcome)].filter(Boolean);
  one("#result-lines").replaceChildren(...texts.map((text) => make("p", {}, text)));
}

/**
 * The outcome of a match, with the ways on from it.
 * @param {Scene} scene
 * @param {boolean} shown
 * @param {string} detail
 */
export function drawResult(scene, shown, detail) {
  const { outcome, match, seat } = scene;
  drawOutcome(scene, shown, detail);
  if (!outcome || !shown) return;
  const played = match.players.every(Boolean);
  const asked = seat !== null && match.players[seat]?.rematch;
  write(one("#rematch"), asked ? _("Waiting…") : _("Rematch"));
  one("#rematch").hidden = seat === null || !played || Boolean(match.next || scene.replay);
  one("#to-replay").hidden = !played || outcome.reason === "aborted" || Boolean(scene.replay);
  Object.assign(one("#next"), {
    hidden: !match.next,
    href: `m/${match.next}${scene.replay ? "?replay=1" : ""}`,
  });
}

/**
 * Take the page to the match that follows: to a rematch that it saw agreed, and to a second leg that is
 * still to be played, a little before that leg's clock starts.
 * @param {Scene} scene
 * @param {boolean} news whether the page was open when that match was made
 */
export async function goOn({ match }, news) {
  const go = () => visit(`m/${match.next}`);
  if (match.verdict) return news && go();
  const { n, outcome, clock } = await call("GET", `matches/${match.next}`);
  const seconds = clock ? clock.delay - 4 : 15;
  if (!outcome) setTimeout(go, n ? 0 : 1000 * seconds);
}
