/** What a singer holds, and the pose that goes with it. */

import { flat, group, line, mirrored, place, shape, tube } from "./draw.js";
import { AMBER, GOLD, INK, RED, SLATE, STEEL, WHITE } from "./palette.js";
import { box, oval, polar, repeat, star } from "./paths.js";

/**
 * @typedef {object} Prop
 * @property {number[][]} arms The elbow's x and y, then the hand's, for the left and the right of the picture.
 * @property {(tone: import("./palette.js").Tones) => string} draw
 * @property {boolean} [worn] It moves with the head.
 */

/** @param {string} band */
export const microphone = (band) =>
  group(
    shape("M-6 6L-4 38H4L6 6Z", SLATE),
    shape(oval(0, 0, 10.5), STEEL),
    line("M-7-1H9M-1-8V6M4-7V6M-6-5H7", SLATE, 0.7),
    flat(oval(-4, -4, 3), WHITE),
    shape(box(-9, 5, 18, 5, 2), band),
  );

/** @type {Record<string, Prop>} */
export const PROPS = {
  mic: {
    arms: [
      [-36, 72, -25, 58],
      [38, 66, 56, 52],
    ],
    draw: (tone) => place(-17, 39, 0.95, 24, microphone(tone.base)),
  },
  guitar: {
    arms: [
      [-42, 62, -24, 72],
      [40, 70, 44, 47],
    ],
    draw: (tone) =>
      place(
        -16,
        76,
        1,
        -27,
        shape(
          "M-30-20Q-16-24-6-14Q4-20 20-19Q10-12 11 0Q10 10 17 16Q4 20-6 15Q-18 26-32 19Q-44 0-30-20Z",
          tone.base,
        ),
        shape("M-22-9Q-10-6 8-10V10Q-8 6-16 14Q-28 6-22-9Z", WHITE),
        shape(box(-4, -4, 82, 8, 1), SLATE),
        line(
          repeat(7, (i) => `M${8 + i * 9}-3v6`),
          STEEL,
          1,
        ),
        shape("M76-5L98-10 94 3 76 6Z", tone.base),
        line("M-16-5V5M-28-4V4", INK, 3),
        line("M-28-1H88M-28 1.5H84", WHITE, 0.5),
      ),
  },
  headphones: {
    arms: [
      [-44, 56, -48, 27],
      [36, 70, 22, 74],
    ],
    worn: true,
    draw: (tone) =>
      group(
        tube("M-48 0C-52-68 52-68 48 0", SLATE, 5),
        mirrored(
          shape(box(38, -13, 12, 40, 6), SLATE),
          shape(box(45, -9, 15, 32, 7), WHITE),
          line("M53 0v14", tone.shade, 4),
        ),
      ),
  },
  fan: {
    arms: [
      [-36, 70, -18, 76],
      [38, 74, 44, 58],
    ],
    draw: () =>
      place(
        44,
        58,
        0.95,
        24,
        shape(`M0 0L${repeat(9, (i) => `${polar(i % 2 ? 40 : 43, (i - 4) / 23)} `)}Z`, RED),
        ...[-38, 0, 38].map((degrees) =>
          place(0, 0, 1, degrees, place(0, -31, 1, 0, line(star(4, 1), GOLD, 3.5))),
        ),
        shape(`M0 0L${polar(20, -4 / 23)}Q0-30 ${polar(20, 4 / 23)}Z`, WHITE),
        line(
          repeat(7, (i) => `M0 0L${polar(40, (i - 3) / 23)}`),
          INK,
          1,
          0.35,
        ),
      ),
  },
  keytar: {
    arms: [
      [-42, 60, -22, 66],
      [42, 70, 50, 50],
    ],
    draw: (tone) =>
      place(
        -6,
        73,
        1,
        -21,
        shape("M-48-14H28L40-6H78L84 4H42L28 16H-40Z", tone.base),
        shape(box(-37, -3, 63, 16, 1), WHITE),
        line(
          repeat(8, (i) => `M${i * 7 - 30}-3v16`),
          INK,
          0.8,
        ),
        line("M-30-2v7m7-7v7m14-7v7m7-7v7m7-7v7m14-7v7", INK, 3),
        line("M4-9h.1m7 0h.1m7 0h.1M73-1h.1", GOLD, 4),
      ),
  },
  star: {
    arms: [
      [-38, 64, -54, 54],
      [40, 68, 48, 54],
    ],
    draw: (tone) =>
      place(
        57,
        20,
        1,
        15,
        line("M0 12Q20 20 12 34T20 52", tone.light, 3),
        tube("M0 0V54", WHITE, 3),
        shape(star(21), GOLD),
        flat(star(11), AMBER),
      ),
  },
};
