/** Eyes, mouths and expressions. The face is 70 wide, with its middle at the origin. */

import { flat, flip, group, line, mirrored, place, shape, tube } from "../draw.js";
import { GOLD, INK, PINK, SKIN, WHITE } from "../palette.js";
import { FLAME, oval, quaver, sparkle } from "../paths.js";

/** @import { Tones } from "../palette.js" */

/** The upper lid and the brow of the eye on the right. */
const EYES = {
  round: ["M-8-4Q0-15 9-3", "M-6-17q6-4 12-1"],
  fierce: ["M-9-2Q-2-10 10-8", "M-8-11l15-6"],
  calm: ["M-9-1Q0-9 10-1", "M-6-14q7-4 13 0"],
  sly: ["M-9-2Q0-5 10-5", "M-7-11q7-5 13-3"],
  worried: ["M-8-4Q0-15 9-3", "M-7-19q5 5 13 4"],
  heavy: ["M-9 1Q0-1 10 2", "M-6-14q7-1 13 3"],
};

const CLOSED_EYES = {
  wink: "M9-4Q-1-4-8 3q9-2 17 1",
  happy: "M-8 3Q0-9 9 3",
  resting: "M-8 0Q0 8 9-1l2-1",
};

const MOUTHS = {
  grin: () => group(open("M-9 21q9 2 18-1C8 34-6 35-9 21Z"), flat("M2 22l3 5 2.5-6Z", WHITE)),
  laugh: () => open("M-7 22q7 2 14 0C6 34-6 34-7 22Z"),
  song: () => shape("M-4.5 24q4.5 1 9 0C4 32-4 32-4.5 24Z", "#f2708f"),
  smile: () => line("M-4 25q4 4 8 0", INK, 1.7),
  cat: () => line("M-7 24q3 5 7 0q4 5 7 0", INK, 1.7),
  shout: () =>
    group(open("M-10 19Q0 16 10 19C12 40-12 40-10 19Z"), flat("M-8 19.5Q0 17.5 8 19.5V22H-8Z", WHITE)),
  round: () => shape(oval(0, 27, 4, 5.5), "#d9527a"),
  wobble: () => line("M-8 26q2-4 4 0t4 0 4 0 4 0", INK, 1.7),
  tongue: () => group(shape("M-1 25v5c1 6 9 5 8-1V23Z", "#f2708f"), line("M-7 23q7 5 15-1", INK, 1.7)),
  smirk: () => group(open("M-6 25q8 0 15-4C9 33-3 35-6 25Z"), flat("M2 25l3 4 2.5-6Z", WHITE)),
};

/**
 * @typedef {object} Mood
 * @property {keyof typeof EYES} eyes
 * @property {keyof typeof MOUTHS} mouth
 * @property {boolean} [wink]
 * @property {keyof typeof CLOSED_EYES} [closed]
 * @property {string} [glint] what shines in each eye
 * @property {string} [mark] what floats beside the head
 */

/** @type {Record<string, Partial<Mood>>} what each expression changes of a singer's usual face */
export const EXPRESSIONS = {
  focused: { mouth: "smile" },
  singing: { mouth: "round", closed: "resting", mark: shape(quaver(-62, -22) + quaver(-74, 6), WHITE) },
  nervous: { eyes: "worried", mouth: "wobble", mark: shape("M35-22q10 14 4 18q-11 3-4-18Z", "#cdf0ff") },
  fiery: { eyes: "fierce", mouth: "grin", glint: place(0, 2, 0.13, 0, flat(FLAME, GOLD)) },
  shouting: { eyes: "fierce", mouth: "shout", closed: "wink" },
  joyful: { eyes: "round", mouth: "laugh", closed: "happy" },
  winking: { wink: true, mark: shape(sparkle(44, -2, 8), GOLD) },
  proud: { eyes: "fierce", mouth: "smirk" },
  starry: { eyes: "round", mouth: "laugh", glint: flat(sparkle(0, 1, 7.5), WHITE) },
  sly: { eyes: "sly", mouth: "cat" },
  sleepy: { eyes: "heavy", mouth: "round", mark: tube("M-60-12h7l-7 8h7M-70-32h10l-10 11h10", WHITE, 2) },
  serene: { eyes: "calm", mouth: "smile", closed: "resting" },
  cheeky: { mouth: "tongue", wink: true },
};

/** @param {string} lips */
const open = (lips) => group(shape(lips, "#9c2447"), flat(oval(0, 28, 4, 2.4), PINK));

/** @type {(mood: Mood, tone: Tones) => string} */
const openEye = ({ eyes, glint }, tone) =>
  group(
    flat(oval(0.5, 0, 9, 9.5), WHITE),
    flat(oval(0, 0, 7, 9.5), tone.deep),
    flat(oval(0, 4, 5.4, 4.6), tone.base),
    flat(oval(0, 6, 3.2, 2.2), tone.pale),
    flat(oval(0, 0, 3, 4.4), INK),
    glint ?? flat(oval(-3, 0, 2.3), WHITE),
    flat(`${EYES[eyes][0]}V-11H-9Z`, SKIN),
    line(`${EYES[eyes][0]}l2-2`, INK, 3.2),
  );

/** @type {(mood: Mood, tone: Tones, closed: Mood["closed"]) => string} */
const eye = (mood, tone, closed) =>
  place(17, 9, 1, 0, closed ? line(CLOSED_EYES[closed], INK, 3) : openEye(mood, tone));

/** @type {(mood: Mood, tone: Tones) => string} */
export const face = (mood, tone) =>
  group(
    shape("M-35-10C-37 12-33 22-24 29Q-11 37 0 37T24 29C33 22 37 12 35-10C35-48-35-48-35-10Z", SKIN),
    flip(eye(mood, tone, mood.closed)),
    eye(mood, tone, mood.wink ? "wink" : mood.closed),
    mirrored(flat(oval(23, 22, 6, 3.2), PINK, 0.65)),
    line("M0 18v.5", "#d98c80"),
    MOUTHS[mood.mouth](),
  );

/**
 * Brows go over the fringe, so that it never hides the mood.
 * @type {(mood: Mood, tone: Tones) => string}
 */
export const brows = ({ eyes }, tone) => mirrored(place(17, 9, 1, 0, line(EYES[eyes][1], tone.deep, 1.8)));
