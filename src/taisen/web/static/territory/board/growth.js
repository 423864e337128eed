/** Animates the server's generations on the board: in each, first the spreading and then the captures. */

import { sound } from "../../site/sound.js";

/** @import {Board, Cell} from "./board.js" */
/**
 * @typedef {object} Step
 * @property {number} generation
 * @property {"spread" | "capture"} kind
 * @property {{cell: Cell, mark: string}[]} changes nearest to a piece first, so that they ripple outward
 */

const MAX_STEP_MS = 2000;
/** The share of a step's time in which cells change. The rest is a pause. */
const CHANGING_SHARE = 0.65;

/**
 * Splits each generation into a step that spreads and a step that captures.
 * @param {Board} board
 * @param {string[][]} generations
 * @returns {Step[]}
 */
function planSteps(board, generations) {
  const cells = [...board.cells.values()];
  const pieces = cells.filter(({ x, y }) => generations[0][y][x] !== ".");
  /** @param {Cell} cell */
  const distance = (cell) => Math.min(...pieces.map(({ x, y }) => Math.hypot(x - cell.x, y - cell.y)));
  const outward = cells.map((cell) => ({ cell, far: distance(cell) })).sort((a, b) => a.far - b.far);
  return generations.slice(1).flatMap((rows, index) =>
    /** @type {Step["kind"][]} */ (["spread", "capture"])
      .map((kind) => ({
        generation: index + 1,
        kind,
        changes: outward.flatMap(({ cell }) => {
          const [old, mark] = [generations[index][cell.y][cell.x], rows[cell.y][cell.x]];
          return old !== mark && (old === ".") === (kind === "spread") ? [{ cell, mark }] : [];
        }),
      }))
      .filter(({ changes }) => changes.length),
  );
}

export class Growth {
  /** The number of steps played so far, with a fraction for the one under way. */
  #progress = 0;
  #frame = 0;
  #painted = { step: 0, change: 0 };
  #timer = 0;
  begun = false;
  /** The seconds until it starts by itself, if it will. */
  countdown = 0;

  /**
   * @param {Board} board
   * @param {string[][]} generations
   * @param {string[]} pieces the moves that placed them
   * @param {number} duration of the whole growth, in milliseconds
   * @param {() => void} onChange
   */
  constructor(board, generations, pieces, duration, onChange) {
    this.board = board;
    this.steps = planSteps(board, generations);
    this.pace = Math.min(MAX_STEP_MS, duration / this.steps.length);
    this.onChange = onChange;
    this.rewind = () => {
      this.#progress = 0;
      this.#painted = { step: 0, change: 0 };
      board.draw(generations[0], pieces);
    };
    this.rewind();
  }

  get running() {
    return this.#frame !== 0;
  }

  get finished() {
    return this.begun && this.#progress >= this.steps.length;
  }

  /** The step that is under way or was the last. */
  get current() {
    return this.steps.at(Math.max(0, Math.ceil(this.#progress) - 1));
  }

  play() {
    this.#run(this.steps.length);
  }

  /** @param {number} seconds */
  playIn(seconds) {
    this.countdown = seconds;
    if (!seconds) return this.play();
    this.#timer = setTimeout(() => this.playIn(seconds - 1), 1000);
    this.onChange();
  }

  step() {
    this.#run(Math.min(this.steps.length, Math.floor(this.#progress) + 1));
  }

  skip() {
    this.#run(this.steps.length, 0);
  }

  restart() {
    this.rewind();
    this.play();
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = this.countdown = 0;
  }

  /**
   * @param {number} until
   * @param {number} pace the milliseconds that a step takes, or 0 to jump
   */
  #run(until, pace = this.pace) {
    const [from, since] = [this.#progress, performance.now()];
    const tick = () => {
      this.#progress = pace ? Math.min(until, from + (performance.now() - since) / pace) : until;
      this.#paint(pace > 200);
      this.#frame = this.#progress < until ? requestAnimationFrame(tick) : 0;
      this.onChange();
    };
    this.pause();
    this.begun = true;
    if (from === 0) for (const cell of this.#occupiedCells()) this.board.grow(cell, cell.mark, "spread");
    tick();
  }

  #occupiedCells() {
    return [...this.board.cells.values()].filter(({ mark }) => mark !== ".");
  }

  /** @param {boolean} withSound */
  #paint(withSound) {
    const painted = this.#painted;
    while (painted.step < this.#progress) {
      const { kind, changes } = this.steps[painted.step];
      const due = Math.ceil(changes.length * Math.min(1, (this.#progress - painted.step) / CHANGING_SHARE));
      if (withSound && !painted.change) sound(kind === "spread" ? "gain" : "loss");
      for (const { cell, mark } of changes.slice(painted.change, due)) this.board.grow(cell, mark, kind);
      painted.change = due;
      if (due < changes.length) return;
      painted.step++;
      painted.change = 0;
    }
  }
}
