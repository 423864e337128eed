/** The puzzles that this browser has solved. */

import { recall, remember } from "../site/storage.js";

/**
 * @param {string} game
 * @returns {Set<number>}
 */
export const solvedIn = (game) => new Set(recall(`${game}.solved`, []));

/**
 * @param {string} game
 * @param {number} number
 */
export const markSolved = (game, number) => remember(`${game}.solved`, [...solvedIn(game).add(number)]);
