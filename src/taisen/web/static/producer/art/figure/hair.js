/** Hair styles. Each brings its own mood and cut of costume, so that colour is never the only difference. */

import { flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { GOLD, INK, RED, WHITE } from "../palette.js";
import { oval, star } from "../paths.js";

/** @import { Tones } from "../palette.js" */

/**
 * @typedef {object} Style
 * @property {import("./faces.js").Mood} mood
 * @property {import("./outfits.js").Cut} cut
 * @property {number} tilt The lean of the head, in degrees.
 * @property {(tone: Tones) => string} back Everything behind the face.
 * @property {string} fringe The edge of the hair over the face, from (-40, -10) to (40, -10).
 * @property {(tone: Tones) => string} [trim] What goes over the fringe.
 * @property {keyof Tones} [dye] The tone of the fringe, if not the base.
 */

const CAP = "M-30 26Q-46 16-45-10C-45-64 45-64 45-10Q46 16 30 26Z";
const PARTED =
  "Q-44 16-32 34Q-34 12-28-6Q-12-10-3-28Q0-12 12-4Q13-10 13-16Q20-7 29-4Q34 12 32 34Q44 16 40-10";
const TUFTED =
  "Q-42 12-33 26Q-33 6-27-12Q-24-5-17-2Q-16-12-11-20Q-8-6 2 0Q8-10 9-20Q14-8 21-3Q25-8 26-14Q33 6 33 26Q42 12 40-10";

/** @type {Record<string, Style>} */
export const STYLES = {
  spiky: {
    mood: { eyes: "fierce", mouth: "grin" },
    cut: "jacket",
    tilt: -5,
    back: (tone) =>
      group(
        mirrored(shape("M0 0H46Q52 12 64 16Q54 22 44 20Q46 32 54 39Q40 40 31 33L26 44 0 30Z", tone.shade)),
        shape(
          "M-34 20Q-48 16-64 2Q-52 0-47-7Q-60-14-67-30Q-54-27-44-31Q-50-42-48-58Q-38-47-25-47Q-22-62-6-72" +
            "Q-8-60 0-52Q14-64 34-63Q27-55 27-46Q42-50 60-44Q50-38 47-28Q60-24 69-11Q56-11 48-6Q52 4 58 8Q44 16 34 20Z",
          tone.base,
        ),
      ),
    fringe:
      "Q-43 10-35 24Q-34 4-27-10L-22-3Q-19-14-11-22Q-10-6 2 5Q4-10 11-21Q15-11 24-5L27-14Q34 4 35 24Q43 10 40-10",
    trim: () => flat("M-5-44Q-16-30-11-20Q-9-7 0 2Q-7-22-5-44Z", WHITE),
  },
  buns: {
    mood: { eyes: "round", mouth: "cat", wink: true },
    cut: "kimono",
    tilt: 6,
    back: (tone) =>
      group(
        mirrored(
          tube("M48-28Q60-14 56 4", RED, 2),
          shape("M56 6l-5 18h11Z", RED),
          shape(oval(56, 5, 4.5), GOLD),
          shape(oval(41, -42, 20), tone.base),
          line("M32-53c16-9 29 10 17 20M38-46q9-2 9 7", tone.shade),
        ),
        shape(CAP, tone.base),
      ),
    fringe: TUFTED,
    trim: () => mirrored(tube("M24-47Q38-42 44-26", RED, 4), shape(oval(36, -39, 4), WHITE)),
  },
  bob: {
    mood: { eyes: "round", mouth: "smile" },
    cut: "jacket",
    tilt: 4,
    back: (tone) =>
      group(
        shape("M0-48Q-4-68 18-68Q6-62 7-48Z", tone.base),
        shape("M-30 39Q-54 36-49-6C-46-66 46-66 49-6Q54 36 30 39Z", tone.base),
        flat("M-40 0H40L33 38H-33Z", tone.shade),
      ),
    fringe: "Q-46 26-27 38Q-35 18-30-7L-15-6-12-18-9-6H12L16-16 18-6 30-7Q35 18 27 38Q46 26 40-10",
    trim: () =>
      mirrored(flat(oval(17, 10, 13, 12), WHITE, 0.15), line(`${oval(17, 10, 13, 12)}M0 8l4 1`, INK, 1.8)),
  },
  long: {
    mood: { eyes: "calm", mouth: "song" },
    cut: "gown",
    tilt: -4,
    back: (tone) =>
      group(
        shape(
          "M-46-10C-46-65 46-65 46-10C46 30 72 50 68 84Q64 76 60 73Q62 98 42 112H-42Q-62 98-60 73Q-64 76-68 84C-72 50-46 30-46-10Z",
          tone.base,
        ),
        mirrored(flat("M0 0H36C36 44 58 66 42 110H0Z", tone.shade), line("M45 24q4 16 11 30", tone.light)),
      ),
    fringe:
      "C-46 20-36 40-38 62Q-26 40-30-2Q-20-3-14-9L-14-3Q4-8 11-24Q16-8 30-1Q26 40 38 62C36 40 46 20 40-10",
    trim: () =>
      group(line("M-14-9Q-6-15-2-26", INK, 1.2), shape("M-36-36a11 11 0 1 0 11 15a9 9 0 0 1-11-15Z", WHITE)),
  },
  hood: {
    mood: { eyes: "sly", mouth: "smirk" },
    cut: "jacket",
    tilt: 7,
    dye: "pale",
    back: (tone) =>
      group(
        mirrored(
          shape("M14-52Q32-68 52-72Q58-46 48-24Z", tone.shade),
          flat("M30-52L47-63Q49-50 46-38Z", tone.light),
        ),
        shape("M0 48Q-60 44-55-4C-52-74 52-74 55-4Q60 44 0 48Z", tone.shade),
        shape("M0 42Q-48 36-45-6C-42-60 42-60 45-6Q48 36 0 42Z", tone.deep),
      ),
    fringe:
      "Q-44 14-31 32Q-33 12-28-6L-22 0Q-18-8-16-16Q-10-2 2 4L2-10Q12 0 24 1L24-8Q33 8 31 32Q44 14 40-10",
    trim: (tone) =>
      group(
        tube("M-44 12C-52-58 52-58 44 12", tone.base, 7),
        place(-24, 23, 1, 0, flat(star(5), tone.shade)),
      ),
  },
  ponytail: {
    mood: { eyes: "fierce", mouth: "laugh" },
    cut: "kimono",
    tilt: -6,
    back: (tone) =>
      group(
        shape("M20-46C34-80 80-66 73-20Q69 8 82 26Q70 26 64 18Q66 40 52 56C54 30 36 10 40-20Z", tone.base),
        line("M48-52Q64-42 59-14T60 16", tone.shade),
        shape(CAP, tone.base),
      ),
    fringe: PARTED,
    trim: () =>
      place(33, -43, 1, 40, mirrored(shape("M0 0L19-12Q24 0 18 9Z", WHITE)), shape(oval(0, 0, 4), RED)),
  },
  twintails: {
    mood: { eyes: "round", mouth: "laugh" },
    cut: "gown",
    tilt: 5,
    back: (tone) =>
      group(
        mirrored(
          shape("M32-40C56-66 82-36 77-6Q74 10 84 16Q76 24 70 20Q72 42 50 48Q56 36 48 22T42-20Z", tone.base),
          line("M54-36Q68-22 62 0T62 30", tone.shade),
        ),
        shape(CAP, tone.base),
      ),
    fringe: TUFTED,
    trim: () => mirrored(shape(oval(36, -39, 6) + oval(44, -29, 6), WHITE)),
  },
  wavy: {
    mood: { eyes: "calm", mouth: "smile", wink: true },
    cut: "gown",
    tilt: -7,
    back: (tone) =>
      group(
        shape(
          "M0-52Q40-54 48-18Q64-6 56 10Q76 24 62 42Q76 64 50 70Q40 80 26 70H-26Q-40 80-50 70Q-76 64-62 42Q-76 24-56 10Q-64-6-48-18Q-40-54 0-52Z",
          tone.base,
        ),
        mirrored(
          flat("M0 0H36Q50 20 42 32Q54 54 30 69H0Z", tone.shade),
          line("M49 8q-3 8 5 17t0 20q8 12-2 17", tone.shade),
        ),
      ),
    fringe:
      "Q-50 6-41 18Q-46 36-28 40Q-36 30-31 20Q-36 8-29-3Q-6-4 0-26Q6-4 29-3Q36 8 31 20Q36 30 28 40Q46 36 41 18Q50 6 40-10",
    trim: () => place(-34, -30, 1, 0, tube(star(7, 2), WHITE, 6), shape(oval(0, 0, 3.5), GOLD)),
  },
};

/**
 * The fringe, with its shadow on the face and its shine.
 * @type {(style: Style, tone: Tones) => string}
 */
export const fringe = (style, tone) => {
  const edge = `M-40-10${style.fringe}`;
  const area = `${edge}C40-57-40-57-40-10Z`;
  return group(
    place(0, 4, 0.94, 0, flat(area, "#b0405a", 0.2)),
    flat(area, tone[style.dye ?? "base"]),
    flat(
      "M-34-24Q-22-42 0-42T34-24L26-29 24-25 17-33 13-28 7-35 0-30-7-35-13-28-17-33-24-25-26-29Z",
      WHITE,
      0.45,
    ),
    line(edge, INK, 1.7),
    style.trim?.(tone),
  );
};
