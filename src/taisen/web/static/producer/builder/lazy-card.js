/** A place for a card in a long list. The card is drawn only once it comes near the screen. */

import { make } from "../../site/dom.js";
import { span } from "../cards/symbols.js";

/** @import {Tiles} from "../cards/tiles.js" */

/**
 * @param {Element | Document} scroller what the list scrolls in
 * @param {Tiles} tiles
 * @param {string} card
 * @param {Node[]} below
 */
export function slot(scroller, tiles, card, ...below) {
  const place = span("place legible", span("unseen", tiles.cards.name(card)));
  const item = make("li", { className: "slot" }, place, ...below);
  const watch = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watch.disconnect();
      tiles.lay(place, [{ place: "pile", card }]);
    },
    { root: scroller, rootMargin: "50%" },
  );
  watch.observe(item);
  return item;
}
