/** A singer's body and limbs, in any outfit and pose. */

import { flip, group, line, place, shape, tube } from "../draw.js";
import { AMBER, GOLD, INK, SKIN, SLATE } from "../palette.js";
import { box, oval } from "../paths.js";

const STANDING = [
  [-11, 112, -13, 136],
  [11, 112, 13, 136],
];

/**
 * @typedef {object} Outfit
 * @property {string} cloth the colour of the top
 * @property {string} [front] what is drawn over the top
 * @property {string} [skirt] what hangs from the waist
 * @property {string} [back] what is behind the whole singer
 * @property {string} [sleeves] their colour, if not the top's
 * @property {"short" | "wide" | "none"} [cut] of the sleeves, which are otherwise long
 * @property {string} [legs] their colour
 * @property {boolean} [narrow] whether the skirt keeps her feet together
 * @property {boolean} [epaulettes]
 */

/** @type {(limb: number[], side: number, outfit: Outfit) => string} */
const leg = ([kneeX, kneeY, x, y], side, { cloth, legs = SLATE }) => {
  const boot = shape("M-7-10H7V2Q17 5 14 12H-7Z", cloth);
  return group(
    tube(`M${side * 10} 88Q${kneeX} ${kneeY} ${x} ${y}`, legs, legs === SKIN ? 10 : 14),
    place(x, y, 1, (Math.atan2(kneeX - x, y - kneeY) * 180) / Math.PI, side < 0 ? flip(boot) : boot),
  );
};

/** @type {(limb: number[], side: number, outfit: Outfit) => string} */
const arm = ([elbowX, elbowY, x, y], side, { cloth, sleeves = cloth, cut, epaulettes }) => {
  const shoulder = `M${side * 21} 49`;
  const whole = `${shoulder}Q${elbowX} ${elbowY} ${x} ${y}`;
  const upper = `${shoulder}L${Math.round((side * 21 * 3 + elbowX) / 4)} ${Math.round((49 * 3 + elbowY) / 4)}`;
  return group(
    cut === "wide" &&
      shape(`${whole}q${side * 10} 22 ${side * 2} 40Q${side * 34} 100 ${side * 19} 72Z`, sleeves),
    cut === "short" || cut === "none" ? tube(whole, SKIN, 8) : tube(whole, sleeves, 11),
    cut === "short" && tube(upper, sleeves, 13),
    epaulettes &&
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

/** @type {(outfit: Outfit, pose: import("./poses.js").Pose) => string} */
export const body = (outfit, { arms, legs: posed }) => {
  const legs = posed && !outfit.narrow ? posed : STANDING;
  return group(
    leg(legs[0], -1, outfit),
    leg(legs[1], 1, outfit),
    outfit.skirt,
    shape("M-8 39Q-22 41-23 50L-19 72-21 88Q0 93 21 88L19 72 23 50Q22 41 8 39Z", outfit.cloth),
    shape("M-7 32V41Q0 51 7 41V32Z", "#f2bba8"),
    outfit.front,
    arm(arms[0], -1, outfit),
    arm(arms[1], 1, outfit),
  );
};

/** @param {number[]} limb */
export const hand = ([, , x, y]) =>
  group(shape(oval(x, y, 7, 6.5), SKIN), line(`M${x - 2} ${y - 5}v3m4-3v3`, INK, 1));
