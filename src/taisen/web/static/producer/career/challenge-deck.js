/** Keeps the deck for the day's challenge in this browser, since it is good for one day only. */

import { loadSetting, saveSetting } from "../../site/storage.js";
import { countsOf } from "../cards/counts.js";

/** @import {Challenge} from "./types.js" */

const KEY = "challenge-deck";

/**
 * Returns the deck that the player has built for this challenge, if there is one.
 * @param {Challenge} challenge
 */
export function builtDeck({ day, stock }) {
  /** @type {{day?: string, deck: string[]}} */
  const { day: builtFor, deck } = loadSetting(KEY, { deck: [] });
  const fits = Object.entries(countsOf(deck)).every(([card, count]) => count <= stock[card]);
  return builtFor === day && fits ? deck : undefined;
}

/**
 * @param {Challenge} challenge
 * @param {string[]} deck
 */
export function keepDeck({ day }, deck) {
  saveSetting(KEY, { day, deck });
}
