/** Says where a tournament stands, and counts its time down. */

import { one, setText } from "../site/dom.js";
import { formatTime } from "../site/duration.js";
import { _, ngettext } from "../site/i18n.js";
import { Follower } from "./follow.js";

/** @import {Progress} from "./types.js" */

const TICK_MS = 250;

/** @param {Progress} progress */
export function describeProgress({ phase, paused, round, rounds }) {
  if (phase === "open") return _("Open for entries");
  if (phase === "finished") return _("The tournament is over");
  if (phase === "round") return _("Round {n} of {rounds}", { n: round, rounds });
  if (paused) return _("Paused by the organiser");
  if (phase === "waiting") return _("Waiting for players to come back");
  return _("Round {n} of {rounds} begins soon", { n: round + 1, rounds });
}

/**
 * Follows a tournament, and keeps the page's status line, timer and offline notice up to date.
 * @param {string} id
 * @param {(progress: Progress) => unknown} onProgress
 */
export function followWithStatus(id, onProgress) {
  const follower = new Follower(
    id,
    (progress) => {
      setText(one("#tournament-status"), describeProgress(progress));
      return onProgress(progress);
    },
    (online) => {
      one("#tournament-offline").hidden = online;
    },
  );
  setInterval(() => {
    const left = follower.secondsLeft;
    setText(one("#tournament-timer"), left === null ? "" : formatTime(left));
  }, TICK_MS);
  return follower;
}

/** Keeps the screen on while the page is shown, where the browser allows it. */
export function keepAwake() {
  const request = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}

/** @param {{rounds: number, max_seconds: number}} plan */
export const describeLength = ({ rounds, max_seconds }) =>
  ngettext("{count} round, at most {minutes} min", "{count} rounds, at most {minutes} min", rounds, {
    minutes: Math.ceil(max_seconds / 60),
  });
