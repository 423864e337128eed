/** In a tournament's match: shows the round's time, and leads back to the tournament or on to the next match. */

import { toast } from "../site/controls.js";
import { one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { goToNewMatch, noteVisit } from "../tournament/follow.js";
import { followWithStatus } from "../tournament/status.js";
import { visitWhenReachable } from "./next-match.js";

/** @import {Scene} from "./types.js" */

/** How long the result stays on show before the page returns to the tournament. */
const RESULT_MS = 6000;
const WARNING_SECONDS = 60;

/**
 * Whether the reader has a seat in a series that goes on.
 * @param {Scene} scene
 */
const isPlaying = ({ seat, match }) => seat !== null && !match.verdict;

export class TournamentMatch {
  /** @type {Scene | undefined} */
  #latest;
  /** Whether the reader has been playing here, and has not merely come to look at the finished match. */
  #played = false;
  #warned = false;
  /** @type {number | undefined} */
  #returning;

  /** @param {string} id the tournament's */
  constructor(id) {
    this.id = id;
    this.follower = followWithStatus(id, ({ match }) => {
      const scene = this.#latest;
      if (!scene) return;
      if (!isPlaying(scene)) goToNewMatch(match, { replace: this.#played });
      else if (!scene.outcome) this.#warn(this.follower.secondsLeft);
    });
  }

  /** @param {Scene} scene the latest from the server */
  follow(scene) {
    this.#latest = scene;
    this.follower.setBusy(isPlaying(scene));
    if (scene.seat === null || scene.outcome || this.#played) return;
    this.#played = true;
    noteVisit(scene.match.id);
  }

  /**
   * Starts the way back, once the table shows the result of the whole series.
   * @param {Scene} scene
   */
  onResult(scene) {
    if (!this.#played || !scene.match.verdict || scene.replay) return;
    one("#to-tournament").classList.add("primary");
    this.#returning ??= setTimeout(() => visitWhenReachable(`t/${this.id}`, { replace: true }), RESULT_MS);
  }

  /** @param {number | null} seconds */
  #warn(seconds) {
    if (this.#warned || seconds === null || seconds > WARNING_SECONDS) return;
    this.#warned = true;
    toast(_("The round ends within a minute. An unfinished match then goes to the higher score."));
  }
}
