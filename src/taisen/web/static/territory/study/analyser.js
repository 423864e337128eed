/** Has the server analyse the position on the board, one step after another, for as long as somebody watches. */

import { ask } from "./page-data.js";

/** @import {Node} from "./tree.js" */
/**
 * Values are Red's cells minus Blue's, without komi.
 * @typedef {object} Analysis
 * @property {Record<string, number>} values
 * @property {string[]} exact the moves whose values are those of perfect play
 * @property {number} value
 * @property {boolean} proven whether `value` is that of perfect play
 * @property {string[]} line
 * @property {number} depth
 * @property {number} steps
 * @property {boolean} finished whether the server will look no deeper
 */

/** Positions that are only stepped past are not analysed. */
const SETTLE_MS = 120;

export class Analyser {
  #running = new AbortController();
  /** Why the analysis has stopped short, if it has. */
  failure = "";

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {Node | null} node the position to deepen, or null to stop */
  async follow(node) {
    this.#running.abort();
    this.#running = new AbortController();
    this.failure = "";
    const { signal } = this.#running;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    while (node && !node.analysis?.finished && !signal.aborted && !this.failure) {
      const steps = node.analysis?.steps ?? 0;
      try {
        const analysis = await ask("analyses", { moves: node.moves, steps }, signal);
        // Another node of the site may not have got as far.
        if (analysis.steps > steps) node.analysis = analysis;
      } catch (error) {
        if (!signal.aborted) this.failure = /** @type {Error} */ (error).message;
      }
      this.onChange();
    }
  }
}
