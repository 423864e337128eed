/** The card under the mouse or the keyboard's focus, in full, where the screen has room for it. */

import { make, one } from "../../site/dom.js";

/** @import {Cards} from "./cards.js" */

export class Peek {
  #panel = one("#peek");
  /** @type {HTMLElement | null} */
  #tile = null;

  /** @param {Cards} cards */
  constructor(cards) {
    this.cards = cards;
    one(".concert").addEventListener("pointerover", ({ target, pointerType }) => {
      if (pointerType === "mouse") this.#show(/** @type {Element} */ (target).closest("[data-card]"));
    });
    one(".concert").addEventListener("pointerleave", () => this.#show(null));
    one(".concert").addEventListener("keyup", () => this.#show(document.querySelector("[data-card]:focus")));
  }

  /** A card that has left the table may have become a secret. */
  draw() {
    if (!this.#tile?.isConnected) this.#show(null);
  }

  /** @param {HTMLElement | null} tile */
  #show(tile) {
    if (tile === this.#tile) return;
    this.#tile = tile;
    const { card, voice } = tile?.dataset ?? {};
    if (!card) return this.#panel.replaceChildren();
    const enlarged = this.cards.enlarged(card, voice ? Number(voice) : undefined);
    this.#panel.replaceChildren(make("strong", {}, this.cards.name(card)), enlarged);
  }
}
