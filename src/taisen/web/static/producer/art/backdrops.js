/** What stands behind a singer or a motif. */

import { flat, group, line, mirrored, place, shape } from "./draw.js";
import { BLUE, GOLD, INK, mix, NIGHT, PINK, RED, SLATE, STEEL, tones, WHITE } from "./palette.js";
import { box, oval, rays, repeat, scatter, sparkle, star } from "./paths.js";

/** @param {string} colour */
export const background = (colour) => flat("M-200-100H200V100H-200Z", colour);

/**
 * Stacked translucent discs make a glow in steps, to suit the flat colours.
 * @type {(colour: string, strength: number) => string}
 */
const glow = (colour, strength) =>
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
const sparkles = (count, colour) =>
  flat(
    scatter(count, (x, y, i) => sparkle(x, y, 3 + (i % 3) * 2)),
    colour,
  );

/** @type {(count: number, colour: string) => string} */
const confetti = (count, colour) =>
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

const street = () =>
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

const bulbs = () => {
  const lights = repeat(4, (i) => oval(93 - i * 14, -30 - i * i * 2 - i * 7, 3.5));
  return mirrored(line("M100-32Q60-42 30-100", NIGHT), line(lights, GOLD, 8, 0.25), flat(lights, GOLD));
};

const speakers = () =>
  mirrored(
    shape(box(64, 16, 42, 90), SLATE),
    shape(oval(84, 38, 13) + oval(84, 74, 16), INK),
    flat(oval(84, 38, 5) + oval(84, 74, 6), STEEL),
  );

const curtains = () =>
  mirrored(
    shape("M56-102Q62-30 90 0Q80 50 82 102H102V-102Z", "#a82255"),
    line("M72-100Q74-40 94-4M88-100Q88-50 98-10M94 10Q90 50 92 100", INK, 2, 0.4),
    line("M89 1H100", GOLD, 5),
  );

/**
 * The venue for each rank, from a street corner to a dome.
 * @type {(rank: number, colour: string) => string}
 */
export const venue = (rank, colour) => {
  const tone = tones(colour);
  const haze = mix(colour, "#b02cff", 0.3); // Dim yellows and greens look muddy without some violet.
  const between = (/** @type {number} */ first, last = 10) => rank >= first && rank <= last;
  return group(
    background(mix("#1b1048", colour, rank * 0.008)),
    glow(haze, 0.02 + rank * 0.014),
    between(1, 2) && street(),
    between(2, 3) && bulbs(),
    between(6) && flat(rays(rank * 2), haze, rank * 0.07 - 0.2),
    rank === 10 && group(flat(star(135, 52, 20), GOLD), flat(oval(0, -12, 77), tone.shade), glow(haze, 0.1)),
    between(3, 6) && spotlight(0, 0, WHITE),
    between(5, 7) && mirrored(spotlight(80, 6, colour)),
    (rank === 3 || rank === 5) && speakers(),
    rank === 4 && curtains(),
    between(5, 7) &&
      line(`M-100-86H100M-100-98H100M-100-86${repeat(10, () => "l10-12 10 12")}`, STEEL, 1.5, 0.6),
    between(8) &&
      group(line(oval(0, -12, 77), GOLD, 9, 0.3), line(oval(0, -12, 77), rank === 10 ? WHITE : GOLD, 2.5)),
    between(7) && group(confetti(26, GOLD), confetti(19, tone.light)),
    between(5) && sparkles(rank * 3 - 6, WHITE),
    between(8) && crowd(62, 17, GOLD),
    between(6) && crowd(78, 14, tone.light),
  );
};

/** The colours of a backdrop, from the back to the front. */
const FESTIVE = [
  ["#ff9a4d", "#ffcb63"],
  ["#4fb8f0", "#9fe3ff"],
  ["#ff7fae", "#ffbfd2"],
  ["#3fc99a", "#b4f0a8"],
  ["#9a7cf0", "#cfbcff"],
];
const OMINOUS = [
  ["#35124a", "#7a1850", "#3d0f3f"],
  ["#171a52", "#2c3c9c", "#131544"],
  ["#3d1020", "#93231f", "#3b0d1a"],
];

/** @param {number} shade any whole number */
export const festive = (shade) =>
  group(
    background(FESTIVE[shade % FESTIVE.length][0]),
    flat(rays(14), FESTIVE[shade % FESTIVE.length][1]),
    glow(WHITE, 0.12),
    confetti(22, RED),
    confetti(15, BLUE),
    sparkles(13, WHITE),
    mirrored(
      ...[RED, WHITE, BLUE, PINK].map((colour, i) =>
        place(13 + i * 25, -96 + i * i * 2 + i * 3, 1, 5 + i * 8, flat("M-12 0H12L0 20Z", colour)),
      ),
    ),
  );

/** @param {number} shade any whole number */
export const ominous = (shade) => {
  const [back, middle, front] = OMINOUS[shade % OMINOUS.length];
  return group(
    background("#170c28"),
    place(0, 0, 1, 8, flat(star(150, 78, 11), back)),
    place(
      0,
      0,
      1,
      -10,
      flat(star(112, 58, 9), middle),
      line(star(112, 58, 9), RED, 1.5),
      flat(star(76, 44, 9), front),
    ),
    flat(
      "M-100-84L-72-56-82-54-56-24-98-58-88-61-100-70ZM100 84L72 56 82 54 56 24 98 58 88 61 100 70Z",
      PINK,
    ),
  );
};
