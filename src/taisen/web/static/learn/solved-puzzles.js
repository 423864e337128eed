/** The puzzles that this browser has solved. */

import { loadSetting, saveSetting } from "../site/storage.js";

/**
 * @param {string} game
 * @returns {Set<number>}
 */
export const solvedIn = (game) => new Set(loadSetting(`${game}.solved`, []));

/**
 * @param {string} game
 * @param {number} number
 */
export const markSolved = (game, number) => saveSetting(`${game}.solved`, [...solvedIn(game).add(number)]);
