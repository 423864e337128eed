/** The choice of a deck: its star's portrait, and a look at its cards. */

import { all, one } from "../site/dom.js";
import { Cards } from "./cards.js";
import { counted, Sheets } from "./sheets.js";

/** @import {Pack} from "./types.js" */

/** @type {Pack} */
const pack = JSON.parse(one("#setting").textContent ?? "").description;
const cards = new Cards(pack);
const sheets = new Sheets(cards);

/**
 * The highest card of the singer whom the deck holds most of.
 * @param {Record<string, number>} counts
 */
function starOf(counts) {
  const singers = Object.entries(counts).flatMap(([id, count]) => {
    const card = pack.cards[id];
    return card.type === "singer" ? Array.from({ length: count }, () => ({ id, ...card })) : [];
  });
  /** @param {{singer: string}} card */
  const share = ({ singer }) => singers.filter((other) => other.singer === singer).length;
  return singers.toSorted((a, b) => share(b) - share(a) || b.class - a.class)[0]?.id ?? null;
}

for (const choice of all("[data-deck]")) {
  const deck = pack.decks[choice.dataset.deck ?? ""];
  one(".picture", choice).replaceWith(cards.picture(starOf(deck.cards)));
  one("button", choice).onclick = () => sheets.openPile(deck.name, counted(cards, deck.cards), deck.about);
}
