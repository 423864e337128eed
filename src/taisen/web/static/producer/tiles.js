/** Rows of cards to tap. The buttons outlast each drawing, so that neither a touch nor the focus is lost. */

import { make, one, write } from "../site/dom.js";
import { _ } from "../site/words.js";
import { span } from "./marks.js";

/** @import {Cards} from "./cards.js" */
/** @import {Offer} from "./offers.js" */
/** @import {Spot} from "./types.js" */
/** @typedef {{vacant: string, tint?: string}} Vacancy */

export class Tiles {
  /**
   * @param {Cards} cards
   * @param {(spot: Spot) => void} open
   * @param {(spot: Spot) => Offer[]} offersAt
   */
  constructor(cards, open, offersAt) {
    this.cards = cards;
    this.open = open;
    this.offersAt = offersAt;
  }

  /**
   * @param {HTMLElement} row
   * @param {(Spot | Vacancy)[]} spots
   */
  lay(row, spots) {
    while (row.children.length > spots.length) row.lastElementChild?.remove();
    for (const [index, spot] of spots.entries()) {
      const tile = /** @type {HTMLButtonElement} */ (
        row.children[index] ?? row.appendChild(make("button", { type: "button" }))
      );
      tile.disabled = "vacant" in spot;
      if ("vacant" in spot) this.#vacate(tile, spot);
      else this.#fill(tile, spot);
    }
  }

  /**
   * @param {HTMLButtonElement} tile
   * @param {Vacancy} vacancy
   */
  #vacate(tile, { vacant, tint = "" }) {
    Object.assign(tile, { className: "tile vacant", onclick: null });
    tile.replaceChildren(vacant, span("unseen", _("Empty")));
    tile.style.setProperty("--tint", tint);
    delete tile.dataset.shows;
  }

  /**
   * @param {HTMLButtonElement} tile
   * @param {Spot} spot
   */
  #fill(tile, spot) {
    const { card, voice } = spot;
    const offers = this.offersAt(spot);
    const playable = offers.filter(({ reason }) => !reason);
    const advised = playable.some((offer) => offer.advised);
    const tag = advised ? _("Hint") : (playable.find((offer) => offer.tag)?.tag ?? spot.tag);

    const shows = [card, voice, tag].join();
    if (tile.dataset.shows !== shows) {
      tile.dataset.shows = shows;
      tile.replaceChildren(this.cards.face(card, voice), span("unseen"));
      if (tag) one(".face-top", tile).append(span("tag", tag));
    }
    const hindered = spot.place === "hand" && offers.length > 0;
    tile.className = playable.length ? "tile lit" : hindered || spot.spent ? "tile dim" : "tile";
    tile.classList.toggle("advised", advised);
    tile.onclick = () => this.open(spot);
    const facts = card ? this.cards.facts(card, voice) : [];
    const words = [this.cards.name(card), ...facts, tag, playable.length && _("Can be chosen")];
    write(one(".unseen", tile), words.filter(Boolean).join(", "));
  }
}
