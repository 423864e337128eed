/** Dialogs that show a card or a pile. Each is removed when it closes, so that no secret stays in the page. */

import { all, make } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { drawSpokenSigns } from "./signs.js";
import { formatNumber, icon, span } from "./symbols.js";
import { Tiles } from "./tiles.js";

/** @import {Cards} from "./cards.js" */
/** @import {Offer} from "../table/card-actions.js" */
/** @import {Spot} from "../types.js" */

export class CardDialogs {
  /** @type {{spot: Spot, list: HTMLElement, drawn: string} | undefined} the card that was opened last */
  #opened;

  /**
   * @param {Cards} cards
   * @param {(spot: Spot) => Offer[]} offersAt
   * @param {(move: string) => void} choose
   */
  constructor(cards, offersAt = () => [], choose = () => {}) {
    this.cards = cards;
    this.offersAt = offersAt;
    this.choose = choose;
    this.tiles = new Tiles(cards, (spot) => this.openCard(spot), offersAt);
  }

  /** @param {Spot} spot */
  openCard(spot) {
    const list = make("div", { className: "offers" });
    this.#opened = { spot, list, drawn: "" };
    this.refresh();
    const first = all("button:has(.badge)", list)[0] ?? all("button:enabled", list)[0];
    const card = this.cards.enlarged(spot.card, spot.voice, spot.rivals);
    // A singer on stage is opened for her choices, and any other card to be read first.
    const content = spot.place === "stage" && list.children.length ? [list, card] : [card, list];
    openDialog("card-sheet", this.cards.name(spot.card), content, first);
  }

  /**
   * @param {string} title
   * @param {Spot[]} spots
   * @param {string} [note]
   */
  openPile(title, spots, note = "") {
    const pile = make("div", { className: "pile with-text" });
    this.tiles.draw(pile, spots);
    const remark = spots.length ? note : _("There are no cards here.");
    openDialog("pile-sheet", title, remark ? [make("p", { className: "note" }, remark), pile] : [pile]);
  }

  /** Updates the moves that the open card offers. */
  refresh() {
    if (!this.#opened) return;
    const offers = this.offersAt(this.#opened.spot);
    if (this.#opened.drawn === JSON.stringify(offers)) return;
    this.#opened.drawn = JSON.stringify(offers);
    const { list } = this.#opened;
    const [buttons, focused] = [all("button", list), document.activeElement];
    const abilities = offers.filter(({ move }) => move.startsWith("use "));
    const rows = offers.map((offer, index) => {
      // A move keeps its button, so that it can be pressed again and again.
      const button = buttons.find((old) => old.getAttribute("value") === offer.move) ?? make("button");
      // A reason that two offers share is given once, under the last.
      const reason = offer.reason === offers[index + 1]?.reason ? undefined : offer.reason;
      const why = reason ? make("p", { className: "reason" }, reason) : "";
      const className = abilities.length === 3 && abilities.includes(offer) ? "offer abreast" : "offer";
      return make("div", { className }, this.#drawButton(button, offer), why);
    });
    const noted = offers.filter((offer) => offer.note && !offer.reason);
    const note = (noted.find((offer) => offer.risky) ?? noted[0])?.note;
    list.replaceChildren(...rows, ...(note ? [make("p", { className: "note" }, note)] : []));
    buttons.find((button) => button === focused)?.focus();
  }

  close() {
    this.#opened = undefined;
    for (const sheet of /** @type {HTMLDialogElement[]} */ (all(".card-sheet, .pile-sheet")).reverse()) {
      sheet.close();
      sheet.replaceChildren(...all("#toast", sheet));
    }
  }

  /**
   * @param {HTMLElement} button
   * @param {Offer} offer
   */
  #drawButton(button, { move, label, price, left, risky, picture, signs = [], reason, advised }) {
    const rest =
      left === undefined || reason
        ? ""
        : make("small", { className: risky ? "low" : "" }, _("{n} left", { n: formatNumber(left) }));
    button.replaceChildren(
      picture ? this.cards.picture(picture) : "",
      span("label", label, drawSpokenSigns(signs)),
      advised ? span("badge", _("Hint")) : "",
      price === undefined ? "" : span("cost", price ? span("price", formatNumber(price)) : _("Free"), rest),
    );
    return Object.assign(button, {
      className: "button primary",
      value: move,
      disabled: Boolean(reason),
      onclick: () => this.choose(move),
    });
  }
}

/**
 * Returns one spot for each card of a list, in the pack's order.
 * @param {Cards} cards
 * @param {Record<string, number>} counts
 * @returns {Spot[]}
 */
export const spotsFromCounts = (cards, counts) =>
  Object.keys(cards.pack.cards)
    .filter((card) => counts[card] > 0)
    .map((card) => ({ place: "pile", card, tag: `×${counts[card]}` }));

/**
 * Creates a dialog and opens it.
 * @param {string} kind
 * @param {string} title
 * @param {Node[]} content
 * @param {HTMLElement} [focused] what takes the focus, if not the title
 */
function openDialog(kind, title, content, focused) {
  const heading = make("h2", { tabIndex: -1 }, title);
  (focused ?? heading).autofocus = true;
  const close = make("button", { className: "tool", ariaLabel: _("Close") }, icon("close"));
  const sheet = make(
    "dialog",
    { className: `sheet ${kind}`, ariaLabel: title, onclose: () => sheet.remove() },
    make("form", { method: "dialog", className: "sheet-head" }, heading, close),
    make("div", { className: "sheet-body", tabIndex: 0 }, ...content),
  );
  sheet.setAttribute("closedby", "any");
  document.body.append(sheet);
  sheet.showModal();
}
