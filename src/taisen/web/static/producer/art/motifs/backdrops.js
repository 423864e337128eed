/** What stands behind the motif of an event or a happening. */

import { flat, group, line, mirrored, place } from "../draw.js";
import { BLUE, PINK, RED, WHITE } from "../palette.js";
import { rays, star } from "../paths.js";
import { background, confetti, glow, sparkles } from "../settings/scenery.js";

/** The colours of a backdrop, from the back to the front. */
const FESTIVE = [
  ["#ff9a4d", "#ffcb63"],
  ["#4fb8f0", "#9fe3ff"],
  ["#ff7fae", "#ffbfd2"],
  ["#3fc99a", "#b4f0a8"],
  ["#9a7cf0", "#cfbcff"],
];
const OMINOUS = [
  ["#35124a", "#7a1850", "#3d0f3f"],
  ["#171a52", "#2c3c9c", "#131544"],
  ["#3d1020", "#93231f", "#3b0d1a"],
];

/** @param {number} shade any whole number */
export const festive = (shade) =>
  group(
    background(FESTIVE[shade % FESTIVE.length][0]),
    flat(rays(14), FESTIVE[shade % FESTIVE.length][1]),
    glow(WHITE, 0.12),
    confetti(22, RED),
    confetti(15, BLUE),
    sparkles(13, WHITE),
    mirrored(
      ...[RED, WHITE, BLUE, PINK].map((colour, i) =>
        place(13 + i * 25, -96 + i * i * 2 + i * 3, 1, 5 + i * 8, flat("M-12 0H12L0 20Z", colour)),
      ),
    ),
  );

/** @param {number} shade any whole number */
export const ominous = (shade) => {
  const [back, middle, front] = OMINOUS[shade % OMINOUS.length];
  return group(
    background("#170c28"),
    place(0, 0, 1, 8, flat(star(150, 78, 11), back)),
    place(
      0,
      0,
      1,
      -10,
      flat(star(112, 58, 9), middle),
      line(star(112, 58, 9), RED, 1.5),
      flat(star(76, 44, 9), front),
    ),
    flat(
      "M-100-84L-72-56-82-54-56-24-98-58-88-61-100-70ZM100 84L72 56 82 54 56 24 98 58 88 61 100 70Z",
      PINK,
    ),
  );
};
