/** Shows the winner's singers over the table at the end of a match, until the player touches it. */

import { animate, one } from "../../../site/dom.js";
import { fullLength } from "../../art/index.js";

/** @import {Pack, Scene} from "../../types.js" */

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
  follow({ view, outcome, replay, seat, match }) {
    const winner = replay ? null : (outcome?.winner ?? null);
    if (winner === null) return this.#stage.replaceChildren();
    if (this.#stage.children.length) return;
    const cast = Object.values(view.players[winner].stages)
      .map(({ card }) => this.pack.cards[card])
      .filter((card) => card.type === "singer")
      .sort((a, b) => b.class - a.class);
    this.#stage.classList.toggle("lost", seat === 1 - winner && match.mode !== "screen");
    this.#stage.append(...cast.map((card) => fullLength(this.pack.singers[card.singer].look, card.class)));
    if (cast.length) animate(this.#stage, { opacity: [0, 1] }, 500);
  }
}
