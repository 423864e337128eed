/** Starting a match, in any of the four ways. */

import { call, visit } from "./api.js";
import { recall } from "./memory.js";
import { wishFor } from "./queue.js";

/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {"computer" | "screen" | "friend" | "quick"} way
 * @property {Record<string, unknown>} [options]
 * @property {string} [level]
 * @property {0 | 1 | null} [side] my seat, or null to draw it by lot
 * @property {{mine?: unknown, theirs?: unknown}} [decks]
 * @property {object | null} [clock]
 * @property {1 | 2} [legs]
 */

/** @param {Plan} plan */
export async function start({ game, way, options, level, side = 0, decks = {}, clock, legs }) {
  if (way === "quick") {
    wishFor({ game, deck: decks.mine });
    return visit(`quick/${game}`);
  }
  const rival = { computer: `bot:${level ?? recall(`${game}.level`, "easy")}`, screen: "me", friend: "open" }[
    way
  ];
  /** @type {<T>(mine: T, theirs: T) => T[]} */
  const seated = (mine, theirs) => (side === 1 ? [theirs, mine] : [mine, theirs]);
  const { id } = await call("POST", "matches", {
    game,
    options,
    seats: seated("me", rival),
    decks: seated(decks.mine, decks.theirs),
    lot: side === null,
    clock,
    legs,
  });
  visit(`m/${id}`);
}
