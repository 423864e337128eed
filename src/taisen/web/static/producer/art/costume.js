/** Clothes and regalia, which grow grander with each rank. */

import { flat, group, line, mirrored, place, shape, tube } from "./draw.js";
import { AMBER, GOLD, INK, RED, SKIN, SLATE, WHITE } from "./palette.js";
import { box, oval, repeat, sparkle, star } from "./paths.js";

/** @import { Tones } from "./palette.js" */
/** @typedef {"jacket" | "kimono" | "gown"} Cut */

/**
 * The colour of coat and sleeves.
 * @type {(rank: number) => string}
 */
const cloth = (rank) => (rank >= 8 ? WHITE : rank >= 4 ? "#382a70" : rank >= 2 ? "#6b7cbd" : "#e2e6fa");

/**
 * The front of each stage costume.
 * @type {Record<Cut, (tone: Tones, trim: string) => string>}
 */
const FRONTS = {
  jacket: (tone, trim) =>
    group(
      shape("M-9 42H9L7 86H-7Z", tone.pale),
      shape("M-4 45H4L2 51 5 68 0 74-5 68-2 51Z", tone.base),
      mirrored(shape("M8 39L20 44 15 52 18 56 8 70Z", trim)),
    ),
  kimono: (tone, trim) =>
    group(
      tube("M-10 42L2 60M11 42L-6 68", trim, 4),
      shape(box(-21, 68, 42, 15, 2), RED),
      line("M-19 75H19", tone.pale),
    ),
  gown: (tone, trim) =>
    group(
      mirrored(shape("M0 48L10 40Q22 42 23 52Q10 60 0 48Z", tone.pale), shape("M0 56L15 50V65Z", trim)),
      shape(oval(0, 56, 4), tone.base),
      tube("M-19 79L0 84 19 79", trim, 3),
    ),
};

/** @type {(cut: Cut, rank: number, tone: Tones) => string} */
export const body = (cut, rank, tone) => {
  const trim = rank >= 6 ? GOLD : tone.light;
  const trousers = rank < 4 || cut === "jacket";
  return group(
    mirrored(
      tube("M10 88L13 136", trousers ? SLATE : SKIN, trousers ? 15 : 10),
      shape("M6 126H20V138Q30 141 27 148H6Z", cloth(rank)),
    ),
    rank >= 4 && !trousers && shape(`M-20 84L-42 112${repeat(6, () => "q7 12 14 0")}L20 84Z`, tone.pale),
    rank >= 4 &&
      shape(
        trousers
          ? "M0 82H19L36 112 14 104 0 82-14 104-36 112-19 82Z"
          : "M-18 80H18Q34 90 40 106Q0 117-40 106Q-34 90-18 80Z",
        tone.base,
      ),
    rank >= 4 && !trousers && mirrored(line("M6 92L9 110M17 90L26 108", tone.shade)),
    shape("M-8 39Q-22 41-23 50L-19 72-21 88Q0 93 21 88L19 72 23 50Q22 41 8 39Z", cloth(rank)),
    rank >= 2 && rank < 4 && shape("M-9 40H9L11 90H-11Z", WHITE),
    rank < 4 && place(0, 64, 1, 0, flat(star(8), tone.base)),
    shape("M-7 32V41Q0 51 7 41V32Z", "#f2bba8"),
    rank === 3 && group(tube("M12 46l5 20", tone.base, 7), tube("M-14 42Q0 52 14 42", tone.base, 7)),
    rank >= 4 && FRONTS[cut](tone, trim),
  );
};

/** @type {(arm: number[], cut: Cut, rank: number, tone: Tones) => string} */
export const sleeve = ([elbowX, elbowY, x, y], cut, rank, tone) => {
  const side = Math.sign(elbowX);
  const shoulder = `M${side * 21} 49`;
  const arm = `${shoulder}Q${elbowX} ${elbowY} ${x} ${y}`;
  const cuff = `M${side * 14} 41q${side * 14} 0 ${side * 22} 14l${side * -14} 9`;
  const wide = rank >= 4 && cut === "kimono";
  return group(
    wide &&
      shape(
        `${shoulder}L${elbowX + side * 8} 62q${side * 12} 24 0 38q${side * -20} 0 ${side * -24}-30Z`,
        tone.base,
      ),
    rank === 1 ? tube(arm, SKIN, 8) : tube(arm, cloth(rank), 11),
    rank === 1 && group(flat(`${cuff}L0 50Z`, cloth(rank)), line(cuff)),
    rank >= 6 &&
      place(
        side * 25,
        46,
        1,
        side * 25,
        shape(box(-9, 0, 18, 8, 1), AMBER),
        line("M-4 2v6M0 2v6M4 2v6", INK, 1),
        shape(oval(0, 0, 11, 4), GOLD),
      ),
  );
};

/** @param {number[]} arm */
export const hand = ([, , x, y]) =>
  group(shape(oval(x, y, 7, 6.5), SKIN), line(`M${x - 2} ${y - 5}v3m4-3v3`, INK, 1));

/** @param {Tones} tone */
export const cape = (tone) =>
  mirrored(
    shape("M0 40H24Q58 56 84 112Q60 108 52 128Q24 120 0 130Z", tone.shade),
    tube("M26 42Q58 56 84 112", GOLD, 3),
  );

/** @param {string} jewel */
export const crown = (jewel) =>
  group(
    shape("M-20 4L-26-19-12-9 0-26 12-9 26-19 20 4Q0-1-20 4Z", GOLD),
    line("M-18-1Q0-6 18-1", AMBER),
    shape(oval(-26, -20, 3) + oval(0, -27, 3) + oval(26, -20, 3), WHITE),
    shape("M0-16l4 6-4 6-4-6Z", jewel),
  );

/** @type {(rank: number, tone: Tones) => import("./draw.js").Part} */
export const headdress = (rank, tone) => {
  if (rank >= 10) return place(0, -41, 1.1, 0, crown(tone.base));
  if (rank >= 8)
    return group(
      shape("M-22-40L-19-52-9-48 0-62 9-48 19-52 22-40Q0-48-22-40Z", GOLD),
      flat(sparkle(0, -51, 6), WHITE),
    );
  return rank >= 5 && place(29, -24, 1, 15, shape(star(10), rank >= 6 ? GOLD : WHITE));
};

/** @type {(rank: number, tone: Tones) => string} */
export const wings = (rank, tone) => {
  const feathers = rank >= 10 ? [112, 94, 77, 61, 46, 33] : [86, 68, 52, 38];
  const feather = (/** @type {number} */ degrees) =>
    place(
      28,
      48,
      (rank >= 10 ? 1.32 : 1.08) - degrees / 170,
      degrees,
      flat("M0 0C-24-40-18-80 4-110C8-80 24-50 0 0Z", tone.light),
      flat("M0 0C-17-40-12-78 4-108C2-80 13-50 0 0Z", WHITE),
    );
  return mirrored(...feathers.map(feather));
};
