/** The pack's cards, to search and to add from. */

import { make, one, write } from "../../site/dom.js";
import { descriptions, mine } from "../../workshop/editor.js";
import { familyOf } from "../cards/cards.js";
import { copies, hasRoomFor, pack, stepper } from "./deck.js";
import { slot } from "./lazy-card.js";
import { drawPortraits } from "./portraits.js";

/** @import {Tiles} from "../cards/tiles.js" */
/** @import {Card, Pack} from "../types.js" */

/** @type {HTMLFormElement} */
const filters = one("#filters");
const scroller = one(".stock");

/**
 * Words without the differences that typing makes: letter case, width, and katakana for hiragana.
 * @param {string} words
 */
const folded = (words) =>
  words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/**
 * All that is printed on a card, in every language.
 * @param {string} id
 */
function wordsOn(id) {
  const printed = /** @type {Pack[]} */ (Object.values(descriptions)).flatMap(({ cards, singers }) => {
    const card = cards[id];
    return [
      card.name,
      card.type === "singer" ? singers[card.singer].name : "",
      ...card.text.flatMap(({ lines }) => lines),
    ];
  });
  return folded([id, ...printed].join("\n"));
}

/**
 * The values of the filters that let a card through.
 * @param {Card} card
 */
const traitsOf = (card) => [
  "",
  familyOf(card),
  ...(card.type === "singer" ? ["singer", String(card.class)] : []),
];

export class Stock {
  /** @param {Tiles} tiles */
  constructor(tiles) {
    this.items = Object.entries(pack.cards).map(([id, card]) => {
      const [less, count, more] = [stepper(id, "−"), make("b"), stepper(id, "+")];
      const element = slot(scroller, tiles, id, ...(mine ? [less, count, more] : [count]));
      return { id, words: wordsOn(id), traits: traitsOf(card), element, less, count, more };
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
    const sought = folded(String(words)).split(/\s+/);
    const wanted = Object.values(chosen).map(String);
    for (const { id, words, traits, less, count, more, element } of this.items) {
      const matches =
        sought.every((word) => words.includes(word)) && wanted.every((trait) => traits.includes(trait));
      element.toggleAttribute("hidden", mine ? !matches : !copies(id));
      element.classList.toggle("held", copies(id) > 0);
      write(count, `${mine ? "" : "×"}${copies(id)}`);
      less.toggleAttribute("disabled", !copies(id));
      more.toggleAttribute("disabled", !hasRoomFor(id));
    }
    one("#no-stock").hidden = this.items.some(({ element }) => !element.hidden);
  }
}
