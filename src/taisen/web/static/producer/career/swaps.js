/** Compares two decks. */

import { _ } from "../../site/i18n.js";
import { countsOf } from "../cards/counts.js";
import { cards } from "./page.js";

/**
 * Returns the cards that are left when one copy is taken away for each of the others.
 * @param {string[]} list
 * @param {string[]} others
 */
export function without(list, others) {
  const toTake = countsOf(others);
  return list.filter((card) => !(toTake[card]-- > 0));
}

/** @param {string[]} list */
const named = (list) =>
  new Intl.ListFormat(document.documentElement.lang, { type: "unit", style: "short" }).format(
    Object.entries(countsOf(list)).map(([card, count]) => `${cards.name(card)}\u00a0×${count}`),
  );

/**
 * Says in a line each which cards have come into a deck, and which have left it.
 * @param {string[]} before
 * @param {string[]} after
 */
export function describeSwaps(before, after) {
  const [added, removed] = [without(after, before), without(before, after)];
  const lines = [
    added.length && _("In: {cards}", { cards: named(added) }),
    removed.length && _("Out: {cards}", { cards: named(removed) }),
  ];
  return lines.filter(Boolean).join("\n");
}
