/** Counts down the seconds until the server, or in an untimed match the page, passes. A touch stops the count. */

import { all, one, setText } from "../../site/dom.js";
import { loadSetting } from "../../site/storage.js";
import { passesUnlessHeld, secondsToPass } from "./answering.js";

/** @import {Scene} from "../types.js" */

const TICK_MS = 100;
/** A longer gap between two ticks means that the device has slept. */
const ASLEEP_MS = 1000;

/** Returns whether the player has chosen, in the menu, to be asked in full at every chance to answer. */
export const alwaysAsks = () => loadSetting("always-ask", false);

/** @param {Scene} scene */
export const serverIsCounting = ({ clock, can }) => Boolean(clock?.passes) && can.includes("hold");

/** @param {Scene} scene */
export const isCounting = (scene) => serverIsCounting(scene) || (passesUnlessHeld(scene) && !alwaysAsks());

export class Countdown {
  #button = one("#hold");
  #timer = 0;
  /** @type {Scene | undefined} */
  #scene;
  /** The `n` of the scene that the player has held. */
  #heldN = -1;

  /**
   * @param {() => void} hold tells the server
   * @param {() => void} pass
   */
  constructor(hold, pass) {
    this.pass = pass;
    // A touch holds the window as soon as it begins. The keyboard sends only a click.
    for (const type of ["pointerdown", "click"]) {
      one(".producer-table").addEventListener(type, ({ target }) => {
        if (!this.#timer || !this.#scene || !(/** @type {Element} */ (target).closest("#hold, .tile")))
          return;
        this.stop();
        if (serverIsCounting(this.#scene)) hold();
        else this.#heldN = this.#scene.n;
      });
    }
  }

  /** @param {Scene} scene */
  follow(scene) {
    this.stop();
    this.#scene = scene;
    const counting = isCounting(scene) && scene.n !== this.#heldN;
    this.#button.toggleAttribute("disabled", !counting);
    this.#button.hidden = !isCounting(scene) && !(scene.clock && scene.match.mode === "online");
    if (!counting) return;
    let last = performance.now();
    let due = last + 1000 * (scene.clock?.due ?? secondsToPass());
    const tick = () => {
      const now = performance.now();
      // With no clock nobody is hurried: the count waits for a reader who is elsewhere, or has a sheet open.
      const isAway = document.hidden || now - last > ASLEEP_MS || all("dialog[open]").length > 0;
      if (!scene.clock && isAway) due += now - last;
      last = now;
      setText(one("#seconds"), String(Math.max(0, Math.ceil((due - now) / 1000))));
      if (!isCounting(scene)) this.stop();
      else if (!scene.clock && now >= due) this.pass();
    };
    this.#timer = setInterval(tick, TICK_MS);
    tick();
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    setText(one("#seconds"), "");
  }
}
