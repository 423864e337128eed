/** What lessons and puzzles share: a table against the computer with no match behind it, and a coach. */

import { drawOutcome } from "../match/result.js";
import { Tabletop } from "../match/tabletop.js";
import { move, one, write } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/** @import {Details, Scene} from "../match/types.js" */
/** @typedef {Pick<Scene, "n" | "seat" | "to_move" | "view" | "log" | "legal" | "why" | "outcome"> & {line?: string}} Position */

export const setting = JSON.parse(one("#setting").textContent ?? "");

/** @param {string} line */
export function say(line) {
  if (one("#coach").textContent !== line)
    move(one("#coach"), { opacity: [0, 1], translate: ["0 6px", "0 0"] }, 300);
  write(one("#coach"), line);
}

export class Exercise {
  /** @type {Position | undefined} */
  #last;

  /**
   * @param {"lesson" | "puzzle"} kind
   * @param {{play: (move: string) => void, end: (won: boolean) => void}} listener `end` comes with the result
   */
  constructor(kind, { play, end }) {
    this.kind = kind;
    this.tabletop = new Tabletop(setting.game, {
      description: setting.description,
      play,
      act() {}, // its scenes allow no action but moving
      onScene: (/** @type {Position} */ { line }) => line && say(line),
      showResult: (seen, detail = "") => {
        const scene = this.tabletop.shown;
        const news = seen && one("#result").hidden;
        drawOutcome(scene, seen, detail);
        if (!news) return;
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
    this.tabletop.show({ ...position, fresh, match, can: [], open: false, exercise: this.kind });
  }

  /**
   * @param {Position} position
   * @returns {Details}
   */
  #details({ seat, outcome }) {
    const nobody = {
      id: null,
      name: null,
      bot: null,
      program: false,
      rating: null,
      rating_change: null,
      rematch: false,
    };
    const learner = { ...nobody, name: _("Challenger") };
    const rival = { ...nobody, bot: this.kind === "lesson" ? "easy" : "master" };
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
