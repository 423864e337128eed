/**
 * The grown land, as a map with inked borders. It is a canvas, on which only the cells that change are drawn:
 * with an element for each cell, the browser would paint the whole field for every frame.
 */

import { stillness } from "../../site/dom.js";
import { seatOf } from "./marks.js";

/**
 * @typedef {"spread" | "capture"} Entrance
 * @typedef {{x: number, y: number, mark: string, coming?: {mark: string, entrance: Entrance, since: number}}} Plot
 */

const ENTRANCE = 280;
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
  #stamps = {};
  /** A cell's side, in the canvas's pixels. */
  #unit = 0;
  #scale = 1;
  #frame = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string[]} rows
   */
  constructor(canvas, rows) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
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
   * @param {Entrance} [entrance]
   */
  set({ x, y }, mark, entrance) {
    const plot = this.plots[y][x];
    if (plot.coming) this.#settle(plot, plot.coming.mark);
    if (plot.mark === mark) return;
    if (entrance && !stillness.matches) plot.coming = { mark, entrance, since: performance.now() };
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
    const { x, y } = Object.assign(plot, { mark, coming: undefined });
    for (const row of this.plots.slice(Math.max(0, y - 1), y + 2))
      for (const neighbour of row.slice(Math.max(0, x - 1), x + 2)) this.#redraw(neighbour);
  }

  /** @param {Plot} plot */
  #redraw(plot) {
    this.#stale.add(plot);
    this.#frame ||= requestAnimationFrame(() => this.#drawStale());
  }

  #fit() {
    const { canvas } = this.pen;
    const [columns, rows] = [this.plots[0].length, this.plots.length];
    const unit = Math.max(
      1,
      Math.round(((this.#scale * canvas.clientWidth) / columns) * Math.min(2, devicePixelRatio)),
    );
    this.#unit = unit;
    Object.assign(canvas, { width: columns * unit, height: rows * unit });
    for (const { hand, image } of this.hands.filter(({ image }) => image.naturalWidth)) {
      this.#stamps[hand] = new OffscreenCanvas(unit, unit);
      this.#stamps[hand]
        .getContext("2d")
        ?.drawImage(image, 0.19 * unit, 0.19 * unit, 0.62 * unit, 0.62 * unit);
    }
    this.#stale = new Set(this.plots.flat().filter(({ mark, coming }) => mark in TINTS || coming));
    this.#drawStale();
  }

  #drawStale() {
    const [pen, unit, now] = [this.pen, this.#unit, performance.now()];
    for (const plot of this.#stale)
      if (plot.coming && now >= plot.coming.since + ENTRANCE) this.#settle(plot, plot.coming.mark);
    const stale = [...this.#stale];
    this.#stale.clear();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    for (const plot of stale) {
      pen.setTransform(1, 0, 0, 1, plot.x * unit, plot.y * unit);
      pen.clearRect(0, 0, unit, unit);
      if (plot.mark in TINTS) this.#drawSettled(plot);
      if (!plot.coming) continue;
      this.#drawComing(plot.coming, (now - plot.coming.since) / ENTRANCE);
      this.#redraw(plot);
    }
  }

  /**
   * Ink under colour, which stops short of every side where the land ends.
   * @param {Plot} plot
   */
  #drawSettled({ x, y, mark }) {
    const [unit, seat] = [this.#unit, seatOf(mark) ?? 0];
    const line = Math.max(1, Math.round(unit / 24));
    /** @type {(dx: number, dy: number) => string} */
    const beside = (dx, dy) => this.plots[y + dy]?.[x + dx]?.mark ?? "#";
    /** @type {(dx: number, dy: number) => number} */
    const border = (dx, dy) => (seatOf(beside(dx, dy)) === seat ? 0 : line);
    const [left, top, right, bottom] = [border(-1, 0), border(0, -1), border(1, 0), border(0, 1)];
    /** @type {(dx: number, dy: number, other: string) => boolean} */
    const touches = (dx, dy, other) => beside(dx, 0) === other || beside(0, dy) === other;
    const radii = CORNERS.map(([dx, dy]) =>
      border(dx, 0) && border(0, dy) && !touches(dx, dy, "#") ? ROUNDNESS[seat] * unit : 0,
    );
    // Behind a round corner the paper shows, unless the rival's land is all around.
    const bare = CORNERS.map(([dx, dy], corner) => (touches(dx, dy, ".") ? radii[corner] : 0));
    this.#fill(INK, 0, 0, unit, unit, bare);
    const within = radii.map((radius) => Math.max(0, radius - line));
    this.#fill(TINTS[mark], left, top, unit - left - right, unit - top - bottom, within);
    for (const [dx, dy] of CORNERS.filter(([dx, dy]) => border(dx, dy) && !border(dx, 0) && !border(0, dy)))
      this.#fill(INK, dx < 0 ? 0 : unit - line, dy < 0 ? 0 : unit - line, line, line, 0);
    const stamp = this.#stamps[mark.toUpperCase()];
    this.pen.globalAlpha = 0.4;
    if (stamp) this.pen.drawImage(stamp, 0, 0);
    this.pen.globalAlpha = 1;
  }

  /**
   * Land spreads as a drop that swells, and is captured in a flash.
   * @param {{mark: string, entrance: Entrance}} coming
   * @param {number} progress from 0 to 1
   */
  #drawComing({ mark, entrance }, progress) {
    const unit = this.#unit;
    const side = unit * (1 - (1 - progress) ** 2);
    if (entrance === "capture") this.#fill("#fff3c4", 0, 0, unit, unit, 0.2 * unit);
    this.#fill(TINTS[mark], (unit - side) / 2, (unit - side) / 2, side, side, side * (0.5 - 0.4 * progress));
  }

  /**
   * @param {string} colour
   * @param {[x: number, y: number, width: number, height: number, radii: number | number[]]} box
   */
  #fill(colour, ...box) {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.roundRect(...box);
    this.pen.fill();
  }
}
