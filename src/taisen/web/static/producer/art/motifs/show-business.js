/** Motifs of shows and the work behind them, each within about 50 of the origin. */

import { fanned, flat, flip, group, line, mirrored, place, shape, tube } from "../draw.js";
import { badge, fire, guitar, mug, record, shine } from "../ornaments.js";
import {
  AMBER,
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  INK,
  NAVY,
  PINK,
  RED,
  SKIN,
  SLATE,
  STEEL,
  VIOLET,
  WHITE,
  WINE,
  WOOD,
} from "../palette.js";
import { box, crescent, oval, quaver, repeat, sparkle, star } from "../paths.js";

/** @type {Record<string, () => string[]>} */
export const SHOW_BUSINESS = {
  busking: () => [
    shape("M-52 8C-58-32-18-32-6-14L46-18V4Z", SLATE),
    flat("M-46 4C-50-24-20-24-9-8L41-12V2Z", WINE),
    shape("M-52 20V32C-46 52-14 50-4 38H52V14Z", SLATE),
    shape("M-52 20C-52 0-16-2-4 8H52V26H-4C-16 40-52 40-52 20Z", RED),
    shape(oval(-34, 20, 9, 6) + oval(-16, 16, 9, 6) + oval(14, 17, 8, 5) + oval(-20, -40, 8), GOLD),
    place(14, -30, 1.2, 10, shape(quaver(0, 0), VIOLET)),
  ],
  amp: () => [
    tube("M-14-38v-8H14v8", SLATE, 4),
    shape(box(-42, -38, 84, 84, 7), AMBER),
    shape(box(-35, -31, 70, 15, 2), CREAM),
    line("M-25-23h.1m12 0h.1m12 0h.1m26 0h.1", INK, 7),
    shape(box(-35, -10, 70, 49, 3), SLATE),
    shape(oval(0, 14, 20), INK),
    shape(oval(0, 14, 8), STEEL),
    mirrored(tube("M51-4q7 18 0 36", RED, 3)),
  ],
  spotlight: () => [
    shape("M-10-36H10L44 38H-44Z", CREAM),
    shape(oval(0, 38, 44, 12), GOLD),
    shape("M-10-54H10L15-34H-15Z", SLATE),
    shape("M0 4L18 38H-18Z", RED),
    tube("M-5 12L-16 18M5 12L18-2", SKIN, 3),
    shape(oval(0, -2, 10), NAVY),
  ],
  clapper: () => [
    shape(box(-44, -10, 88, 56), SLATE),
    ...[0, -20].map((degrees) =>
      place(
        -44,
        -12,
        1,
        degrees,
        shape(box(0, degrees ? -15 : 0, 88, 15, 2), WHITE),
        flat(
          repeat(4, (i) => `M${i * 21 + 10} ${degrees ? -14 : 1}h10l-7 13h-10Z`),
          INK,
        ),
      ),
    ),
    shape("M-9 11L16 25-9 39Z", PINK),
  ],
  phoenix: () => [
    place(0, 16, 1, 0, fanned([-28, 28, 0], shape("M0-4Q16 20 0 40Q-16 20 0-4Z", AMBER))),
    mirrored(
      shape("M4 0Q24-10 26-30Q40-34 48-50Q58-30 46-20L56-20Q52-4 38-2L46 4Q28 22 4 16Z", RED),
      flat("M8 4Q28-4 36-22Q42 6 8 13Z", GOLD),
    ),
    shape("M-4-32Q-14-44-6-52Q-4-44 4-48Q8-40 4-32Z", RED),
    shape("M8-30L20-25 8-20Z", AMBER),
    shape("M0 26Q-18 8-7-16C-18-40 18-40 9-16Q18 8 0 26Z", GOLD),
    line("M3-26h.1", INK, 4),
  ],
  guitars: () => [
    flip(place(-22, 26, 0.8, -48, guitar(BLUE))),
    place(-22, 26, 0.8, -48, guitar(RED)),
    shape(sparkle(0, -36, 15), GOLD),
  ],
  guitar: () => [place(-4, 2, 1.05, 0, fire(RED)), place(-18, 24, 0.88, -46, guitar(VIOLET))],
  glowsticks: () =>
    [PINK, BLUE, GOLD].map((colour, i) =>
      place(
        [-22, 22, 0][i],
        34,
        1,
        [-22, 22, 0][i],
        tube("M0-72V-20", colour, 11),
        line("M0-70V-24", WHITE, 3),
        shape(box(-7, -22, 14, 20, 2), SLATE),
        tube("M0 0V12", SKIN, 10),
        shape(box(-11, -14, 22, 19, 7), SKIN),
      ),
    ),
  piano: () => [
    tube("M-38 22V46M38 22V46M26-2V-32", NAVY, 4),
    shape("M-44-4L30-50Q50-44 40-32Q20-26 14-14Z", SLATE),
    shape(box(-48, -6, 96, 32), NAVY),
    shape(box(-43, 6, 86, 16, 1), WHITE),
    line("M-34 8v6m9-6v6m16-6v6m9-6v6m9-6v6m16-6v6m9-6v6", INK, 4),
    shape(quaver(-36, -26), PINK),
  ],
  shirt: () => [
    shape("M-14-40Q0-28 14-40L34-34 54-8 36 4 28-6V44H-28V-6L-36 4-54-8-34-34Z", PINK),
    badge(0, 4, 19),
    place(34, 28, 1, -24, shape("M0-14L11-4V20H-11V-4Z", WHITE), line("M0-5h.1M-4 6h8M-4 12h8", RED, 3)),
  ],
  television: () => [
    tube("M-20-50L0-30 22-48M-30 36l-6 12M30 36l6 12", STEEL, 3),
    shape(box(-50, -30, 100, 70, 10), RED),
    shape(box(-42, -22, 66, 54, 12), BLUE),
    shape("M-13-15H-5V-6Q2-2 2 6V26H-20V6Q-20-2-13-6Z", GREEN),
    flat(sparkle(12, -8, 8) + sparkle(-30, 14, 6), WHITE),
    shape(oval(37, -10, 6) + oval(37, 8, 6), GOLD),
  ],
  moneybag: () => [
    shape("M-12-24L-24-46Q-10-38 0-48Q10-38 24-46L12-24C58 4 54 48 0 46C-54 48-58 4-12-24Z", CREAM),
    tube("M-14-24H14l12 10", RED, 5),
    shape(oval(0, 14, 22), GOLD),
    badge(0, 14, 14, AMBER),
  ],
  metronome: () => [
    shape("M-12-46H12L36 46H-36Z", WOOD),
    shape("M-7-38H7L21 20H-21Z", CREAM),
    line("M-4-26h8M-5-14H5M-6-2H6", STEEL),
    tube("M0 20L32-40", STEEL, 3),
    shape(oval(22, -22, 7), GOLD),
    place(-42, -12, 1.2, -10, shape(quaver(0, 0), VIOLET)),
  ],
  rosette: () => [
    mirrored(shape("M2 10L14 52 22 40 36 44 22 4Z", BLUE)),
    place(
      0,
      -12,
      1,
      0,
      shape(star(40, 33, 14), RED),
      shape(oval(0, 0, 26), WHITE),
      line("M-8-8L2-15V15M-8 15H11", INK, 6),
    ),
  ],
  whiteboard: () => [
    tube("M-24 26l-10 22M24 26l10 22", WOOD, 4),
    shape(box(-50, -42, 100, 70), WHITE),
    shape(box(-41, -33, 20, 20, 1), GOLD),
    shape(box(-41, -5, 20, 20, 1), PINK),
    line("M-14-22H0l8 10M-14 6H0l8-8M14 18H40", BLUE, 3),
    badge(27, -10, 16, RED),
  ],
  coffee: () => [
    shape(oval(-8, 38, 42, 9), WHITE),
    place(-12, 12, 1.8, 0, mug(BLUE)),
    shape(crescent(34, -32, 18), GOLD),
  ],
  map: () => [
    shape("M-50-24L-17-34 17-24 50-34V34L17 44-17 34-50 44Z", CREAM),
    flat("M-17-33L17-23V43L-17 33Z", GREEN, 0.5),
    line("M-38 28l6-8m7-5 9 1m8 3 8 2m8-3 6-6", RED, 4),
    shape("M20 6C-22-36 6-52 20-52S62-36 20 6Z", RED),
    shape(oval(20, -32, 8), WHITE),
  ],
  chess: () => [
    shape("M-22 30Q-22 10 0-8L-26 0-38-12-12-38-10-52 2-42C36-38 34 4 26 30Z", WHITE),
    line("M8-34Q26-20 20 16", STEEL, 5),
    line("M-10-26h.1", INK, 6),
    shape(box(-32, 28, 66, 18, 6), VIOLET),
    shape(sparkle(40, -34, 13), GOLD),
  ],
  turntable: () => [
    shape(box(-52, -42, 104, 84, 8), STEEL),
    place(-11, 0, 0.76, 0, record(NAVY, GREEN)),
    tube("M38-28V4L16 18", WHITE, 3),
    shape(oval(38, -28, 7), SLATE),
    line("M32 32h.1m11 0h.1", RED, 7),
  ],
  moon: () => [
    group(
      shape(crescent(-2, 2, 46), GOLD),
      line("M-34 8q6 6 12 1M-16 26q6 4 11-1"),
      flat(oval(-28, 20, 5, 3), PINK),
    ),
    place(20, -14, 1.6, 8, shape(quaver(0, 0), BLUE)),
    shine("M-38-8q3-14 14-22"),
  ],
};
