/** The seconds until the server passes a live match's window, and the touch that stops them. */

import { one, write } from "../../site/dom.js";

/** @import {Scene} from "../types.js" */

/** @param {Scene} scene */
export const isCounting = ({ clock, can }) => Boolean(clock?.passes) && can.includes("hold");

export class Countdown {
  #button = one("#hold");
  #ticking = 0;

  /** @param {() => void} hold */
  constructor(hold) {
    // A finger holds the window as it lands. A key has only the click.
    for (const type of ["pointerdown", "click"]) {
      one(".concert").addEventListener(type, ({ target }) => {
        if (!this.#ticking || !(/** @type {Element} */ (target).closest("#hold, .tile"))) return;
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
    this.#ticking = setInterval(tick, 100);
    tick();
  }

  #stop() {
    clearInterval(this.#ticking);
    this.#ticking = 0;
    this.#show("");
  }

  /** @param {string} seconds */
  #show(seconds) {
    write(one("#seconds"), seconds);
  }
}
