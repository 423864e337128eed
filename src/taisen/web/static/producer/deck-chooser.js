/** The deck chooser: draws each deck's cover, shows its cards on request, and remembers the choice. */

import { all, one } from "../site/dom.js";
import { loadSetting, saveSetting } from "../site/storage.js";
import { CardDialogs, spotsFromCounts } from "./cards/card-dialogs.js";
import { Cards } from "./cards/cards.js";
import { countsOf } from "./cards/counts.js";

/** @import {Pack} from "./types.js" */

/** @type {Pack} */
const pack = JSON.parse(one("#page-data").textContent ?? "").description;
const cards = new Cards(pack);
const sheets = new CardDialogs(cards);

/** @type {(picture: HTMLElement) => string[]} */
const deckOf = (picture) => JSON.parse(picture.dataset.deck ?? "");

/**
 * Returns the highest card of the singer whom the deck holds most of.
 * @param {string[]} deck
 */
function coverCardOf(deck) {
  const singers = deck.flatMap((id) => {
    const card = pack.cards[id];
    return card?.type === "singer" ? [{ id, ...card }] : [];
  });
  const counts = countsOf(singers.map(({ singer }) => singer));
  return singers.toSorted((a, b) => counts[b.singer] - counts[a.singer] || b.class - a.class)[0]?.id ?? null;
}

for (const choice of all(".deck")) {
  const spots = spotsFromCounts(cards, countsOf(deckOf(one(".picture", choice))));
  const [name, about] = all("strong, small", choice).map(({ textContent }) => textContent ?? "");
  one("button", choice).onclick = () => sheets.openPile(name, spots, about);
}

for (const picture of all("[data-deck]")) picture.replaceWith(cards.picture(coverCardOf(deckOf(picture))));

for (const choice of all("[data-remembered]")) {
  /** @type {HTMLInputElement[]} */
  const radios = all("input", choice);
  const last = radios.find(
    ({ dataset }) => dataset.source === JSON.stringify(loadSetting("producer.deck", null)),
  );
  if (last && !choice.matches("[data-from-link]")) last.checked = true;
  choice.closest("form")?.addEventListener("submit", () => {
    saveSetting("producer.deck", JSON.parse(one(":checked", choice).dataset.source ?? ""));
  });
}
