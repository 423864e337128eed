/** Shows a stock with its counts, and the deck that is built from it. A deck of the right size is saved at once. */

import { make, one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { loadSetting, saveSetting } from "../../site/storage.js";
import { CardDialogs } from "../cards/card-dialogs.js";
import { countsOf } from "../cards/counts.js";
import { span } from "../cards/symbols.js";
import { lazyCard } from "./lazy-card.js";

/** @import {Cards} from "../cards/cards.js" */

/**
 * @typedef {object} Source
 * @property {Cards} cards
 * @property {Record<string, number>} stock
 * @property {string[]} deck the one that is stored
 * @property {string[]} [newCards] these are marked, and come first
 * @property {string} draftKey an unfinished deck cannot be stored, so the tab keeps it under this key
 * @property {(deck: string[]) => Promise<unknown>} store
 * @property {() => void} [onChange]
 */

export class StockDeck {
  #source;
  #stored;
  #slots;
  /** @type {Promise<void>} requests go one at a time, so that the latest deck is the one that stays */
  #saving = Promise.resolve();
  #failure = "";

  /** @param {Source} source */
  constructor(source) {
    const { cards, stock, deck, draftKey, newCards = [] } = source;
    this.#source = source;
    this.#stored = deck;
    this.deck = loadSetting(draftKey, deck, sessionStorage);
    const { tiles } = new CardDialogs(cards);
    const owned = Object.keys(cards.pack.cards).filter((card) => Object.hasOwn(stock, card));
    this.#slots = [...new Set([...newCards, ...owned])].map((card) => {
      const values = { card: cards.name(card) };
      const less = this.#stepper("−", _("Remove {card}", values), (list) =>
        list.toSpliced(list.indexOf(card), 1),
      );
      const more = this.#stepper("+", _("Add {card}", values), (list) => [...list, card]);
      const count = make("b");
      const element = lazyCard(document, tiles, card, less, count, more);
      if (newCards.includes(card)) element.append(span("badge loud new-card", _("New")));
      return { card, less, count, more, element };
    });
    one("#stock").append(...this.#slots.map(({ element }) => element));
    this.save();
  }

  /** The last deck that was stored. */
  get stored() {
    return this.#stored;
  }

  get isWhole() {
    return this.deck.length === this.#stored.length;
  }

  /** @param {string[]} deck */
  change(deck) {
    this.deck = deck;
    saveSetting(this.#source.draftKey, deck, sessionStorage);
    this.save();
    this.#source.onChange?.();
  }

  /** Stores the deck if it is whole and has changed. A failure is shown, and the draft stays. */
  save() {
    this.#draw();
    this.#saving = this.#saving.then(() => this.#send());
    return this.#saving;
  }

  async #send() {
    const sent = this.deck;
    if (!this.isWhole || sent === this.#stored) return;
    try {
      await this.#source.store(sent);
      [this.#stored, this.#failure] = [sent, ""];
      if (this.deck === sent) saveSetting(this.#source.draftKey, null, sessionStorage);
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
    }
    this.#draw();
  }

  /**
   * @param {string} sign
   * @param {string} ariaLabel
   * @param {(deck: string[]) => string[]} changed returns the deck after a press
   */
  #stepper(sign, ariaLabel, changed) {
    const onclick = () => this.change(changed(this.deck));
    return make("button", { className: "step", ariaLabel, onclick }, sign);
  }

  #draw() {
    const counts = countsOf(this.deck);
    for (const { card, less, count, more, element } of this.#slots) {
      const [copies, owned] = [counts[card] ?? 0, this.#source.stock[card]];
      setText(count, `${copies}/${owned}`);
      less.disabled = !copies;
      more.disabled = copies >= owned;
      element.classList.toggle("in-deck", copies > 0);
      element.classList.toggle("spare", copies < owned);
    }
    setText(one("#size"), `${this.deck.length} / ${this.#stored.length}`);
    setText(one("#deck-status"), this.#status());
  }

  #status() {
    if (!this.isWhole) {
      const size = this.#stored.length;
      return _("Until this has {size} cards, you play with your last complete deck.", { size });
    }
    if (this.deck === this.#stored) return _("Ready to play");
    return this.#failure || _("Saving…");
  }
}
