/** The deck that is being built, and the pack that its cards come from. */

import { make } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { change, descriptions, design } from "../../workshop/editor.js";
import { Cards } from "../cards/cards.js";

/** @import {Design} from "../../workshop/types.js" */
/** @import {Pack} from "../types.js" */

/** @type {Design & {gaps?: Record<string, string>, limits?: {size: number, copies: number, hand: number}}} */
export const inspected = design;

/** @type {Pack} without its pack, a deck is only a list of ids */
export const pack = descriptions[document.documentElement.lang] ?? { singers: {}, cards: {}, decks: {} };
export const cards = new Cards(pack);
export const limits = inspected.limits ?? { size: 0, copies: 0, hand: 0 };

export const deckCards = () => design.deck ?? [];

/** @param {string} id */
export const known = (id) => Object.hasOwn(pack.cards, id);

/** @param {string} id */
export const nameOf = (id) => (known(id) ? cards.name(id) : id);

/** @param {string} id */
export const copies = (id) => deckCards().filter((other) => other === id).length;

/** Lists each card once: those that are not in the pack, then the others in the pack's order. */
export const distinct = () => [
  ...new Set(deckCards().filter((id) => !known(id))),
  ...Object.keys(pack.cards).filter(copies),
];

/**
 * A deck may run over its size for a while, since people add before they cut.
 * @param {string} id
 */
export const hasRoomFor = (id) => copies(id) < limits.copies && deckCards().length < 2 * limits.size;

/** @param {string} id */
export const add = (id) => change({ deck: [...deckCards(), id] });

/** @param {string} id */
export const remove = (id) => change({ deck: deckCards().toSpliced(deckCards().indexOf(id), 1) });

/**
 * Makes the button that adds or removes one copy of a card.
 * @param {string} id
 * @param {"+" | "−"} sign
 */
export function stepper(id, sign) {
  const card = nameOf(id);
  const [ariaLabel, step] =
    sign === "+" ? [_("Add {card}", { card }), add] : [_("Remove {card}", { card }), remove];
  return make("button", { className: "step", ariaLabel, onclick: () => step(id) }, sign);
}
