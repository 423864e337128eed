/** Shows the winner's singers over the table at the end of a match, until the player touches it. */

import { animate, one } from "../../../site/dom.js";
import { fullLength } from "../../art/index.js";
import { playTheme } from "../../music/index.js";

/** @import {Pack, Scene} from "../../types.js" */

/** The seconds that the result's own signal takes, before the winner's star sings. */
const THEME_DELAY = 0.6;

export class Finale {
  #stage = one("#finale");

  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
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
      .map(({ card }) => this.pack.cards[card])
      .filter((card) => card.type === "singer")
      .sort((a, b) => b.class - a.class);
    this.#stage.classList.toggle("lost", seat === 1 - winner && match.mode !== "screen");
    if (!cast.length) return;
    const { singers } = this.pack;
    this.#stage.append(...cast.map((card) => fullLength(singers[card.singer].look, card.class, card.art)));
    animate(this.#stage, { opacity: [0, 1] }, 500);
    if (fresh.length) playTheme(singers[cast[0].singer].look, cast[0].class, THEME_DELAY);
  }
}
