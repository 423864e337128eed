/** Shows the winner's singers over the table at the end of a match, until the player touches it. */

import { animate, one } from "../../../site/dom.js";
import { playTheme } from "../../music/index.js";

/** @import {Cards} from "../../cards/cards.js" */
/** @import {Scene} from "../../types.js" */

/** The seconds that the result's own signal takes, before the winner's star sings. */
const THEME_DELAY = 0.6;

export class Finale {
  #stage = one("#finale");

  /** @param {Cards} cards */
  constructor(cards) {
    this.cards = cards;
    for (const type of ["click", "focusin"]) {
      one(".producer-table").addEventListener(type, ({ target }) => {
        if (!(/** @type {Element} */ (target).closest("#result"))) this.#stage.replaceChildren();
      });
    }
  }

  /** @param {Scene} scene */
  follow({ view, outcome, replay, seat, match, fresh }) {
    const winner = replay ? null : (outcome?.winner ?? null);
    if (winner === null) return this.#stage.replaceChildren();
    if (this.#stage.children.length) return;
    const cast = Object.values(view.players[winner].stages)
      .map(({ card }) => this.cards.pack.cards[card])
      .filter((card) => card.type === "singer")
      .sort((a, b) => b.class - a.class);
    this.#stage.classList.toggle("lost", seat === 1 - winner && match.mode !== "screen");
    if (!cast.length) return;
    const { singers } = this.cards.pack;
    this.#stage.append(...cast.map((card) => this.cards.figure(card)));
    animate(this.#stage, { opacity: [0, 1] }, 500);
    if (fresh.length) playTheme(singers[cast[0].singer].look, cast[0].class, THEME_DELAY);
  }
}
