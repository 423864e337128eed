/** Shows the card under the mouse or the keyboard's focus in full, on a screen that has room for it. */

import { make, one } from "../../site/dom.js";

/** @import {Cards} from "./cards.js" */

export class CardPreview {
  #panel = one("#card-preview");
  /** @type {HTMLElement | null} */
  #tile = null;

  /** @param {Cards} cards */
  constructor(cards) {
    this.cards = cards;
    one(".producer-table").addEventListener("pointerover", ({ target, pointerType }) => {
      if (pointerType === "mouse") this.#show(/** @type {Element} */ (target).closest("[data-card]"));
    });
    one(".producer-table").addEventListener("pointerleave", () => this.#show(null));
    one(".producer-table").addEventListener("keyup", () =>
      this.#show(document.querySelector("[data-card]:focus")),
    );
  }

  /** Clears the preview if its card has left the table, since it may have become a secret. */
  draw() {
    if (!this.#tile?.isConnected) this.#show(null);
  }

  /** @param {HTMLElement | null} tile */
  #show(tile) {
    if (tile === this.#tile) return;
    this.#tile = tile;
    const { card, voice, rivals } = tile?.dataset ?? {};
    if (!card) return this.#panel.replaceChildren();
    const enlarged = this.cards.enlarged(card, voice ? Number(voice) : undefined, Boolean(rivals));
    this.#panel.replaceChildren(make("strong", {}, this.cards.name(card)), enlarged);
  }
}
