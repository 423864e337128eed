/** Shows how the pieces on the board would grow, at any generation. */

import { one, setText } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";

/** @import {Board} from "../board/board.js" */
/** @import {Position} from "./tree.js" */

const GENERATION_MS = 450;

export class GrowthSlider {
  /** @type {HTMLInputElement} */
  #slider = one("#generation");
  /** @type {Position | undefined} */
  #position;
  #timer = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.#slider.addEventListener("input", () => this.#draw(this.#slider.valueAsNumber));
    one("#grow").addEventListener("click", () => this.play());
  }

  /**
   * Draws a position's pieces, either as they were placed or with the land that they end up with.
   * @param {Position} position
   * @param {boolean} grown
   */
  show(position, grown) {
    const last = position.generations.length - 1;
    this.#position = position;
    this.#slider.max = String(last);
    this.#draw(grown ? last : 0);
  }

  /** Lets the pieces grow from the start. */
  play() {
    this.#draw(0);
    this.#growLater(1);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} generation */
  #draw(generation) {
    if (!this.#position) return;
    const { generations, view } = this.#position;
    this.stop();
    this.board.draw(generations[0], view.pieces);
    if (generation) this.board.draw(generations[generation], view.pieces, true);
    this.#label(generation);
  }

  /** @param {number} generation */
  #growLater(generation) {
    const rows = this.#position?.generations[generation];
    if (!rows) return;
    const grow = () => {
      for (const cell of this.board.cells.values()) {
        const mark = rows[cell.y][cell.x];
        if (mark !== ".") this.board.grow(cell, mark, [".", mark].includes(cell.mark) ? "spread" : "capture");
      }
      this.#label(generation);
      this.#growLater(generation + 1);
    };
    this.#timer = setTimeout(grow, GENERATION_MS);
  }

  /** @param {number} generation */
  #label(generation) {
    const [red, blue] = this.board.count();
    this.#slider.valueAsNumber = generation;
    setText(one("#grown"), _("Red {red}, Blue {blue}", { red, blue }));
  }
}
