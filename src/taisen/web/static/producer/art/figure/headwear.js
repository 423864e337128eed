/** What a singer wears on her head or face. */

import { fanned, flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { blossom } from "../ornaments.js";
import { AMBER, GOLD, INK, NAVY, PINK, RED, SLATE, WHITE, WINE, WOOD } from "../palette.js";
import { box, oval, sparkle, star } from "../paths.js";

/** @import { Tones } from "../palette.js" */

/** @param {string} jewel */
export const crown = (jewel) =>
  group(
    shape("M-20 4L-26-19-12-9 0-26 12-9 26-19 20 4Q0-1-20 4Z", GOLD),
    line("M-18-1Q0-6 18-1", AMBER),
    shape(oval(-26, -20, 3) + oval(0, -27, 3) + oval(26, -20, 3), WHITE),
    shape("M0-16l4 6-4 6-4-6Z", jewel),
  );

/** @type {Record<string, (tone: Tones) => string>} */
export const HEADWEAR = {
  none: () => "",
  headband: (tone) =>
    group(
      shape("M-42-20l-22-12 4 13-12 11 30-5Z", WHITE),
      tube("M-41-18Q0-36 41-18", WHITE, 8),
      line("M-30-23l5 2M-16-28l5 3M-2-29l4 4M12-28l4 4M26-25l3 4", tone.deep),
    ),
  sunglasses: () =>
    mirrored(
      shape("M0 2L34-3Q35 20 18 20Q4 20 3 7H0Z", INK),
      line("M12 12l7-8M20 13l4-5", WHITE, 2, 0.7),
      line("M0 2L34-3", GOLD),
    ),
  monocle: () =>
    group(
      flat(oval(-17, 9, 13), WHITE, 0.25),
      tube(oval(-17, 9, 13), GOLD, 1.5),
      line("M-28 17Q-42 40-20 52", GOLD, 1.5),
    ),
  mask: () =>
    mirrored(
      shape(`M-.5-2Q18-8 30-6L46-16Q44 20 22 22Q8 22-.5 13Z${oval(17, 8, 10, 7.5)}`, WHITE),
      flat(sparkle(35, -1, 6), RED),
    ),
  goggles: () =>
    group(
      tube("M-43-22Q0-42 43-22", WOOD, 6),
      mirrored(shape(oval(15, -34, 13, 11), AMBER), shape(oval(15, -34, 8.5, 7), "#bfeaff")),
    ),
  flower: () => group(place(38, -16, 0.75, 20, blossom(WHITE)), place(30, -32, 1.15, 0, blossom(PINK))),
  frill: () =>
    shape("M-30-34q-8-12 4-15q0-12 13-9q5-10 13-4q8-6 13 4q13-3 13 9q12 3 4 15Q0-54-30-34Z", WHITE),
  ears: () => mirrored(shape("M8-46L28-74Q40-54 36-34Z", WHITE), flat("M18-47L27-62Q32-52 31-42Z", PINK)),
  cap: () =>
    group(
      shape("M-41-26C-42-72 42-72 41-26Q0-36-41-26Z", NAVY),
      shape("M-14-31Q30-44 62-24Q30-18-14-31Z", PINK),
      place(-6, -47, 1, 0, flat(star(8), GOLD)),
    ),
  beret: () =>
    place(-12, -46, 1, -16, tube("M0-16v-6", WINE, 2), shape("M-30 8C-60-22 58-28 32 8Q0-2-30 8Z", WINE)),
  mortarboard: () =>
    group(
      shape("M-26-56H26V-38Q0-46-26-38Z", SLATE),
      shape("M0-74L52-60 0-48-52-60Z", NAVY),
      line("M0-61L40-55V-40", GOLD),
      tube("M40-40v8", GOLD, 4),
    ),
  tophat: () =>
    place(
      4,
      -44,
      1,
      6,
      shape("M-19 0L-23-38H23L19 0Z", NAVY),
      shape("M-20-12H20L19 0H-19Z", RED),
      shape(box(-33, -3, 66, 8), NAVY),
    ),
  laurel: () =>
    mirrored(fanned([22, 36, 50, 64], shape("M6-44Q-2-58-12-54Q-8-44 6-44Q-4-46-12-38Q0-34 6-44Z", GOLD))),
  halo: () => group(line(oval(0, -66, 28, 7), GOLD, 12, 0.35), tube(oval(0, -66, 28, 7), GOLD, 4)),
  tiara: () =>
    group(
      shape("M-22-40L-19-52-9-48 0-62 9-48 19-52 22-40Q0-48-22-40Z", GOLD),
      flat(sparkle(0, -51, 6), WHITE),
    ),
  crown: (tone) => place(0, -41, 1.1, 0, crown(tone.base)),
};

/**
 * The headwear of a card that names none and no outfit.
 * @type {(rank: number, tone: Tones) => import("../draw.js").Part}
 */
export const headwearOfClass = (rank, tone) => {
  if (rank >= 8) return HEADWEAR[rank === 10 ? "crown" : "tiara"](tone);
  return rank >= 5 && place(29, -24, 1, 15, shape(star(10), rank >= 6 ? GOLD : WHITE));
};
