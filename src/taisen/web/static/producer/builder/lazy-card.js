/** Makes a list item for a card, and draws the card only once it comes near the screen. */

import { make } from "../../site/dom.js";
import { span } from "../cards/symbols.js";

/** @import {Tiles} from "../cards/tiles.js" */

/**
 * @param {Element | Document} scroller what the list scrolls in
 * @param {Tiles} tiles
 * @param {string} card
 * @param {Node[]} below
 */
export function lazyCard(scroller, tiles, card, ...below) {
  const holder = span("card-holder with-text", span("visually-hidden", tiles.cards.name(card)));
  const item = make("li", { className: "slot" }, holder, ...below);
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      tiles.draw(holder, [{ place: "pile", card }]);
    },
    { root: scroller, rootMargin: "50%" },
  );
  observer.observe(item);
  return item;
}
