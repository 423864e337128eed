/** Producer's pictures, composed from parts so that any card pack has art. Each call builds a new element. */

import { crowd, festive, glow, ominous, sparkles, spotlight, venue, wash } from "./backdrops.js";
import {
  flat,
  line,
  oval,
  pair,
  picture,
  place,
  rays,
  repeat,
  rimmed,
  shape,
  sparkle,
  star,
} from "./draw.js";
import { MOTIFS } from "./motifs.js";
import { GOLD, INK, NIGHT, PINK, SLATE, tones, VIOLET, WHITE } from "./palette.js";
import { microphone } from "./props.js";
import { singer } from "./singer.js";

/** @typedef {import("./singer.js").Look} Look */

/**
 * A singer of class 1–10, in a venue to match.
 * @type {(look: Look, rank: number) => HTMLImageElement}
 */
export const portrait = (look, rank) =>
  picture(
    200,
    venue(rank, look.colour),
    place(0, -6, 1.13 - rank * 0.012, 0, singer(look, rank)),
    rank >= 9 && pair(place(78, 96, 1.3, 0, crowd(0, 4, look.colour, 48))),
  );

/**
 * The picture of an event or a happening.
 * @type {(motif: string, type: "event" | "happening") => HTMLImageElement}
 */
export const scene = (motif, type) => {
  const subject = rimmed(WHITE, 2.5, ...(MOTIFS[motif] ?? MOTIFS.star)());
  return type === "event"
    ? picture(200, festive(), place(0, 0, 1.2, -4, subject))
    : picture(200, ominous(), place(0, 0, 1.15, 7, subject));
};

/**
 * The back of a face-down card.
 * @type {() => HTMLImageElement}
 */
export const cardBack = () =>
  picture(
    200,
    wash("#271b58"),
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

/**
 * A 2:1 banner of singers side by side on a lit stage.
 * @type {(looks: Look[]) => HTMLImageElement}
 */
export const lineup = (looks) => {
  const gap = 370 / Math.max(looks.length, 3);
  const scale = Math.min(0.68, gap / 114);
  const spots = looks.map((look, i) => ({ look, x: (i - (looks.length - 1) / 2) * gap }));
  const outsideIn = spots.toSorted((a, b) => Math.abs(b.x) - Math.abs(a.x));
  return picture(
    400,
    wash(NIGHT),
    place(0, 30, 1.8, 0, glow("#a53cf0", 0.12), flat(rays(24), PINK, 0.07)),
    ...[-100, 100].map((x) => place(x, 0, 1, 0, sparkles(x < 0 ? 16 : 19, GOLD))),
    flat(oval(0, 78, 240, 36), SLATE),
    ...spots.map(({ look, x }) => spotlight(x, 0, look.colour)),
    ...outsideIn.map(({ look, x }) =>
      place(
        x,
        66 - Math.abs(x) / 20,
        scale,
        0,
        flat(oval(0, 0, 50, 10), tones(look.colour).light, 0.6),
        place(0, -148, 1, 0, singer(look, 4)),
      ),
    ),
    crowd(94, 26, PINK, 400),
  );
};
