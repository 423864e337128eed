/** Draws the deck's list of cards. Rows are kept between drawings, so that no touch or focus is lost. */

import { all, make, one, setText } from "../../site/dom.js";
import { mine } from "../../workshop/editor.js";
import { priceOf } from "../cards/cards.js";
import { formatNumber, span } from "../cards/symbols.js";
import {
  cards,
  copies,
  deckCards,
  distinct,
  hasRoomFor,
  known,
  limits,
  nameOf,
  pack,
  stepper,
} from "./deck.js";

/** @import {CardDialogs} from "../cards/card-dialogs.js" */

/** @param {string} id */
const typeOf = (id) => (known(id) ? pack.cards[id].type : "unknown");

/** @param {CardDialogs} sheets */
export function drawList(sheets) {
  for (const group of all("#deck [data-type]")) {
    /** @param {string} id */
    const belongs = (id) => typeOf(id) === group.dataset.type;
    const size = deckCards().filter(belongs).length;
    group.toggleAttribute("hidden", size === 0);
    setText(one("h2 b", group), String(size));
    drawRows(one("ul", group), distinct().filter(belongs), sheets);
  }
  one("#no-deck").hidden = deckCards().length > 0;
}

/**
 * @param {HTMLElement} list
 * @param {string[]} ids
 * @param {CardDialogs} sheets
 */
function drawRows(list, ids, sheets) {
  const rows = new Map(all("li", list).map((row) => [row.dataset.card ?? "", row]));
  for (const [id, row] of rows) if (!ids.includes(id)) row.remove();
  for (const [index, id] of ids.entries()) {
    const row = rows.get(id) ?? list.insertBefore(rowFor(id, sheets), list.children[index] ?? null);
    setText(one(":scope > b", row), `${mine ? "" : "×"}${copies(id)}`);
    row.classList.toggle("faulty", !known(id) || copies(id) > limits.copies);
    all(".step", row)[1]?.toggleAttribute("disabled", !known(id) || !hasRoomFor(id));
  }
}

/**
 * @param {string} id
 * @param {CardDialogs} sheets
 */
function rowFor(id, sheets) {
  const name = span("name", nameOf(id));
  const onclick = () => sheets.openCard({ place: "pile", card: id });
  const entry = make("button", { className: "entry", disabled: !known(id), onclick }, name);
  const row = make(
    "li",
    {},
    entry,
    ...(mine ? [stepper(id, "−"), make("b"), stepper(id, "+")] : [make("b")]),
  );
  row.dataset.card = id;
  if (known(id)) {
    const card = pack.cards[id];
    entry.prepend(span("card-type", card.type === "singer" ? String(card.class) : ""));
    name.append(span("price", formatNumber(priceOf(card))));
    row.style.setProperty("--tint", cards.tint(id));
  }
  return row;
}
