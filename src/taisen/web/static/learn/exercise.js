/** Shows a lesson or a puzzle: a game's table with a coach above it, and no match on the server. */

import { drawOutcome } from "../match/result.js";
import { ScenePlayer } from "../match/scene-player.js";
import { animate, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/** @import {Details, Scene} from "../match/types.js" */
/** @typedef {Pick<Scene, "n" | "seat" | "to_move" | "view" | "log" | "legal" | "why" | "outcome"> & {caption?: string}} Position */

export const pageData = JSON.parse(one("#page-data").textContent ?? "");

/**
 * Shows the coach's next words.
 * @param {string} caption
 */
export function say(caption) {
  if (one("#coach").textContent !== caption)
    animate(one("#coach"), { opacity: [0, 1], translate: ["0 6px", "0 0"] }, 300);
  setText(one("#coach"), caption);
}

export class Exercise {
  /** @type {Position | undefined} */
  #last;

  /**
   * @param {"lesson" | "puzzle"} kind
   * @param {{play: (move: string) => void, end: (won: boolean) => void}} listener `end` is called when the result appears
   */
  constructor(kind, { play, end }) {
    this.kind = kind;
    this.scenePlayer = new ScenePlayer(pageData.game, {
      description: pageData.description,
      play,
      act() {}, // its scenes allow no action but moving
      onScene: (/** @type {Position} */ { caption }) => caption && say(caption),
      showResult: (seen, detail = "") => {
        const scene = this.scenePlayer.shown;
        const justEnded = seen && one("#result").hidden;
        drawOutcome(scene, seen, detail);
        if (!justEnded) return;
        end(scene.outcome?.winner === scene.seat);
        one(".result-actions > :not([hidden])").focus();
      },
    });
  }

  /** @param {Position} position */
  show(position) {
    const fresh = this.#last ? position.log.slice(this.#last.log.length) : [];
    this.#last = position;
    const match = this.#details(position);
    this.scenePlayer.show({ ...position, fresh, match, can: [], open: false, exercise: this.kind });
  }

  /**
   * @param {Position} position
   * @returns {Details}
   */
  #details({ seat, outcome }) {
    const blankPlayer = {
      id: null,
      name: null,
      bot: null,
      program: false,
      rating: null,
      rating_change: null,
      rematch: false,
    };
    const learner = { ...blankPlayer, name: _("Challenger") };
    const rival = { ...blankPlayer, bot: this.kind === "lesson" ? "easy" : "master" };
    const players = seat ? [rival, learner] : [learner, rival];
    return {
      id: "",
      mode: "computer",
      rated: false,
      legs: 1,
      players,
      carried: null,
      verdict: outcome,
      next: null,
    };
  }
}
