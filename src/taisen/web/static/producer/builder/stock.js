/** Lists the pack's cards, which the player can search, filter and add to the deck. */

import { make, one, setText } from "../../site/dom.js";
import { descriptions, mine } from "../../workshop/editor.js";
import { familyOf } from "../cards/cards.js";
import { copies, hasRoomFor, pack, stepper } from "./deck.js";
import { lazyCard } from "./lazy-card.js";
import { drawPortraits } from "./portraits.js";

/** @import {Tiles} from "../cards/tiles.js" */
/** @import {Card, Pack} from "../types.js" */

/** @type {HTMLFormElement} */
const filters = one("#filters");
const scroller = one(".stock");

/**
 * Removes the differences that a search ignores: letter case, character width, and katakana against hiragana.
 * @param {string} words
 */
const normalize = (words) =>
  words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/**
 * Returns all the text on a card, in every language.
 * @param {string} id
 */
function searchText(id) {
  const printed = /** @type {Pack[]} */ (Object.values(descriptions)).flatMap(({ cards, singers }) => {
    const card = cards[id];
    return [
      card.name,
      card.type === "singer" ? singers[card.singer].name : "",
      ...card.text.flatMap(({ lines }) => lines),
    ];
  });
  return normalize([id, ...printed].join("\n"));
}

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
      return { id, words: searchText(id), filterValues: filterValuesOf(card), element, less, count, more };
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
    const searchTerms = normalize(String(words)).split(/\s+/);
    const wanted = Object.values(chosen).map(String);
    for (const { id, words, filterValues, less, count, more, element } of this.items) {
      const matches =
        searchTerms.every((word) => words.includes(word)) &&
        wanted.every((value) => filterValues.includes(value));
      element.toggleAttribute("hidden", mine ? !matches : !copies(id));
      element.classList.toggle("in-deck", copies(id) > 0);
      setText(count, `${mine ? "" : "×"}${copies(id)}`);
      less.toggleAttribute("disabled", !copies(id));
      more.toggleAttribute("disabled", !hasRoomFor(id));
    }
    one("#no-cards").hidden = this.items.some(({ element }) => !element.hidden);
  }
}
