/** Draws a card for paper, with all of its text. */

import { make, one } from "../../site/dom.js";
import { span } from "../cards/symbols.js";

/** @import {Cards} from "../cards/cards.js" */

/** Each step makes the text this much smaller. */
const SHRINK = 0.93;
/** Enough steps for the longest text that a pack may hold. */
const MAX_STEPS = 25;

/** @type {(cards: Cards, id: string, options: {pictured: boolean}) => HTMLElement} */
export function paperCard(cards, id, { pictured }) {
  const card = cards.pack.cards[id];
  const singer = card.type === "singer" ? [cards.pack.singers[card.singer].name] : [];
  const content = span(
    "content",
    make("strong", {}, card.name),
    span("numbers", ...[...singer, ...cards.facts(id)].map((fact) => span("", fact))),
    pictured ? cards.picture(id) : "",
    cards.text(id),
    cards.footnotes(id),
  );
  const face = span(`paper-card ${card.type}`, content);
  face.style.setProperty("--tint", cards.tint(id));
  return face;
}

/** @type {(cards: Cards, options: {pictured: boolean}) => HTMLElement} */
export const paperBack = (cards, { pictured }) =>
  span("paper-card back", pictured ? cards.picture(null) : span("content", cards.pack.name));

/** @param {HTMLElement} face */
function overflows(face) {
  const content = one(".content", face);
  return content.scrollHeight > content.clientHeight;
}

/**
 * Shrinks each card's text until it fits. All cards take each step together, so the page is laid out once a step.
 * @param {HTMLElement[]} faces
 */
export function fitText(faces) {
  let tooLong = faces.filter(overflows);
  for (let step = 1; tooLong.length && step <= MAX_STEPS; step++) {
    for (const face of tooLong) face.style.setProperty("--scale", String(SHRINK ** step));
    tooLong = tooLong.filter(overflows);
  }
}
