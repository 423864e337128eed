/** Eyes and mouths. The face is 70 wide, with its middle at the origin. */

import { flat, flip, group, line, mirrored, place, shape } from "./draw.js";
import { INK, PINK, SKIN, WHITE } from "./palette.js";
import { oval } from "./paths.js";

/** @import { Tones } from "./palette.js" */

/** The upper lid and the brow of the eye on the right. */
const EYES = {
  round: ["M-8-4Q0-15 9-3", "M-6-17q6-4 12-1"],
  fierce: ["M-9-2Q-2-10 10-8", "M-8-11l15-6"],
  calm: ["M-9-1Q0-9 10-1", "M-6-14q7-4 13 0"],
  sly: ["M-9-2Q0-5 10-5", "M-7-11q7-5 13-3"],
};

const MOUTHS = {
  grin: () => group(open("M-9 21q9 2 18-1C8 34-6 35-9 21Z"), flat("M2 22l3 5 2.5-6Z", WHITE)),
  laugh: () => open("M-7 22q7 2 14 0C6 34-6 34-7 22Z"),
  song: () => shape("M-4.5 24q4.5 1 9 0C4 32-4 32-4.5 24Z", "#f2708f"),
  smile: () => line("M-4 25q4 4 8 0", INK, 1.7),
  cat: () => line("M-7 24q3 5 7 0q4 5 7 0", INK, 1.7),
  smirk: () => group(open("M-6 25q8 0 15-4C9 33-3 35-6 25Z"), flat("M2 25l3 4 2.5-6Z", WHITE)),
};

/** @typedef {{eyes: keyof typeof EYES, mouth: keyof typeof MOUTHS, wink?: boolean}} Mood */

/** @param {string} lips */
const open = (lips) => group(shape(lips, "#9c2447"), flat(oval(0, 28, 4, 2.4), PINK));

/** @type {(lid: string, tone: Tones) => string} */
const eye = (lid, tone) =>
  group(
    flat(oval(0.5, 0, 9, 9.5), WHITE),
    flat(oval(0, 0, 7, 9.5), tone.deep),
    flat(oval(0, 4, 5.4, 4.6), tone.base),
    flat(oval(0, 6, 3.2, 2.2), tone.pale),
    flat(oval(0, 0, 3, 4.4), INK),
    flat(`${lid}V-11H-9Z`, SKIN),
    line(`${lid}l2-2`, INK, 3.2),
  );

/** @type {(mood: Mood, tone: Tones) => string} */
export const face = ({ eyes, mouth, wink }, tone) =>
  group(
    shape("M-35-10C-37 12-33 22-24 29Q-11 37 0 37T24 29C33 22 37 12 35-10C35-48-35-48-35-10Z", SKIN),
    flip(place(17, 9, 1, 0, eye(EYES[eyes][0], tone))),
    wink ? line("M26 5Q16 5 9 12q9-2 17 1", INK, 3) : place(17, 9, 1, 0, eye(EYES[eyes][0], tone)),
    flat(oval(-20, 8.5, 2.3) + (wink ? "" : oval(14, 8.5, 2.3)), WHITE),
    mirrored(flat(oval(23, 22, 6, 3.2), PINK, 0.65)),
    line("M0 18v.5", "#d98c80"),
    MOUTHS[mouth](),
  );

/**
 * Brows go over the fringe, so that it never hides the mood.
 * @type {(mood: Mood, tone: Tones) => string}
 */
export const brows = ({ eyes }, tone) => mirrored(place(17, 9, 1, 0, line(EYES[eyes][1], tone.deep, 1.8)));
