/**
 * A whole singer, put together from parts. The face is at the origin and the soles are 148 below it.
 * In the art, `rank` is the card's class, since `class` is a reserved word.
 */

import { body, cape, hand, headdress, sleeve, wings } from "./costume.js";
import { group, place, rimmed } from "./draw.js";
import { brows, face } from "./faces.js";
import { fringe, STYLES } from "./hair.js";
import { tones } from "./palette.js";
import { PROPS } from "./props.js";

/** @typedef {{colour: string, hair: string, prop: string}} Look */

/** @type {Record<number, Partial<import("./faces.js").Mood>>} the ranks at which a singer wears another face */
const EXPRESSIONS = {
  1: { mouth: "smile", wink: false },
  3: { mouth: "song", wink: false },
  5: { mouth: "laugh", wink: true },
  8: { mouth: "song", wink: false },
  9: { wink: true },
};

/** @type {(look: Look, rank: number) => string} */
export const singer = (look, rank) => {
  const tone = tones(look.colour);
  const style = STYLES[look.hair] ?? STYLES.bob;
  const prop = PROPS[look.prop] ?? PROPS.mic;
  const { cut, tilt } = style;
  const mood = { ...style.mood, ...EXPRESSIONS[rank] };
  const head = [face(mood, tone), fringe(style, tone), brows(mood, tone)];
  return group(
    rank >= 9 && wings(rank, tone),
    rimmed(
      tone.pale,
      1.3,
      rank >= 7 && cape(tone),
      place(0, 0, 1, tilt, style.back(tone)),
      body(cut, rank, tone),
      ...prop.arms.map((arm) => sleeve(arm, cut, rank, tone)),
    ),
    place(0, 0, 1, tilt, ...head, prop.worn && prop.draw(tone), headdress(rank, tone)),
    !prop.worn && prop.draw(tone),
    ...prop.arms.map(hand),
  );
};
