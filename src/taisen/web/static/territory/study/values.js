/** Draws what each move is worth to the player to move: on the cells for one hand, and on the hands' buttons. */

import { all, make, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { options } from "./page-data.js";

/** @import {Board} from "../board/board.js" */
/** @import {Analysis} from "./analyser.js" */
/** @typedef {{margin: number, exact: boolean}} Value */

/** A move that loses this share of the field against its hand's best one is left unshaded. */
const SHADED_SHARE = 0.25;

/** @param {number} margin */
const signed = (margin) => (margin > 0 ? `+${margin}` : String(margin).replace("-", "−"));

/**
 * @param {HTMLElement} label
 * @param {Value | undefined} value
 * @param {Value | undefined} best
 */
function drawValue(label, value, best) {
  label.dataset.value = value ? signed(value.margin) : "";
  label.classList.toggle("exact", Boolean(value?.exact));
  label.classList.toggle("top", value !== undefined && value.margin === best?.margin);
}

/** @param {Value} value */
function describe({ margin, exact }) {
  return exact
    ? _("exactly {value}", { value: signed(margin) })
    : _("about {value}", { value: signed(margin) });
}

export class Values {
  /** @type {Map<string, Value>} by move, best first */
  #values = new Map();

  /** @param {Board} board */
  constructor(board) {
    this.cells = [...board.cells.values()].map(({ name, element }) => ({
      name,
      element,
      label: element.appendChild(make("b", { className: "value", ariaHidden: "true" })),
    }));
  }

  /**
   * @param {Analysis | undefined} analysis
   * @param {number | null} seat the seat to move
   */
  set(analysis, seat) {
    const exact = new Set(analysis?.exact);
    const values = Object.entries(analysis?.values ?? {}).map(([move, value]) => {
      const margin = seat ? options.komi - value : value - options.komi;
      return /** @type {const} */ ([move, { margin, exact: exact.has(move) }]);
    });
    this.#values = new Map(values.sort(([, a], [, b]) => b.margin - a.margin));
  }

  /** @param {string | null} hand whose values the cells show, or null to clear them */
  drawCells(hand) {
    const [best] = this.#values.values();
    const bestOfHand = this.#bestOf(hand);
    for (const { name, element, label } of this.cells) {
      const value = this.#values.get(`${hand}@${name}`);
      const loss = value && bestOfHand ? bestOfHand.margin - value.margin : Number.POSITIVE_INFINITY;
      drawValue(label, value, best);
      label.style.setProperty(
        "--heat",
        String(Math.max(0, 1 - loss / (SHADED_SHARE * this.cells.length)) ** 2),
      );
      element.setAttribute("aria-description", value ? describe(value) : "");
    }
  }

  /** @param {string | undefined} cell each hand shows its value on this cell or, without one, its best value */
  drawHands(cell) {
    const [best] = this.#values.values();
    for (const button of all("#hands .hand")) {
      const hand = /** @type {HTMLInputElement} */ (one("input", button)).value;
      drawValue(one(".value", button), cell ? this.#values.get(`${hand}@${cell}`) : this.#bestOf(hand), best);
    }
    drawValue(one("#go .value"), this.#values.get("go"), best);
  }

  /** @param {string | null} hand */
  #bestOf(hand) {
    return [...this.#values].find(([move]) => move[0] === hand)?.[1];
  }
}
