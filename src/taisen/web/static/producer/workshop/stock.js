/** The pack's cards, to search and to add from. */

import { make, one } from "../../site/dom.js";
import { descriptions, mine } from "../../workshop/editor.js";
import { Tiles } from "../tiles.js";
import { cards, copies, hasRoomFor, pack, stepper } from "./deck.js";

/** @import {Pack, Spot} from "../types.js" */

/** @type {HTMLFormElement} */
const filters = one("#filters");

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

export class Stock {
  /** @param {(spot: Spot) => void} open */
  constructor(open) {
    const tiles = new Tiles(cards, open, () => []);
    this.items = Object.keys(pack.cards).map((id) => {
      const [element, less, count, more] = [make("li"), stepper(id, "−"), make("b"), stepper(id, "+")];
      less.hidden = more.hidden = !mine;
      tiles.lay(element, [{ place: "pile", card: id }]);
      element.append(less, count, more);
      return { id, words: wordsOn(id), element, less, count, more };
    });
    one("#stock").append(...this.items.map(({ element }) => element));
    filters.oninput = () => this.draw();
    filters.onsubmit = (event) => event.preventDefault();
  }

  draw() {
    const { words, ...traits } = Object.fromEntries(new FormData(filters));
    const sought = folded(String(words)).split(/\s+/);
    for (const { id, words, less, count, more, element } of this.items) {
      /** @type {Record<string, unknown>} */
      const card = pack.cards[id];
      const matches =
        sought.every((word) => words.includes(word)) &&
        Object.entries(traits).every(([trait, wanted]) => !wanted || String(card[trait]) === wanted);
      element.hidden = mine ? !matches : !copies(id);
      element.classList.toggle("held", copies(id) > 0);
      count.textContent = `${mine ? "" : "×"}${copies(id)}`;
      less.disabled = !copies(id);
      more.disabled = !hasRoomFor(id);
    }
    one("#no-stock").hidden = this.items.some(({ element }) => !element.hidden);
  }
}
