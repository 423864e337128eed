/** Small drawings that props, settings and motifs share. Each is centred on the origin. */

import { fanned, flat, group, line, place, shape, tube } from "./draw.js";
import { AMBER, GOLD, INK, SLATE, STEEL, WHITE } from "./palette.js";
import { box, FLAME, oval, polar, repeat, star } from "./paths.js";

/** @type {(d: string) => string} */
export const shine = (d) => line(d, WHITE, 4, 0.75);

/** @type {(x: number, y: number, radius: number, colour?: string) => string} */
export const badge = (x, y, radius, colour = GOLD) => place(x, y, 1, 0, shape(star(radius), colour));

/**
 * A firework.
 * @type {(x: number, y: number, scale: number, colour: string) => string}
 */
export const burst = (x, y, scale, colour) => {
  const sparks = repeat(10, (i) => `M${polar(15, i / 10)}L${polar(i % 2 ? 26 : 32, i / 10)}`);
  return place(x, y, scale, 0, tube(sparks, colour, 4), shape(star(8), WHITE));
};

/** @param {string} band */
export const microphone = (band) =>
  group(
    shape("M-6 6L-4 38H4L6 6Z", SLATE),
    shape(oval(0, 0, 10.5), STEEL),
    line("M-7-1H9M-1-8V6M4-7V6M-6-5H7", SLATE, 0.7),
    flat(oval(-4, -4, 3), WHITE),
    shape(box(-9, 5, 18, 5, 2), band),
  );

/** @type {(colour: string, label: string) => string} */
export const record = (colour, label) =>
  group(
    shape(oval(0, 0, 47), colour),
    flat("M0 0L18-42 38-26-38 26-18 42Z", WHITE, 0.3),
    line(oval(0, 0, 38) + oval(0, 0, 29), INK, 1),
    shape(oval(0, 0, 18), label),
    shape(oval(0, 0, 4), WHITE),
  );

/** @param {string} colour */
export const lantern = (colour) =>
  group(
    tube("M0-50V50", GOLD, 3),
    shape(box(-18, -43, 36, 84), SLATE),
    shape(box(-36, -34, 72, 66, 30), colour),
    flat(oval(0, 0, 21, 26), GOLD, 0.55),
    line("M-29-20q29 6 58 0M-35-7q35 6 70 0M-35 6q35 6 70 0M-29 19q29 6 58 0", INK, 1, 0.5),
    flat(star(15), WHITE),
  );

/** @type {(outer: string, middle?: string, core?: string) => string} */
export const fire = (outer, middle = AMBER, core = GOLD) =>
  group(
    shape(FLAME, outer),
    place(0, 14, 0.66, 0, flat(FLAME, middle)),
    place(0, 27, 0.36, 0, flat(FLAME, core)),
  );

/** @param {string} colour */
export const blossom = (colour) =>
  group(fanned([0, 72, 144, 216, 288], shape(oval(0, -7, 5.5, 6.5), colour)), shape(oval(0, 0, 3.5), GOLD));

/** @param {string} colour */
export const rose = (colour) =>
  group(
    shape("M0-11Q9-13 10-4Q15 4 7 9Q0 15-7 9Q-15 4-10-4Q-9-13 0-11Z", colour),
    line("M-1 0q3-3 4 1q-3 6-8 0q0-8 9-6M-7 6q8 4 14-3", INK, 1.1),
  );

/** @param {string} glass */
export const lightBulb = (glass) =>
  group(
    shape(box(-6, 12, 12, 13), STEEL),
    shape("M-7 15Q-8 9-12 4A16 16 0 1 1 12 4Q8 9 7 15Z", glass),
    line("M-2 15L-5-3l5 4 5-4L2 15M-6 20H6", INK, 1.2),
    line("M-10-8q1-7 7-9", WHITE, 2.5),
  );

/** @param {string} colour */
export const mug = (colour) =>
  group(
    tube("M11-6C26-8 26 10 11 8", colour, 3),
    shape("M-13-12H13V8q0 7-7 7H-6q-7 0-7-7Z", colour),
    shape(oval(0, -12, 13, 3.5), "#6b3b2a"),
    line("M-5-20q-4-5 0-9t0-8M5-20q-4-5 0-9", WHITE, 2.5),
  );

/**
 * An electric guitar, with its neck to the right.
 * @param {string} colour
 */
export const guitar = (colour) =>
  group(
    shape(
      "M-30-20Q-16-24-6-14Q4-20 20-19Q10-12 11 0Q10 10 17 16Q4 20-6 15Q-18 26-32 19Q-44 0-30-20Z",
      colour,
    ),
    shape("M-22-9Q-10-6 8-10V10Q-8 6-16 14Q-28 6-22-9Z", WHITE),
    neck(colour),
  );

/**
 * A guitar's neck, strings and bridge.
 * @param {string} head
 */
export const neck = (head) =>
  group(
    shape(box(-4, -4, 82, 8, 1), SLATE),
    line(
      repeat(7, (i) => `M${8 + i * 9}-3v6`),
      STEEL,
      1,
    ),
    shape("M76-5L98-10 94 3 76 6Z", head),
    line("M-16-5V5M-28-4V4", INK, 3),
    line("M-28-1H88M-28 1.5H84", WHITE, 0.5),
  );
