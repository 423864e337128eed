/** Rows of cards to tap. A card keeps its button while it stays in a row, so no touch or focus is lost. */

import { make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { silhouette } from "../art/index.js";
import { keepFitted } from "./fitting.js";
import { drawSigns, speakSigns } from "./signs.js";
import { span } from "./symbols.js";

/** @import {Cards} from "./cards.js" */
/** @import {Offer} from "../table/card-actions.js" */
/** @import {Spot} from "../types.js" */
/** @typedef {{vacant: string, singer?: string}} Vacancy an empty zone by its name, or a singer's empty stage */

/** @param {Spot | Vacancy} spot */
const keyOf = (spot) =>
  "vacant" in spot ? `/${spot.singer ?? spot.vacant}` : [spot.card, spot.voice, spot.rivals].join("/");

export class Tiles {
  /**
   * @param {Cards} cards
   * @param {(spot: Spot) => void} open
   * @param {(spot: Spot) => Offer[]} offersAt
   */
  constructor(cards, open, offersAt = () => []) {
    this.cards = cards;
    this.open = open;
    this.offersAt = offersAt;
  }

  /**
   * Makes a row show these cards and empty places.
   * @param {HTMLElement} row
   * @param {(Spot | Vacancy)[]} spots
   */
  draw(row, spots) {
    const spare = /** @type {HTMLElement[]} */ ([...row.children]);
    const tiles = spots.map((spot) => {
      const kept = spare.findIndex((tile) => tile.dataset.key === keyOf(spot));
      return kept < 0 ? this.#tileFor(spot) : spare.splice(kept, 1)[0];
    });
    for (const tile of spare) tile.remove();
    for (const [index, spot] of spots.entries()) {
      const tile = tiles[index];
      if (row.children[index] !== tile) row.insertBefore(tile, row.children[index] ?? null);
      if (!("vacant" in spot)) this.#drawState(tile, spot);
    }
  }

  /** @param {Spot | Vacancy} spot */
  #tileFor(spot) {
    const tile = "vacant" in spot ? this.#vacancy(spot) : this.#card(spot);
    tile.dataset.key = keyOf(spot);
    return tile;
  }

  /** @param {Vacancy} vacancy */
  #vacancy({ vacant, singer }) {
    const tile = span(
      "tile vacant",
      span(singer ? "name" : "visually-hidden", vacant),
      span("visually-hidden", _("Empty")),
    );
    if (singer) {
      const { look } = this.cards.pack.singers[singer];
      tile.style.setProperty("--tint", look.colour);
      tile.prepend(silhouette(look));
    }
    return tile;
  }

  /** @param {Spot} spot */
  #card({ card, voice, rivals }) {
    const face = this.cards.face(card, voice, rivals);
    one(".face-top", face).append(span("tag"));
    const tile = make("button", { type: "button", className: "tile" }, face, span("visually-hidden"));
    if (card) tile.dataset.card = card;
    if (rivals) tile.dataset.rivals = "true";
    if (voice !== undefined) tile.dataset.voice = String(voice);
    return tile;
  }

  /**
   * Marks a card as playable, blocked or advised.
   * @param {HTMLElement} tile
   * @param {Spot} spot
   */
  #drawState(tile, spot) {
    const { card, voice, goal, signs = [] } = spot;
    const offers = this.offersAt(spot);
    const playable = offers.filter(({ reason }) => !reason);
    const lit = playable.length > 0;
    const advised = playable.some((offer) => offer.advised);
    const tag = advised ? _("Hint") : (playable.find((offer) => offer.tag)?.tag ?? spot.tag);
    const blocked = spot.place === "hand" && offers.some(({ waits }) => !waits);

    setText(one(".tag", tile), tag ?? "");
    tile.classList.toggle("lit", lit);
    tile.classList.toggle("dim", !lit && Boolean(blocked || spot.spent));
    tile.classList.toggle("advised", advised);
    tile.onclick = () => this.open(spot);
    const facts = card ? this.cards.facts(card, voice) : [];
    const isShort = goal !== undefined && voice !== undefined && voice < goal;
    const aim = isShort && _("Next class at voice {n}", { n: goal });
    const words = [this.cards.name(card), ...facts, aim, speakSigns(signs), tag, lit && _("Can be chosen")];
    const [label, spoken] = [one(".visually-hidden", tile), words.filter(Boolean).join(", ")];
    // The words say all that the face shows, so it changes only when they do.
    if (label.textContent === spoken) return;
    label.textContent = spoken;
    if (!card) return;
    if (voice !== undefined) setText(one(".voice", tile), isShort ? `${voice}/${goal}` : String(voice));
    one(".signs", tile).replaceWith(drawSigns(signs));
    keepFitted(one(".face", tile));
  }
}
