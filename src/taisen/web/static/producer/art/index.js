/** Producer's pictures, composed from parts so that any card pack has art. Each call builds a new element. */

import { flat, flip, line, mirrored, picture, place, rimmed, shadow, shape, withFocus } from "./draw.js";
import { festive, ominous } from "./motifs/backdrops.js";
import { OBJECTS } from "./motifs/objects.js";
import { SHOW_BUSINESS } from "./motifs/show-business.js";
import { TROUBLES } from "./motifs/troubles.js";
import { microphone } from "./ornaments.js";
import { GOLD, INK, VIOLET, WHITE } from "./palette.js";
import { oval, rays, repeat, sparkle, star } from "./paths.js";
import { setting } from "./settings/index.js";
import { background, crowd } from "./settings/scenery.js";
import { poseOf, singer } from "./singer.js";

/** @import {Art, Look} from "./singer.js" */

export const MOTIFS = { ...OBJECTS, ...SHOW_BUSINESS, ...TROUBLES };

/** With its hair, a head's middle lies this far above the face's. */
const HAIR_RISE = 12;

/**
 * A singer of class 1–10 in her setting. Without a pose of their own, neighbouring classes face opposite ways.
 * @type {(look: Look, rank: number, art?: Art) => HTMLImageElement}
 */
export const portrait = (look, rank, art = {}) => {
  const figure = singer(look, rank, art);
  const [x, y, scale, degrees] = art.pose ? poseOf(look, art).frame : [0, -6, 1.13 - rank * 0.012, 0];
  const drawn = picture(
    200,
    setting(art.setting, rank, look.colour),
    place(x, y, scale, degrees, art.pose || rank % 2 ? figure : flip(figure)),
    !art.setting && rank >= 9 && mirrored(place(78, 96, 1.3, 0, crowd(0, 4, look.colour, 48))),
  );
  return withFocus(drawn, 0.5, 0.5 + (y - HAIR_RISE * scale) / 200);
};

/**
 * A singer from head to foot, with nothing behind.
 * @type {(look: Look, rank: number, art?: Art) => HTMLImageElement}
 */
export const fullLength = (look, rank, art = {}) =>
  picture(250, place(0, -28, 1, 0, singer(look, rank, art)));

/**
 * The outline of a singer, for an empty stage.
 * @type {(look: Look) => HTMLImageElement}
 */
export const silhouette = (look) =>
  picture(
    250,
    flat(oval(0, 112, 76, 12), look.colour, 0.6),
    place(0, -36, 1, 0, shadow(look.colour, singer(look, 3, {}))),
  );

/**
 * The picture of an event or a happening. Cards that share a motif differ by their `variant`, which counts from 0.
 * @type {(motif: string, type: "event" | "happening", variant: number) => HTMLImageElement}
 */
export const motifPicture = (motif, type, variant) => {
  const subject = rimmed(WHITE, 2.5, ...MOTIFS[motif]());
  const shade = Object.keys(MOTIFS).indexOf(motif) + variant;
  const lean = variant % 2 ? -1 : 1;
  return type === "event"
    ? picture(200, festive(shade), place(0, 0, 1.2, -6 * lean, subject))
    : picture(200, ominous(shade), place(0, 0, 1.15, 9 * lean, subject));
};

/**
 * The back of a face-down card.
 * @type {() => HTMLImageElement}
 */
export const cardBack = () =>
  picture(
    200,
    background("#271b58"),
    flat(rays(16), VIOLET, 0.16),
    flat(
      repeat(64, (i) => sparkle((i % 8) * 28 - 98, Math.floor(i / 8) * 28 - 98, 4)),
      GOLD,
      0.35,
    ),
    shape(star(68, 56, 16), GOLD),
    shape(oval(0, 0, 52), INK),
    line(oval(0, 0, 47), GOLD, 1),
    flat(star(44), VIOLET),
    place(0, -14, 1.15, 0, rimmed(GOLD, 1.5, microphone(GOLD))),
  );
