/** What the server has told the study board about its game, and the requests and links for a position of it. */

import { call } from "../../site/api.js";
import { one } from "../../site/dom.js";

/**
 * @typedef {object} PageData
 * @property {{options: {field: string, pieces: number, komi: number}, seats: (0 | 1)[]}} description
 * @property {Record<string, string>} query the options that a link must give
 * @property {string[]} moves
 * @property {number} ply how many of the moves are on the board at first
 * @property {string | null} match the finished match that the moves are from
 */

/** @type {PageData} */
export const pageData = JSON.parse(one("#page-data").textContent ?? "");
export const { options, seats } = pageData.description;

/**
 * @param {"positions" | "analyses" | "imports"} route
 * @param {object} body it is sent with the board's options
 * @param {AbortSignal} [signal]
 */
export const ask = (route, body, signal) =>
  call("POST", `study/territory/${route}`, { options, ...body }, { signal });

/**
 * Returns the path that opens a position, from the site's home.
 * @param {string[]} moves
 * @param {Record<string, string>} query
 */
export function linkTo(moves, query = pageData.query) {
  const search = new URLSearchParams(moves.length ? { ...query, moves: moves.join(" ") } : query);
  // A query may hold an @ as it is, which keeps the moves readable.
  return `study/territory?${search}`.replaceAll("%40", "@").replace(/\?$/, "");
}
