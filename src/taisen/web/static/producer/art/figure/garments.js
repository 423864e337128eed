/** The pieces of clothing that outfits share. */

import { flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { GOLD, INK, SKIN, WHITE } from "../palette.js";
import { box, oval } from "../paths.js";

/** @import { Tones } from "../palette.js" */

export const LONG_SKIRT = "M-20 80H20L27 134Q0 141-27 134Z";
const PATTERN = [
  [-13, 56],
  [14, 60],
  [-11, 96],
  [12, 102],
  [-3, 114],
  [16, 124],
  [-16, 126],
];

/** @type {(colour: string, piece: (x: number, y: number) => string) => string} */
export const print = (colour, piece) => flat(PATTERN.map(([x, y]) => piece(x, y)).join(""), colour);

/** @type {(shirt: string, lapel: string) => string} */
export const lapels = (shirt, lapel) =>
  group(shape("M-8 43Q0 51 8 43L7 89H-7Z", shirt), mirrored(shape("M8 39L20 44 15 52 18 56 7 70Z", lapel)));

/** @param {string} colour */
export const tie = (colour) => shape("M-4 46H4L2 51 5 68 0 74-5 68-2 51Z", colour);

/** @param {string} colour */
export const bow = (colour) =>
  group(mirrored(shape("M0 49L11 43V55Z", colour)), shape(oval(0, 49, 2.5), colour));

/** @type {(collar: string, sash: string) => string} */
export const wrap = (collar, sash) =>
  group(
    tube("M-10 42L2 60M11 42L-6 68", collar, 4),
    shape(box(-21, 68, 42, 16, 2), sash),
    line("M-19 76H19", WHITE),
  );

/** @param {string} colour */
export const tails = (colour) => shape("M0 82H19L36 116 14 106 0 82-14 106-36 116-19 82Z", colour);

/** @type {(colour: string, frill: string) => string} */
export const shortSkirt = (colour, frill) =>
  group(
    shape(`M-20 84L-42 112${"q7 12 14 0".repeat(6)}L20 84Z`, frill),
    shape("M-18 80H18Q34 90 40 106Q0 117-40 106Q-34 90-18 80Z", colour),
    mirrored(line("M6 92L9 110M17 90L26 108", INK, 1.5, 0.3)),
  );

/** @type {(colour: string, drape: string) => string} */
export const ballSkirt = (colour, drape) =>
  group(
    shape(`M-19 78Q-56 90-63 136${"q9 13 18 0".repeat(7)}Q56 90 19 78Z`, colour),
    mirrored(shape("M0 80H19Q48 88 57 114Q16 122 0 80Z", drape)),
  );

/** @param {string} jewel */
export const neckline = (jewel) =>
  group(
    shape("M-8 39Q-22 41-22 52Q-10 52 0 58Q10 52 22 52Q22 41 8 39Z", SKIN),
    line("M-9 41Q0 54 9 41", GOLD),
    shape(oval(0, 49, 3), jewel),
  );

/** @type {(colour: string, edge: string) => string} */
export const cape = (colour, edge) =>
  mirrored(
    shape("M0 40H24Q58 56 84 112Q60 108 52 128Q24 120 0 130Z", colour),
    tube("M26 42Q58 56 84 112", edge, 3),
  );

/** @type {(angles: number[], size: number, tone: Tones) => string} */
export const wings = (angles, size, tone) =>
  mirrored(
    ...angles.map((degrees) =>
      place(
        28,
        48,
        size - degrees / 170,
        degrees,
        flat("M0 0C-24-40-18-80 4-110C8-80 24-50 0 0Z", tone.light),
        flat("M0 0C-17-40-12-78 4-108C2-80 13-50 0 0Z", WHITE),
      ),
    ),
  );

/** @param {Tones} tone */
export const greatWings = (tone) => wings([112, 94, 77, 61, 46, 33], 1.32, tone);
