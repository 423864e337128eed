/** Settings that picture an idea rather than a place. */

import { fanned, flat, line, place, shape, tube } from "../draw.js";
import { AMBER, BLUE, CREAM, GOLD, INK, NAVY, PINK, RED, SLATE, WHITE, WINE } from "../palette.js";
import { box, cloud, grid, oval, quaver, repeat, scatter } from "../paths.js";
import { background, glow } from "./scenery.js";

/** @type {(x: number, y: number, scale: number, colour: string) => string} */
const speech = (x, y, scale, colour) =>
  place(
    x,
    y,
    scale,
    0,
    shape("M-12 12C-36 8-30-16 0-16S34 14 0 14L-18 24Z", colour),
    line("M-11-1h.1M0-1h.1M11-1h.1", INK, 5),
  );

/** @type {import("./index.js").Settings} */
export const PATTERNS = {
  chart: () => [
    background("#14484a"),
    line(
      repeat(9, (i) => `M-100 ${i * 22 - 88}H100M${i * 22 - 88}-100V100`),
      WHITE,
      1,
      0.2,
    ),
    shape(
      repeat(6, (i) => `M${i * 32 - 92} 102V${70 - i * 22}h24V102Z`),
      "#3dcf94",
    ),
    tube("M-100 30L-60 0 20-30 40-56 54-44 76-76", RED, 6),
    shape("M86-92L86-64 62-80Z", RED),
  ],
  gold: () => [
    background("#b5701c"),
    flat(
      grid(5, 5, (x, y, i) => (i % 2 ? "" : box(x - 20, y - 20, 40, 40, 0))),
      AMBER,
    ),
    flat(oval(0, -12, 70), NAVY),
    flat(cloud(-78, -56, 16) + cloud(84, -34, 14), CREAM),
    shape(
      scatter(12, (x, y) => oval(x, y, 6, 9)),
      GOLD,
    ),
    ...[72, 84, 96].map((y, row) =>
      shape(
        repeat(10, (i) => oval(i * 24 - 108 + (row % 2) * 12, y, 13, 8)),
        GOLD,
      ),
    ),
  ],
  loops: (tone) => [
    background("#1d1656"),
    ...[PINK, BLUE, tone.base, GOLD].map((colour, i) => {
      const r = 116 - i * 17;
      return place(
        0,
        -6,
        1,
        i * 50,
        fanned(
          [0, 180],
          line(`M${-r} 0A${r} ${r} 0 0 1 ${r * 0.8} ${-r * 0.6}`, colour, 7),
          place(r * 0.8, -r * 0.6, 1, 53, flat("M0-10L16 0 0 10Z", colour)),
        ),
      );
    }),
  ],
  score: (tone) => [
    background(CREAM),
    line(
      repeat(15, (i) => `M-100 ${Math.floor(i / 5) * 68 + (i % 5) * 8 - 72}q50-20 100-8t100-12`),
      SLATE,
      1.2,
    ),
    flat(
      grid(7, 3, (x, y, i) => quaver(x, y + ((i * 11) % 24) - 6 - x / 10)),
      tone.deep,
    ),
  ],
  atoms: (tone) => [
    background("#0b1a4a"),
    glow(BLUE, 0.09),
    place(
      0,
      -10,
      1,
      0,
      fanned(
        [30, 90, 150],
        line(oval(0, 0, 102, 44), tone.light, 2.5),
        shape(oval(94, 16, 6), GOLD),
        shape(oval(-94, -16, 6), PINK),
      ),
    ),
  ],
  harlequin: () => [
    background(NAVY),
    flat(
      grid(5, 3, (x, y) => `M${x} ${y - 33}l20 33-20 34-20-34Z`),
      WINE,
    ),
    line(
      grid(5, 3, (x, y) => `M${x} ${y - 33}l20 33-20 34-20-34Z`),
      GOLD,
      1.2,
    ),
  ],
  whispers: (tone) => [
    background("#1f3a5c"),
    line(
      repeat(4, (i) => oval(10, 40, 40 + i * 28)),
      tone.light,
      2,
      0.3,
    ),
    speech(62, -58, 1.15, WHITE),
    speech(72, 0, 0.85, PINK),
    speech(60, 52, 0.65, CREAM),
  ],
};
