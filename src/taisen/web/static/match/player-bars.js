/** Draws the players' names, clocks and presence wherever the table has put a `[data-player]`. */

import { all, one, setText } from "../site/dom.js";
import { formatTime } from "../site/duration.js";
import { _ } from "../site/i18n.js";
import { drawFace, solo } from "./rival.js";

/** @import {Scene, Seat} from "./types.js" */

/** @type {Record<string, string>} */
const LEVELS = {
  random: _("Random"),
  easy: _("Easy"),
  normal: _("Normal"),
  hard: _("Hard"),
  master: _("Master"),
};

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
export function nameOf({ match }, seat) {
  const holder = match.players[seat];
  if (!holder) return _("Open seat");
  if (holder.bot) return solo?.rival?.name ?? _("Computer");
  // In a second leg the two have changed seats, and keep their numbers.
  if (match.mode === "screen") return _("Player {number}", { number: match.carried ? 2 - seat : 1 + seat });
  return holder.name ?? _("Former player");
}

export class PlayerBars {
  /** @type {Scene | undefined} */
  #scene;
  #since = 0;
  /** @type {Seat[]} */
  #present = [0, 1];

  constructor() {
    setInterval(() => this.draw(), 250);
  }

  /** @param {Scene} scene the latest, since clocks do not wait for animations */
  follow(scene) {
    this.#scene = scene;
    this.#since = performance.now();
    this.draw();
  }

  /** @param {Seat[]} seats */
  setPresent(seats) {
    this.#present = seats;
    this.draw();
  }

  draw() {
    const scene = this.#scene;
    if (!scene) return;
    for (const playerBar of all("[data-player]")) {
      const seat = playerBar.dataset.player === "1" ? 1 : 0;
      const away = this.#isAway(scene, seat);
      playerBar.classList.toggle("away", away);
      drawFace(playerBar, Boolean(scene.match.players[seat]?.bot));
      setText(one(".player-name", playerBar), nameOf(scene, seat));
      setText(one(".player-note", playerBar), away ? _("offline") : note(scene, seat));
      this.#drawClock(one(".player-clock", playerBar), scene, seat);
    }
  }

  /**
   * @param {Scene} scene
   * @param {Seat} seat
   */
  #isAway({ match, to_move, seat: mine, replay }, seat) {
    const live = match.mode === "online" && to_move !== null && !replay;
    return live && seat !== mine && !this.#present.includes(seat);
  }

  /**
   * @param {HTMLElement} element
   * @param {Scene} scene
   * @param {Seat} seat
   */
  #drawClock(element, { clock, to_move }, seat) {
    element.hidden = !clock;
    if (!clock) return;
    const passed = (performance.now() - this.#since) / 1000;
    const running = seat === to_move;
    let left = clock.banks[seat] - (running ? Math.max(0, passed - clock.delay) : 0);
    // A paired player has less than the whole bank for a first move.
    if (running && !clock.passes && clock.due !== null) left = Math.min(left, clock.due - passed);
    setText(element, formatTime(left));
    element.classList.toggle("running", running);
    element.classList.toggle("short", left < 20);
  }
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
function note({ match, seat: mine, replay }, seat) {
  const holder = match.players[seat];
  if (holder?.bot) return solo?.rival ? "" : LEVELS[holder.bot];
  const you = seat === mine && match.mode !== "screen" && !replay;
  return [you && _("you"), holder?.program && _("Bot"), holder?.rating].filter(Boolean).join(" · ");
}
