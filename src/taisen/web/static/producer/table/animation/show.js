/** Puts on a short show when an event is held: its performer on stage, with lights and a crowd. */

import { make, one, reducedMotion } from "../../../site/dom.js";
import { playShow } from "../../music/index.js";

/** @import {Cards} from "../../cards/cards.js" */
/** @import {Pictured, SingerCard} from "../../types.js" */

export const SHOW_MS = 1500;
const FADE = { opacity: [0, 1, 1, 0], scale: [0.85, 1, 1, 1], offset: [0, 0.1, 0.88, 1] };

export class Show {
  /** @type {HTMLElement | undefined} */
  #stage;

  /** @param {Cards} cards */
  constructor(cards) {
    this.cards = cards;
  }

  get running() {
    return Boolean(this.#stage?.isConnected);
  }

  /**
   * @param {string} event the event's card
   * @param {SingerCard & Pictured} performer
   */
  start(event, performer) {
    const { look } = this.cards.pack.singers[performer.singer];
    playShow(look, performer.class);
    this.stop();
    if (reducedMotion.matches) return;
    const figure = this.cards.figure(performer);
    figure.classList.add("performer");
    const stage = make(
      "div",
      { id: "show", ariaHidden: "true", onclick: () => this.stop() },
      ...beams(2 + Math.floor(performer.class / 2)),
      this.cards.picture(event),
      figure,
      make("span", { className: "audience" }),
      make("strong", {}, this.cards.name(event)),
    );
    stage.style.setProperty("--tint", look.colour);
    one(".producer-table").append(stage);
    stage.animate(FADE, SHOW_MS).onfinish = () => stage.remove();
    this.#stage = stage;
  }

  stop() {
    this.#stage?.remove();
  }
}

/** @param {number} count */
const beams = (count) =>
  Array.from({ length: count }, (_, index) => {
    const beam = make("span", { className: "beam" });
    beam.style.setProperty("--place", String((index + 0.5) / count));
    return beam;
  });
