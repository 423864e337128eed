/** Waiting for a quick match. The wish belongs to the tab, so it lasts through a game against the computer. */

import { call, visit } from "./api.js";
import { toast } from "./controls.js";
import { recall, remember } from "./storage.js";

/** @typedef {{game: string, deck?: unknown}} Wish */

/** @returns {Wish | null} */
export const wish = () => recall("seeking", null, sessionStorage);

/** @param {Wish | null} wanted */
export const wishFor = (wanted) => remember("seeking", wanted, sessionStorage);

/** @type {Promise<unknown>} */
let asking = Promise.resolve();

/** Keep the tab's place in the queue, and go to the match when there is one. */
export async function keepSeeking() {
  while (wish()) {
    asking = call("PUT", "queue", wish()).then(follow, (error) => toast(error.message));
    await asking;
    await new Promise((resolve) => setTimeout(resolve, 800));
  }
}

/** Leave the queue. The answer is false if a rival was found first, and the page is on its way there. */
export async function stopSeeking() {
  wishFor(null);
  await asking; // or that request could put us back
  return !follow(await call("DELETE", "queue"));
}

/** @param {{match: string | null}} pairing */
function follow({ match }) {
  if (match) {
    wishFor(null);
    visit(`m/${match}`);
  }
  return match;
}
