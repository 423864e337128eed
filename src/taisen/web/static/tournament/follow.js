/** Follows a tournament by asking the server every second or two, and takes a player to each new match. */

import { ApiError, call, visit } from "../site/api.js";
import { loadSetting, saveSetting } from "../site/storage.js";

/** @import {Progress} from "./types.js" */

const POLL_MS = 1000;
/** Pages that began together drift apart by up to this much, so that a room does not ask all at once. */
const JITTER_MS = 1000;
/** This is often enough for a player who is busy with a match, and once the tournament is over. */
const SLOW_POLL_MS = 10_000;
const TIMEOUT_MS = 10_000;

/**
 * Reads from a tournament's API. A request that hangs on a dead connection is given up.
 * @param {string} id
 * @param {string} path
 */
export const read = (id, path) =>
  call("GET", `tournaments/${id}${path}`, undefined, { signal: AbortSignal.timeout(TIMEOUT_MS) });

export class Follower {
  /** @type {number | null} when the round or the break ends, by `performance.now()` */
  #endsAt = null;
  #timer = 0;
  #busy = false;

  /**
   * @param {string} id
   * @param {(progress: Progress) => unknown} onProgress
   * @param {(online: boolean) => void} [onConnection]
   */
  constructor(id, onProgress, onConnection = () => {}) {
    this.id = id;
    this.onProgress = onProgress;
    this.onConnection = onConnection;
    document.addEventListener("visibilitychange", () => document.hidden || this.#poll());
    this.#poll();
  }

  /** The seconds left of the round or the break, or null if neither is being timed. */
  get secondsLeft() {
    return this.#endsAt === null ? null : Math.max(0, this.#endsAt - performance.now()) / 1000;
  }

  /** @param {boolean} busy whether the reader is playing a match, so that no other can begin for them */
  setBusy(busy) {
    const freed = this.#busy && !busy;
    this.#busy = busy;
    if (freed) this.#poll();
  }

  async #poll() {
    clearTimeout(this.#timer);
    let delay = POLL_MS + JITTER_MS * Math.random();
    try {
      /** @type {Progress} */
      const progress = await read(this.id, "/progress");
      const left = progress.seconds_left;
      this.#endsAt = left === null ? null : performance.now() + 1000 * left;
      if (this.#busy || progress.phase === "finished") delay = SLOW_POLL_MS;
      await this.onProgress(progress);
      this.onConnection(true);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.onConnection(false);
    } finally {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#poll(), delay);
    }
  }
}

/** @param {string} match */
export function noteVisit(match) {
  saveSetting("tournament-match", match, sessionStorage);
}

/**
 * Goes to the player's match, but only once, so that Back leads away from it. Returns whether it does.
 * @param {string | null} match
 * @param {{replace?: boolean}} [options]
 */
export function goToNewMatch(match, options) {
  if (!match || match === loadSetting("tournament-match", "", sessionStorage)) return false;
  noteVisit(match);
  visit(`m/${match}`, options);
  return true;
}
