/** Counts down the seconds until the server passes for the player. A touch stops the count. */

import { one, setText } from "../../site/dom.js";

/** @import {Scene} from "../types.js" */

/** @param {Scene} scene */
export const isCounting = ({ clock, can }) => Boolean(clock?.passes) && can.includes("hold");

export class Countdown {
  #button = one("#hold");
  #timer = 0;

  /** @param {() => void} hold */
  constructor(hold) {
    // A touch holds the window as soon as it begins. The keyboard sends only a click.
    for (const type of ["pointerdown", "click"]) {
      one(".producer-table").addEventListener(type, ({ target }) => {
        if (!this.#timer || !(/** @type {Element} */ (target).closest("#hold, .tile"))) return;
        this.#stop();
        hold();
      });
    }
  }

  /** @param {Scene} scene */
  follow(scene) {
    this.#stop();
    this.#button.toggleAttribute("disabled", !isCounting(scene));
    this.#button.hidden = !scene.clock || scene.match.mode !== "online";
    if (!isCounting(scene)) return;
    const due = performance.now() + 1000 * (scene.clock?.due ?? 0);
    const tick = () => this.#show(String(Math.max(0, Math.ceil((due - performance.now()) / 1000))));
    this.#timer = setInterval(tick, 100);
    tick();
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#show("");
  }

  /** @param {string} seconds */
  #show(seconds) {
    setText(one("#seconds"), seconds);
  }
}
