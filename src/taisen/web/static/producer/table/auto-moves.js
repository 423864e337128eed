/** The moves that the table makes for a player: the rest of a turn, and passes. */

import { _ } from "../../site/i18n.js";

/** @import {Pack, Scene} from "../types.js" */
/** @typedef {{move: string, delay: number, words: string}} Chore */

/** A standing pass always takes this long, so that its speed says nothing of the cards. */
const PASS = 700;
/** Long enough to see what each ability did. */
const ABILITY = 350;

export class Chores {
  /** The turn that is being wrapped up. */
  #ending = 0;
  /** By seat, the turn in which it passes every window. */
  #passing = [0, 0];

  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
  }

  /**
   * The legal uses of abilities that cost nothing and can only help.
   * @param {Scene} scene
   */
  freeAbilities({ view, legal }) {
    return Object.entries(view.players[view.active].stages)
      .filter(([, { card }]) => this.pack.cards[card].ability?.harmless)
      .map(([singer]) => `use ${singer}`)
      .filter((move) => legal.includes(move));
  }

  /**
   * Start to use the free abilities and end the turn.
   * @param {Scene} scene
   * @returns {string} the first move of that
   */
  wrapUp(scene) {
    this.#ending = scene.view.turn;
    return this.freeAbilities(scene)[0] ?? "end";
  }

  /**
   * Returns whether a player who makes this move has finished for now, and may hand over a shared screen.
   * @param {Scene} scene
   * @param {string} move
   */
  isLastMove({ view, legal }, move) {
    return /^(end|pass|discard)\b/.test(move) || (legal.includes("end") && this.#ending === view.turn);
  }

  /** @param {Scene} scene */
  passForTheTurn({ view, seat }) {
    if (seat !== null) this.#passing[seat] = view.turn;
  }

  /**
   * @param {Scene} scene
   * @returns {Chore | null}
   */
  due(scene) {
    const { view, legal, seat, match } = scene;
    if (seat === null) return null;
    if (legal.includes("end") && this.#ending === view.turn) {
      return { move: this.wrapUp(scene), delay: ABILITY, words: _("Ending the turn…") };
    }
    if (!legal.includes("pass")) return null;
    const pass = { move: "pass", words: _("Passing…") };
    if (this.#passing[seat] === view.turn) return { ...pass, delay: PASS };
    // Only the computer learns nothing from a pass that comes at once.
    return match.mode === "computer" && legal.length === 1 ? { ...pass, delay: 0 } : null;
  }
}
