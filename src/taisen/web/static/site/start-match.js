/** Starts a match: against the computer, at one screen, with a friend, or by quick match. */

import { call, visit } from "./api.js";
import { beginSearch } from "./queue.js";
import { loadSetting } from "./storage.js";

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

/** @param {string} game */
export const lastLevel = (game) => loadSetting(`${game}.level`, "easy");

/**
 * Returns the deck that was chosen last for the built-in pack, or undefined (for the default deck) if it cannot be
 * played with that pack.
 * @param {string} game
 * @returns {Promise<unknown>}
 */
export async function lastDeck(game) {
  /** @type {{starter?: string, design?: string}} */
  const { starter, design } = loadSetting(`${game}.deck`, {});
  if (!starter && !design) return undefined;
  const { cards, decks } = await call("GET", `games/${game}`);
  if (starter) return starter in decks ? starter : undefined;
  const saved = await call("GET", `designs/${design}`).catch(() => null);
  // The deck may have been moved to another pack since.
  const fits = saved && !saved.faults.length && saved.deck.every((/** @type {string} */ id) => id in cards);
  return fits ? saved.deck : undefined;
}

/** @param {Plan} plan */
export async function start({ game, way, options, level, side = 0, decks = {}, clock, legs }) {
  const mine = decks.mine ?? (options?.pack ? undefined : await lastDeck(game));
  if (way === "quick") {
    beginSearch({ game, deck: mine });
    return visit(`quick/${game}`);
  }
  const rival = { computer: `bot:${level ?? lastLevel(game)}`, screen: "me", friend: "open" }[way];
  /** @type {<T>(mine: T, theirs: T) => T[]} */
  const inSeatOrder = (mine, theirs) => (side === 1 ? [theirs, mine] : [mine, theirs]);
  const { id } = await call("POST", "matches", {
    game,
    options,
    seats: inSeatOrder("me", rival),
    decks: inSeatOrder(mine, decks.theirs),
    lot: side === null,
    clock,
    legs,
  });
  visit(`m/${id}`);
}
