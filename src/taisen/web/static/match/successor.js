/** Takes the page on to the match that follows: the second leg or the rematch. */

import { call, visit } from "../site/api.js";

/** @import {Scene} from "./types.js" */

/** The page leaves for a second leg this long before its clock starts. */
const LEAD_SECONDS = 4;
/** With no clock, this is how long the first leg's end stays on show. */
const UNTIMED_BREAK_SECONDS = 15;
/** With more time than this on the clock, somebody who has opened a replay is left to it. */
const LEISURE_SECONDS = 3 * 3600;

/**
 * @param {Scene} scene
 * @param {boolean} justMade whether the page was open when the next match was made
 * @param {boolean} replaying
 */
export async function followSuccessor({ match, seat }, justMade, replaying) {
  const go = () => visit(`m/${match.next}`);
  if (replaying && (seat === null || match.mode !== "online")) return;
  if (match.verdict) return justMade && go();

  const { n, outcome, clock } = await call("GET", `matches/${match.next}`);
  const pressing = clock && Math.min(...clock.banks) <= LEISURE_SECONDS;
  if (outcome || (replaying && !pressing)) return;
  const seconds = clock ? clock.delay - LEAD_SECONDS : UNTIMED_BREAK_SECONDS;
  setTimeout(go, n ? 0 : 1000 * seconds);
}
