/** What stands behind a singer. */

import { flat, group, line, mirrored } from "../draw.js";
import { GOLD, mix, tones, WHITE } from "../palette.js";
import { oval, rays, star } from "../paths.js";
import { OUTDOORS } from "./outdoors.js";
import { PATTERNS } from "./patterns.js";
import { ROOMS } from "./rooms.js";
import {
  background,
  bulbs,
  confetti,
  crowd,
  curtains,
  glow,
  sparkles,
  speakers,
  spotlight,
  street,
  truss,
} from "./scenery.js";
import { STAGES } from "./stages.js";

/** @typedef {Record<string, (tone: import("../palette.js").Tones) => string[]>} Settings */

export const SETTINGS = { ...STAGES, ...ROOMS, ...OUTDOORS, ...PATTERNS };

/**
 * The setting of a card that names none: a venue for each rank, from a street corner to a dome.
 * @type {(rank: number, colour: string) => string}
 */
const venue = (rank, colour) => {
  const tone = tones(colour);
  const haze = mix(colour, "#b02cff", 0.3); // Dim yellows and greens look muddy without some violet.
  const between = (/** @type {number} */ first, last = 10) => rank >= first && rank <= last;
  return group(
    background(mix("#1b1048", colour, rank * 0.008)),
    glow(haze, 0.02 + rank * 0.014),
    between(1, 2) && street(),
    between(2, 3) && bulbs(),
    between(6) && flat(rays(rank * 2), haze, rank * 0.07 - 0.2),
    rank === 10 && group(flat(star(135, 52, 20), GOLD), flat(oval(0, -12, 77), tone.shade), glow(haze, 0.1)),
    between(3, 6) && spotlight(0, 0, WHITE),
    between(5, 7) && mirrored(spotlight(80, 6, colour)),
    (rank === 3 || rank === 5) && speakers(),
    rank === 4 && curtains(),
    between(5, 7) && truss(),
    between(8) &&
      group(line(oval(0, -12, 77), GOLD, 9, 0.3), line(oval(0, -12, 77), rank === 10 ? WHITE : GOLD, 2.5)),
    between(7) && group(confetti(26, GOLD), confetti(19, tone.light)),
    between(5) && sparkles(rank * 3 - 6, WHITE),
    between(8) && crowd(62, 17, GOLD),
    between(6) && crowd(78, 14, tone.light),
  );
};

/**
 * The named setting, which glitters more with each rank, or else the rank's own venue.
 * @type {(name: string | undefined, rank: number, colour: string) => string}
 */
export const setting = (name, rank, colour) => {
  if (!name) return venue(rank, colour);
  return group(
    ...SETTINGS[name](tones(colour)),
    rank >= 9 && flat(rays(rank * 2), WHITE, 0.1),
    rank >= 7 && confetti(rank * 3 - 9, GOLD),
    rank >= 5 && sparkles(rank * 3 - 10, WHITE),
  );
};
