/**
 * Draws the grown land as a map with borders. It uses a canvas and redraws only the cells that change:
 * with an element for each cell, the browser would paint the whole field for every frame.
 */

import { reducedMotion } from "../../site/dom.js";
import { seatOf } from "./cell-notation.js";

/**
 * @typedef {"spread" | "capture"} ChangeKind
 * @typedef {{x: number, y: number, mark: string, transition?: {mark: string, kind: ChangeKind, since: number}}} Plot
 */

const TRANSITION_MS = 280;
/** Clockwise from the top left, as `roundRect` takes them. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
/** Red's land has round corners and Blue's square ones, like their pieces. */
const ROUNDNESS = [0.36, 0.08];

const palette = getComputedStyle(document.documentElement);
const INK = palette.getPropertyValue("--outline");
/** @type {Record<string, string>} */
const TINTS = Object.fromEntries(
  [..."RSPrsp"].map((mark) => [mark, palette.getPropertyValue(`--land-${mark}`)]),
);

export class Land {
  /** @type {Set<Plot>} */
  #stale = new Set();
  /** @type {Record<string, OffscreenCanvas>} each hand at the size of a cell, since drawing an SVG is slow */
  #icons = {};
  /** A cell's side, in the canvas's pixels. */
  #cellSize = 0;
  #scale = 1;
  #frame = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string[]} rows
   */
  constructor(canvas, rows) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {Plot[][]} */
    this.plots = rows.map((row, y) => [...row].map((mark, x) => ({ x, y, mark })));
    this.hands = Object.entries({ R: "rock", S: "scissors", P: "paper" }).map(([hand, name]) => {
      const src = new URL(`../${name}.svg`, import.meta.url).href;
      return { hand, image: Object.assign(new Image(), { src, onload: () => this.#fit() }) };
    });
    new ResizeObserver(() => this.#fit()).observe(canvas);
  }

  /**
   * @param {{x: number, y: number}} cell
   * @param {string} mark
   * @param {ChangeKind} [kind]
   */
  set({ x, y }, mark, kind) {
    const plot = this.plots[y][x];
    if (plot.transition) this.#settle(plot, plot.transition.mark);
    if (plot.mark === mark) return;
    if (kind && !reducedMotion.matches) plot.transition = { mark, kind, since: performance.now() };
    else this.#settle(plot, mark);
    this.#redraw(plot);
  }

  /** @param {number} scale at which the canvas is shown */
  magnify(scale) {
    this.#scale = scale;
    this.#fit();
  }

  /**
   * @param {Plot} plot
   * @param {string} mark
   */
  #settle(plot, mark) {
    const { x, y } = Object.assign(plot, { mark, transition: undefined });
    for (const row of this.plots.slice(Math.max(0, y - 1), y + 2))
      for (const neighbour of row.slice(Math.max(0, x - 1), x + 2)) this.#redraw(neighbour);
  }

  /** @param {Plot} plot */
  #redraw(plot) {
    this.#stale.add(plot);
    this.#frame ||= requestAnimationFrame(() => this.#drawStale());
  }

  #fit() {
    const { canvas } = this.context;
    const [columns, rows] = [this.plots[0].length, this.plots.length];
    const cellSize = Math.max(
      1,
      Math.round(((this.#scale * canvas.clientWidth) / columns) * Math.min(2, devicePixelRatio)),
    );
    this.#cellSize = cellSize;
    Object.assign(canvas, { width: columns * cellSize, height: rows * cellSize });
    for (const { hand, image } of this.hands.filter(({ image }) => image.naturalWidth)) {
      this.#icons[hand] = new OffscreenCanvas(cellSize, cellSize);
      this.#icons[hand]
        .getContext("2d")
        ?.drawImage(image, 0.19 * cellSize, 0.19 * cellSize, 0.62 * cellSize, 0.62 * cellSize);
    }
    this.#stale = new Set(this.plots.flat().filter(({ mark, transition }) => mark in TINTS || transition));
    this.#drawStale();
  }

  #drawStale() {
    const [context, cellSize, now] = [this.context, this.#cellSize, performance.now()];
    for (const plot of this.#stale)
      if (plot.transition && now >= plot.transition.since + TRANSITION_MS)
        this.#settle(plot, plot.transition.mark);
    const stale = [...this.#stale];
    this.#stale.clear();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    for (const plot of stale) {
      context.setTransform(1, 0, 0, 1, plot.x * cellSize, plot.y * cellSize);
      context.clearRect(0, 0, cellSize, cellSize);
      if (plot.mark in TINTS) this.#drawSettled(plot);
      if (!plot.transition) continue;
      this.#drawTransition(plot.transition, (now - plot.transition.since) / TRANSITION_MS);
      this.#redraw(plot);
    }
  }

  /**
   * Fills a cell with the border's colour and then with the land's, which stops short wherever the land ends.
   * @param {Plot} plot
   */
  #drawSettled({ x, y, mark }) {
    const [cellSize, seat] = [this.#cellSize, seatOf(mark) ?? 0];
    const line = Math.max(1, Math.round(cellSize / 24));
    /** @type {(dx: number, dy: number) => string} */
    const beside = (dx, dy) => this.plots[y + dy]?.[x + dx]?.mark ?? "#";
    /** @type {(dx: number, dy: number) => number} */
    const border = (dx, dy) => (seatOf(beside(dx, dy)) === seat ? 0 : line);
    const [left, top, right, bottom] = [border(-1, 0), border(0, -1), border(1, 0), border(0, 1)];
    /** @type {(dx: number, dy: number, other: string) => boolean} */
    const touches = (dx, dy, other) => beside(dx, 0) === other || beside(0, dy) === other;
    const radii = CORNERS.map(([dx, dy]) =>
      border(dx, 0) && border(0, dy) && !touches(dx, dy, "#") ? ROUNDNESS[seat] * cellSize : 0,
    );
    // Behind a round corner the paper shows, unless the rival's land is all around.
    const bare = CORNERS.map(([dx, dy], corner) => (touches(dx, dy, ".") ? radii[corner] : 0));
    this.#fill(INK, 0, 0, cellSize, cellSize, bare);
    const within = radii.map((radius) => Math.max(0, radius - line));
    this.#fill(TINTS[mark], left, top, cellSize - left - right, cellSize - top - bottom, within);
    for (const [dx, dy] of CORNERS.filter(([dx, dy]) => border(dx, dy) && !border(dx, 0) && !border(0, dy)))
      this.#fill(INK, dx < 0 ? 0 : cellSize - line, dy < 0 ? 0 : cellSize - line, line, line, 0);
    const icon = this.#icons[mark.toUpperCase()];
    this.context.globalAlpha = 0.4;
    if (icon) this.context.drawImage(icon, 0, 0);
    this.context.globalAlpha = 1;
  }

  /**
   * Draws a cell that is changing: a square that swells, on a bright flash if it is a capture.
   * @param {{mark: string, kind: ChangeKind}} transition
   * @param {number} progress from 0 to 1
   */
  #drawTransition({ mark, kind }, progress) {
    const cellSize = this.#cellSize;
    const side = cellSize * (1 - (1 - progress) ** 2);
    if (kind === "capture") this.#fill("#fff3c4", 0, 0, cellSize, cellSize, 0.2 * cellSize);
    this.#fill(
      TINTS[mark],
      (cellSize - side) / 2,
      (cellSize - side) / 2,
      side,
      side,
      side * (0.5 - 0.4 * progress),
    );
  }

  /**
   * @param {string} colour
   * @param {[x: number, y: number, width: number, height: number, radii: number | number[]]} box
   */
  #fill(colour, ...box) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.roundRect(...box);
    this.context.fill();
  }
}
