/** What a deck is like: its promotion lines, its costs and a hand from it. */

import { make, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { Sheets } from "../cards/card-dialogs.js";
import { priceOf } from "../cards/cards.js";
import { figure, span } from "../cards/symbols.js";
import { cards, held, judged, known, limits, pack } from "./deck.js";

const CLASSES = Array.from({ length: 10 }, (_class, index) => index + 1);
const BARS = 7;

const { tiles } = new Sheets(cards);
const playable = () => held().filter(known);

export function drawAnalysis() {
  const lines = Object.keys(pack.singers).flatMap(line);
  const gaps = Object.values(judged.gaps ?? {}).map((gap) => make("p", { className: "note" }, gap));
  const nobody = make("p", { className: "note" }, _("Add singer cards to see who can be promoted."));
  one("#lines").replaceChildren(...(lines.length ? [...lines, ...gaps] : [nobody]));
  drawCurve();
  /** @type {HTMLButtonElement} */ (one("#deal")).disabled = playable().length === 0;
}

/**
 * A singer's classes from 1 to 10, with the copies that the deck holds of each.
 * @param {string} singer
 */
function line(singer) {
  const steps = CLASSES.map((rank) =>
    playable().filter((id) => {
      const card = pack.cards[id];
      return card.type === "singer" && card.singer === singer && card.class === rank;
    }),
  );
  if (!steps.flat().length) return [];
  const rungs = steps.map((ids, index) => {
    const cutOff = ids.some((id) => Object.hasOwn(judged.gaps ?? {}, id));
    const className = cutOff ? "held cut-off" : ids.length ? "held" : "";
    return make("li", { className }, make("b", {}, String(index + 1)), ids.length ? `×${ids.length}` : "");
  });
  const ladder = make("ol", { className: "ladder" }, ...rungs);
  ladder.style.setProperty("--tint", pack.singers[singer].look.colour);
  return [make("h4", {}, pack.singers[singer].name), ladder];
}

/** The bars are as wide as the pack's middling card needs, so that any pack's prices spread over them. */
function drawCurve() {
  const prices = Object.values(pack.cards)
    .map(priceOf)
    .toSorted((a, b) => a - b);
  const rough = Math.max(1, (prices[prices.length >> 1] ?? 0) / 2);
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = power * ([5, 2].find((step) => step * power <= rough) ?? 1);
  const heights = Array.from({ length: BARS }, () => 0);
  for (const id of playable()) heights[Math.min(BARS - 1, Math.floor(priceOf(pack.cards[id]) / width))]++;
  const bars = heights.map((height, index) => {
    const bar = span("bar");
    bar.style.setProperty("--share", String(height / Math.max(1, ...heights)));
    return make(
      "li",
      {},
      make("small", {}, _("{n}+", { n: figure(index * width) })),
      bar,
      make("b", {}, String(height)),
    );
  });
  one("#curve").replaceChildren(...bars);
}

one("#deal").onclick = () => {
  const pile = playable();
  const hand = Array.from({ length: Math.min(limits.hand, pile.length) }, () =>
    pile.splice(Math.floor(Math.random() * pile.length), 1),
  );
  tiles.lay(
    one("#hand"),
    hand.map(([card]) => ({ place: "pile", card })),
  );
};
