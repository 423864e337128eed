/** The moves that the table makes for a player: the rest of a turn, and passes. */

import { _ } from "../../site/i18n.js";

/** @import {Pack, Scene} from "../types.js" */
/** @typedef {{move: string, delay: number, prompt: string}} AutoMove */

/** An automatic pass always takes this long, so that its speed says nothing of the cards. */
const PASS_DELAY_MS = 700;
/** Long enough to see what each ability did. */
const ABILITY_DELAY_MS = 350;

export class AutoMoves {
  /** The number of the turn that the player has asked to end. */
  #endingTurn = 0;
  /** For each seat, the number of the turn in which it passes every window. */
  #passingTurns = [0, 0];

  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
  }

  /**
   * Returns the legal uses of abilities that cost nothing and can only help.
   * @param {Scene} scene
   */
  freeAbilities({ view, legal }) {
    return Object.entries(view.players[view.active].stages)
      .filter(([, { card }]) => this.pack.cards[card].ability?.harmless)
      .map(([singer]) => `use ${singer}`)
      .filter((move) => legal.includes(move));
  }

  /**
   * Begins to use the free abilities and end the turn.
   * @param {Scene} scene
   * @returns {string} the first move to send
   */
  startEndingTurn(scene) {
    this.#endingTurn = scene.view.turn;
    return this.freeAbilities(scene)[0] ?? "end";
  }

  /** @param {Scene} scene */
  isEndingTurn({ view }) {
    return this.#endingTurn === view.turn;
  }

  /**
   * Returns whether a player who makes this move has finished for now, and may hand over a shared screen.
   * @param {Scene} scene
   * @param {string} move
   */
  isLastMove(scene, move) {
    return /^(end|pass|discard)\b/.test(move) || (scene.legal.includes("end") && this.isEndingTurn(scene));
  }

  /** @param {Scene} scene */
  passForTheTurn({ view, seat }) {
    if (seat !== null) this.#passingTurns[seat] = view.turn;
  }

  /**
   * Returns the move that the table should make for the player in this scene, if any.
   * @param {Scene} scene
   * @returns {AutoMove | null}
   */
  due(scene) {
    const { view, legal, seat, match } = scene;
    if (seat === null) return null;
    if (legal.includes("end") && this.isEndingTurn(scene)) {
      return { move: this.startEndingTurn(scene), delay: ABILITY_DELAY_MS, prompt: _("Ending the turn…") };
    }
    if (!legal.includes("pass")) return null;
    const pass = { move: "pass", prompt: _("Passing…") };
    if (this.#passingTurns[seat] === view.turn) return { ...pass, delay: PASS_DELAY_MS };
    // Only the computer learns nothing from a pass that comes at once.
    return match.mode === "computer" && legal.length === 1 ? { ...pass, delay: 0 } : null;
  }
}
