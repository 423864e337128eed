/** The pieces that settings and backdrops are built from. */

import { flat, group, line, mirrored, place, shape } from "../draw.js";
import { GOLD, INK, NIGHT, SLATE, STEEL, WHITE, WINE } from "../palette.js";
import { box, oval, repeat, scatter, sparkle } from "../paths.js";

/** @param {string} colour */
export const background = (colour) => flat("M-200-100H200V100H-200Z", colour);

/**
 * Stacked translucent discs make a glow in steps, to suit the flat colours.
 * @type {(colour: string, strength: number) => string}
 */
export const glow = (colour, strength) =>
  group(...[124, 110, 97, 85, 74, 64].map((radius) => flat(oval(0, -8, radius), colour, strength)));

/** @type {(x: number, degrees: number, colour: string) => string} */
export const spotlight = (x, degrees, colour) =>
  place(
    x,
    -90,
    1,
    degrees,
    flat("M-5 0H5L42 250H-42Z", colour, 0.2),
    flat("M-3 0H3L22 250H-22Z", colour, 0.16),
    shape("M-6-14H6L9 0H-9Z", SLATE),
    flat(oval(0, 0, 8, 3), WHITE),
  );

/** @type {(count: number, colour: string) => string} */
export const sparkles = (count, colour) =>
  flat(
    scatter(count, (x, y, i) => sparkle(x, y, 3 + (i % 3) * 2)),
    colour,
  );

/** @type {(count: number, colour: string) => string} */
export const confetti = (count, colour) =>
  flat(
    scatter(count, (x, y, i) => `M${x} ${y}l5 ${(i % 5) * 2 - 4} 2 4-5 ${4 - (i % 5) * 2}Z`),
    colour,
  );

/**
 * A row of fans with glow sticks.
 * @type {(y: number, count: number, colour: string, width?: number) => string}
 */
export const crowd = (y, count, colour, width = 200) => {
  const x = (/** @type {number} */ i) => Math.round(((i + 0.5) / count - 0.5) * width);
  const sticks = repeat(count, (i) => `M${x(i) + 5} ${y - 8 - ((i * 5) % 7)}l${((i * 7) % 11) - 5}-11`);
  const heads = repeat(count, (i) => oval(x(i), y + (i % 2) * 3, 5.5) + oval(x(i), y + 24, 13, 19));
  return group(
    line(sticks, colour, 8, 0.35),
    line(sticks, colour, 3.6),
    line(sticks, WHITE, 1.5),
    flat(heads, NIGHT),
  );
};

export const street = () =>
  group(
    line(
      repeat(
        10,
        (row) =>
          `M-100 ${row * 20 - 90}h200${repeat(5, (i) => `M${i * 44 - 90 + (row % 2) * 22} ${row * 20 - 90}v20`)}`,
      ),
      STEEL,
      1.5,
      0.12,
    ),
    flat("M-76-60L-100 60V100H100V30L-60-68Z", "#ffb9a0", 0.2),
    line("M-92 100V-62Q-92-84-72-74", NIGHT, 5),
    place(-68, -64, 1, -28, flat(oval(0, 1, 7), WHITE), shape("M-14 0Q0-22 14 0Z", STEEL)),
  );

export const bulbs = () => {
  const lights = repeat(4, (i) => oval(93 - i * 14, -30 - i * i * 2 - i * 7, 3.5));
  return mirrored(line("M100-32Q60-42 30-100", NIGHT), line(lights, GOLD, 8, 0.25), flat(lights, GOLD));
};

export const speakers = () =>
  mirrored(
    shape(box(64, 16, 42, 90), SLATE),
    shape(oval(84, 38, 13) + oval(84, 74, 16), INK),
    flat(oval(84, 38, 5) + oval(84, 74, 6), STEEL),
  );

export const curtains = () =>
  mirrored(
    shape("M56-102Q62-30 90 0Q80 50 82 102H102V-102Z", WINE),
    line("M72-100Q74-40 94-4M88-100Q88-50 98-10M94 10Q90 50 92 100", INK, 2, 0.4),
    line("M89 1H100", GOLD, 5),
  );

/**
 * A sky in bands of colour, from the top down.
 * @type {(...colours: string[]) => string}
 */
export const sky = (...colours) =>
  group(
    ...colours.map((colour, i) =>
      flat(`M-100 ${Math.round((i * 170) / colours.length) - 100}H100V100H-100Z`, colour),
    ),
  );

/** @type {(y: number, colour: string) => string} */
export const floor = (y, colour) => shape(`M-104 ${y}H104V104H-104Z`, colour);

/**
 * A skyline with lit windows, whose tallest roofs are at `top`.
 * @type {(top: number, colour: string) => string}
 */
export const buildings = (top, colour) => {
  const roof = (/** @type {number} */ i) => top + ((i * 37) % 50);
  const windows = (/** @type {number} */ i) =>
    repeat(10, (n) =>
      (n * 3 + i) % 4 ? `M${i * 25 - 95 + (n % 2) * 9} ${roof(i) + 7 + (n >> 1) * 13}h5v7h-5Z` : "",
    );
  return group(
    flat(
      repeat(8, (i) => `M${i * 25 - 100} ${roof(i)}h24V100h-24Z`),
      colour,
    ),
    flat(repeat(8, windows), GOLD, 0.8),
  );
};

export const truss = () =>
  line(`M-100-86H100M-100-98H100M-100-86${"l10-12 10 12".repeat(10)}`, STEEL, 1.5, 0.6);
