/** Shows a turn's automatic effects as one movement: their cards pulse, and what they earn flies to its counter. */

import { make, one, reducedMotion } from "../../../site/dom.js";
import { PULSE, restartAnimation } from "./motion.js";

/** @import {Side} from "../side.js" */
/** @import {GameEvent} from "../../types.js" */

const FLIGHT_MS = 700;

/**
 * Splits a move's events into its own, and those of the turn that it began.
 * @param {GameEvent[]} events
 */
export function splitAtTurn(events) {
  const start = events.findLastIndex(({ type }) => type === "turn");
  return start < 0 ? [events, []] : [events.slice(0, start), events.slice(start)];
}

/**
 * @param {GameEvent[]} events those with which a turn began
 * @param {Side[]} sides
 */
export function animateTurnEffects(events, sides) {
  if (reducedMotion.matches) return;
  /** @type {Element | undefined} */
  let source;
  for (const { type, seat, singer, zone, amount } of events) {
    const side = sides[sides[0].seat === seat ? 0 : 1];
    if (type === "each_turn") {
      source = zone ? side.zones.children[zone - 1] : side.stage(singer);
      restartAnimation(source, PULSE, FLIGHT_MS);
    }
    if (source && (type === "funds" || type === "popularity")) {
      const counter = side[type].digits;
      if (amount > 0) fly(type, source, counter);
      else fly(type, counter, source);
    }
  }
}

/** @type {(counter: string, from: Element, to: Element) => void} */
function fly(counter, from, to) {
  const [start, end] = [from, to].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${x + width / 2}px ${y + height / 2}px`;
  });
  const mark = make("span", { className: "flying-mark" });
  mark.dataset.counter = counter;
  one(".producer-table").append(mark);
  const keyframes = {
    translate: [start, start, end],
    scale: [0, 1.3, 0.7],
    offset: [0, 0.3, 1],
    easing: "ease-in",
  };
  mark.animate(keyframes, FLIGHT_MS).onfinish = () => mark.remove();
}
