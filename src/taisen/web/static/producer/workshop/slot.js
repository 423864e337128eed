/** A place for a card in a long list. The card is drawn only once it comes near the screen. */

import { make } from "../../site/dom.js";
import { span } from "../marks.js";

/** @import {Tiles} from "../tiles.js" */

/**
 * @param {Tiles} tiles
 * @param {string} card
 * @param {Node[]} below
 */
export function slot(tiles, card, ...below) {
  const place = span("place legible", span("unseen", tiles.cards.name(card)));
  const item = make("li", { className: "slot" }, place, ...below);
  item.addEventListener("contentvisibilityautostatechange", (event) => {
    if (!(/** @type {ContentVisibilityAutoStateChangeEvent} */ (event).skipped))
      tiles.lay(place, [{ place: "pile", card }]);
  });
  return item;
}
