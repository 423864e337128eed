/** Starts a match: against the computer, at one screen, with a friend, or by quick match. */

import { call, visit } from "./api.js";
import { beginSearch } from "./queue.js";
import { loadSetting, saveSetting } from "./storage.js";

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
 * Returns the deck that was chosen last, or undefined (for the default deck) if it cannot be played.
 * @param {string} game
 * @returns {Promise<unknown>}
 */
export async function lastDeck(game) {
  /** @type {{starter?: string, design?: string}} */
  const { starter, design } = loadSetting(`${game}.deck`, {});
  if (starter) return starter in (await call("GET", `games/${game}`)).decks ? starter : undefined;
  const saved = design && (await call("GET", `designs/${design}`).catch(() => null));
  return saved && !saved.faults.length ? saved.deck : undefined;
}

/** @param {Plan} plan */
export async function start({ game, way, options, level, side = 0, decks = {}, clock, legs }) {
  saveSetting(`${game}.played`, true);
  const mine = decks.mine ?? (await lastDeck(game));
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
