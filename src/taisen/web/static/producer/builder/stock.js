/** Lists the pack's cards, which the player can search, filter and add to the deck. */

import { make, one, setText } from "../../site/dom.js";
import { descriptions, mine } from "../../workshop/editor.js";
import { familyOf } from "../cards/cards.js";
import { matchesSearch, searchText } from "../cards/search.js";
import { copies, hasRoomFor, pack, stepper } from "./deck.js";
import { lazyCard } from "./lazy-card.js";
import { drawPortraits } from "./portraits.js";

/** @import {Tiles} from "../cards/tiles.js" */
/** @import {Card} from "../types.js" */

/** @type {HTMLFormElement} */
const filters = one("#filters");
const scroller = one(".stock");

/**
 * Lists the filter values that a card matches.
 * @param {Card} card
 */
const filterValuesOf = (card) => [
  "",
  familyOf(card),
  ...(card.type === "singer" ? ["singer", String(card.class)] : []),
];

export class CardPool {
  /** @param {Tiles} tiles */
  constructor(tiles) {
    this.items = Object.entries(pack.cards).map(([id, card]) => {
      const [less, count, more] = [stepper(id, "−"), make("b"), stepper(id, "+")];
      const element = lazyCard(scroller, tiles, id, ...(mine ? [less, count, more] : [count]));
      const text = searchText(id, Object.values(descriptions));
      return { id, text, filterValues: filterValuesOf(card), element, less, count, more };
    });
    one("#stock").append(...this.items.map(({ element }) => element));
    drawPortraits(pack);
    filters.oninput = () => {
      this.draw();
      scroller.scrollTop = 0;
    };
    filters.onsubmit = (event) => event.preventDefault();
  }

  draw() {
    const { words, ...chosen } = Object.fromEntries(new FormData(filters));
    const wanted = Object.values(chosen).map(String);
    for (const { id, text, filterValues, less, count, more, element } of this.items) {
      const matches =
        matchesSearch(text, String(words)) && wanted.every((value) => filterValues.includes(value));
      element.toggleAttribute("hidden", mine ? !matches : !copies(id));
      element.classList.toggle("in-deck", copies(id) > 0);
      setText(count, `${mine ? "" : "×"}${copies(id)}`);
      less.toggleAttribute("disabled", !copies(id));
      more.toggleAttribute("disabled", !hasRoomFor(id));
    }
    one("#no-cards").hidden = this.items.some(({ element }) => !element.hidden);
  }
}
