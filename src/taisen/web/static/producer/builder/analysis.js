/** Draws a deck's promotion lines, its cost curve and a sample hand. */

import { make, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { CardDialogs } from "../cards/card-dialogs.js";
import { priceOf } from "../cards/cards.js";
import { formatNumber, span } from "../cards/symbols.js";
import { cards, deckCards, inspected, known, limits, pack } from "./deck.js";

const CLASSES = Array.from({ length: 10 }, (_class, index) => index + 1);
const BAR_COUNT = 7;

const { tiles } = new CardDialogs(cards);
const knownCards = () => deckCards().filter(known);

export function drawAnalysis() {
  const lines = Object.keys(pack.singers).flatMap(promotionLine);
  const gaps = Object.values(inspected.gaps ?? {}).map((gap) => make("p", { className: "note" }, gap));
  const noSingers = make("p", { className: "note" }, _("Add singer cards to see who can be promoted."));
  one("#lines").replaceChildren(...(lines.length ? [...lines, ...gaps] : [noSingers]));
  drawCurve();
  /** @type {HTMLButtonElement} */ (one("#deal")).disabled = knownCards().length === 0;
}

/**
 * Draws a singer's classes from 1 to 10, with the copies that the deck holds of each.
 * @param {string} singer
 */
function promotionLine(singer) {
  const cardsByClass = CLASSES.map((rank) =>
    knownCards().filter((id) => {
      const card = pack.cards[id];
      return card.type === "singer" && card.singer === singer && card.class === rank;
    }),
  );
  if (!cardsByClass.flat().length) return [];
  const items = cardsByClass.map((ids, index) => {
    const unreachable = ids.some((id) => Object.hasOwn(inspected.gaps ?? {}, id));
    const className = unreachable ? "in-deck unreachable" : ids.length ? "in-deck" : "";
    return make("li", { className }, make("b", {}, String(index + 1)), ids.length ? `×${ids.length}` : "");
  });
  const list = make("ol", { className: "promotion-line" }, ...items);
  list.style.setProperty("--tint", pack.singers[singer].look.colour);
  return [make("h4", {}, pack.singers[singer].name), list];
}

/** Draws the cost curve. Each bar spans about half the pack's median price, so that any pack fills them. */
function drawCurve() {
  const prices = Object.values(pack.cards)
    .map(priceOf)
    .toSorted((a, b) => a - b);
  const halfMedian = Math.max(1, (prices[prices.length >> 1] ?? 0) / 2);
  const power = 10 ** Math.floor(Math.log10(halfMedian));
  const width = power * ([5, 2].find((step) => step * power <= halfMedian) ?? 1);
  const heights = Array.from({ length: BAR_COUNT }, () => 0);
  for (const id of knownCards())
    heights[Math.min(BAR_COUNT - 1, Math.floor(priceOf(pack.cards[id]) / width))]++;
  const bars = heights.map((height, index) => {
    const bar = span("bar");
    bar.style.setProperty("--share", String(height / Math.max(1, ...heights)));
    return make(
      "li",
      {},
      make("small", {}, _("{n}+", { n: formatNumber(index * width) })),
      bar,
      make("b", {}, String(height)),
    );
  });
  one("#curve").replaceChildren(...bars);
}

one("#deal").onclick = () => {
  const pile = knownCards();
  const hand = Array.from({ length: Math.min(limits.hand, pile.length) }, () =>
    pile.splice(Math.floor(Math.random() * pile.length), 1),
  );
  tiles.draw(
    one("#hand"),
    hand.map(([card]) => ({ place: "pile", card })),
  );
};
