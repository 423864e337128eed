/** Takes the page on to the match that follows: the second leg or the rematch. */

import { call, visit } from "../site/api.js";

/** @import {Scene} from "./types.js" */

/** The page leaves for a second leg this long before its clock starts. */
const LEAD_SECONDS = 4;
/** With no clock, this is how long the first leg's end stays on show. */
const UNTIMED_BREAK_SECONDS = 15;
/** With more time than this on the clock, somebody who has opened a replay is left to it. */
const LEISURE_SECONDS = 3 * 3600;

const RETRY_MS = 1000;

/**
 * Goes to a page once the server answers. A timer may ring during a restart, and the browser's own error page
 * would never bring the player back.
 * @param {string} path
 * @param {{replace?: boolean}} [options]
 */
export async function visitWhenReachable(path, options) {
  const response = await fetch("healthz").catch(() => null);
  if (response?.ok) visit(path, options);
  else setTimeout(() => visitWhenReachable(path, options), RETRY_MS);
}

/**
 * @param {Scene} scene
 * @param {boolean} justMade whether the page was open when the next match was made
 * @param {boolean} replaying
 */
export async function goToNextMatch({ match, seat }, justMade, replaying) {
  const go = () => visitWhenReachable(`m/${match.next}`);
  if (replaying && (seat === null || match.mode !== "online")) return;
  if (match.verdict) return justMade && go();

  const { n, outcome, clock } = await call("GET", `matches/${match.next}`);
  const pressing = clock && Math.min(...clock.banks) <= LEISURE_SECONDS;
  if (outcome || (replaying && !pressing)) return;
  const seconds = clock ? clock.delay - LEAD_SECONDS : UNTIMED_BREAK_SECONDS;
  setTimeout(go, n ? 0 : 1000 * seconds);
}
