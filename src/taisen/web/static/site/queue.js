/**
 * Waits for a quick match, on the waiting page or during a game against the computer.
 *
 * The server pairs a player only while a request is open. So no timer is needed, which a background tab would
 * throttle, and a page that is left or closed is out of the pairing at once.
 */

import { call, visit } from "./api.js";
import { toast } from "./controls.js";
import { loadSetting, saveSetting } from "./storage.js";

/**
 * @typedef {object} Search a tab's search for a rival
 * @property {{game: string, deck?: unknown}} request
 * @property {number} number which of this browser's searches it is, so that ending it ends it in every tab
 * @property {string} page the page that last took part in it
 */

const RETRY_MS = 1000;

let polling = new AbortController();

const searchesEnded = () => loadSetting("searches-ended", 0);

/** Returns this tab's search, unless it has ended. */
export function currentSearch() {
  const search = /** @type {Search | null} */ (loadSetting("search", null, sessionStorage));
  return search?.number === searchesEnded() ? search : null;
}

/** @param {Search["request"]} request */
export function beginSearch(request) {
  saveSetting("search", { request, number: searchesEnded(), page: location.href }, sessionStorage);
}

/** Tells whether this page goes on with a search. A player who went elsewhere in between has given it up. */
export function continuesSearch() {
  const search = currentSearch();
  return search !== null && [location.href, document.referrer].includes(search.page);
}

/**
 * Asks for a rival until the search ends or the page is left. Resolves to true if it has gone to a match.
 * @param {{replace?: boolean}} [options] how to visit the match
 */
export async function waitForMatch(options) {
  polling.abort();
  polling = new AbortController();
  const { signal } = polling;
  for (let search = currentSearch(); search && !signal.aborted; search = currentSearch()) {
    beginSearch(search.request);
    try {
      const { match } = await call("PUT", "queue?wait=true", search.request, { signal });
      if (!match) continue;
      endSearch(search);
      visit(`m/${match}`, options);
      return true;
    } catch (error) {
      if (signal.aborted) break;
      toast(/** @type {Error} */ (error).message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return false;
}

/** Leaves the queue. Resolves to false if a rival was found first, and then goes to the match. */
export async function leaveQueue() {
  const search = currentSearch();
  if (search) endSearch(search);
  polling.abort();
  const { match } = await call("DELETE", "queue");
  if (match) visit(`m/${match}`);
  return !match;
}

/** @param {Search} search */
function endSearch({ number }) {
  saveSetting("searches-ended", Math.max(searchesEnded(), number + 1));
}

// A page that is kept for the Back button would keep its request open too.
addEventListener("pagehide", () => polling.abort());
addEventListener("pageshow", ({ persisted }) => persisted && polling.signal.aborted && waitForMatch());
