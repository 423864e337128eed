/**
 * A whole singer, put together from parts. The face is at the origin and the soles are 148 below it.
 * In the art, `rank` is the card's class, since `class` is a reserved word.
 */

import { group, place, rimmed } from "./draw.js";
import { body, hand } from "./figure/body.js";
import { brows, EXPRESSIONS, face } from "./figure/faces.js";
import { fringe, STYLES } from "./figure/hair.js";
import { HEADWEAR, headwearOfClass } from "./figure/headwear.js";
import { ACCENTS, OUTFITS, outfitOfClass } from "./figure/outfits.js";
import { POSES } from "./figure/poses.js";
import { PROPS } from "./figure/props.js";
import { GOLD, tones } from "./palette.js";

/**
 * @typedef {{colour: string, hair: string, prop: string}} Look what all of a singer's cards share
 * @typedef {Partial<Record<"outfit" | "pose" | "expression" | "prop" | "headwear" | "setting", string>>} Art
 *   the parts that one card names
 */

/** @type {Record<number, Partial<import("./figure/faces.js").Mood>>} for cards that name no expression */
const MOODS_BY_CLASS = {
  1: { mouth: "smile", wink: false },
  3: { mouth: "song", wink: false },
  5: { mouth: "laugh", wink: true },
  8: { mouth: "song", wink: false },
  9: { wink: true },
};

/** @type {(look: Look, art: Art) => import("./figure/poses.js").Pose} */
export const poseOf = (look, art) => POSES[art.pose ?? PROPS[art.prop ?? look.prop].pose];

/** @type {(look: Look, rank: number, art: Art) => string} */
export const singer = (look, rank, art) => {
  const tone = tones(look.colour);
  const style = STYLES[look.hair];
  const pose = poseOf(look, art);
  const { arms, grip = 0, tilt = style.tilt } = pose;
  const outfit = art.outfit
    ? OUTFITS[art.outfit](tone, ACCENTS[rank - 1])
    : outfitOfClass(style.cut, rank, tone);
  const headwear = art.headwear ? HEADWEAR[art.headwear](tone) : !art.outfit && headwearOfClass(rank, tone);
  const expression = art.expression ? { wink: false, ...EXPRESSIONS[art.expression] } : MOODS_BY_CLASS[rank];
  const mood = { ...style.mood, ...expression };
  const prop = PROPS[art.prop ?? look.prop];
  // A prop that she always wears is part of her silhouette, so it stays on whatever she holds.
  const worn = [prop, PROPS[look.prop]].find(({ on }) => on === "head");
  const [, , handX, handY] = arms[1];
  return group(
    outfit.back,
    rimmed(
      rank >= 9 ? GOLD : tone.pale,
      rank >= 9 ? 2.2 : 1.3,
      place(0, 0, 1, tilt, style.back(tone)),
      body(outfit, pose),
    ),
    place(
      0,
      0,
      1,
      tilt,
      face(mood, tone),
      fringe(style, tone),
      brows(mood, tone),
      worn?.draw(tone),
      headwear,
      mood.mark,
    ),
    prop.on === "body" && prop.draw(tone),
    prop.on === "hand" && place(handX, handY, 1, grip, prop.draw(tone)),
    ...arms.map(hand),
  );
};
