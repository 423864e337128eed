/** Motifs of mishaps and surprises, each within about 50 of the origin. */

import { flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { badge, lightBulb, microphone, shine } from "../ornaments.js";
import { AMBER, BLUE, CREAM, GOLD, GREEN, INK, PINK, RED, SLATE, STEEL, WHITE, WOOD } from "../palette.js";
import { BOLT, box, HEART, oval, repeat } from "../paths.js";

/** @type {(x: number, y: number, scale: number) => string} */
const cross = (x, y, scale) => place(x, y, scale, 0, tube("M-16-16L16 16M16-16L-16 16", RED, 9));

/** @type {(x: number, y: number, scale: number, colour: string) => string} */
const heart = (x, y, scale, colour) => place(x, y, scale, 0, tube(HEART, colour, 8), flat(HEART, colour));

/** @type {Record<string, () => string[]>} */
export const TROUBLES = {
  calendar: () => [
    shape(box(-44, -38, 88, 84, 6), WHITE),
    shape(box(-44, -38, 88, 22, 6), BLUE),
    mirrored(tube("M24-47v16", STEEL, 5)),
    line(
      repeat(12, (i) => `M${(i % 4) * 20 - 33} ${(i >> 2) * 18 - 3}h6`),
      STEEL,
      6,
    ),
    badge(-10, 12, 22),
    badge(13, 19, 22, RED),
  ],
  placard: () => [tube("M0 20V50", WOOD, 7), shape(box(-44, -46, 88, 70, 8), WHITE), cross(0, -11, 1.15)],
  feedback: () => [
    place(-2, -20, 1.75, 14, microphone(BLUE), line("M1-10L-3-4 3 0-1 5", INK, 1.6)),
    mirrored(place(36, -28, 0.4, 30, shape(BOLT, GOLD))),
    cross(30, 26, 0.7),
  ],
  bulb: () => [place(-4, -2, 2.1, 0, lightBulb(SLATE)), cross(30, 28, 0.75)],
  boomerang: () => [
    shape(
      "M-46-24Q-48-40-30-40L22-36Q40-34 40-14L36 36Q34 52 20 46Q12 40 14 28L12-10-30-16Q-44-16-46-24Z",
      AMBER,
    ),
    line("M-24-38l-2 20M-14-37l-2 20M15 20l21 2M15 10l22 2", RED, 4),
    tube("M-44 2Q-42 34-12 34", WHITE, 4),
    shape("M-14 23L4 34-14 45Z", WHITE),
  ],
  gossip: () => [
    shape("M-30 4C-66-6-54-46-16-46S26 6-16 6L-40 20Z", WHITE),
    line("M-32-20h.1m15 0h.1m15 0h.1", INK, 8),
    shape("M34 34C64 20 54-10 22-10S-18 36 20 38L44 50Z", PINK),
    line("M12 2V16m0 9v.1M24 5c4-8 18-2 8 7v4m0 9v.1", INK, 4.5),
  ],
  slump: () => [
    shape(
      repeat(4, (i) => `M${i * 24 - 48} 46V${i * 17 - 20}h19V46Z`),
      BLUE,
    ),
    tube("M-44-46L-12-20 2-32 34 0", RED, 8),
    shape("M50 16L20 10 44-14Z", RED),
  ],
  thermometer: () => [
    place(-16, -22, 1.8, -8, microphone(RED), line("M-7-3l4 2-4 2M7-3L3-1l4 2", INK, 1.5)),
    tube("M-4 2L8 30", PINK, 10),
    tube("M-32 0Q-14 10 2-4", PINK, 11),
    place(
      34,
      0,
      1,
      14,
      shape(box(-8, -46, 16, 76, 8), WHITE),
      shape(oval(0, 32, 13), RED),
      line("M0 26V-30", RED, 5),
    ),
  ],
  hook: () => [
    line("M14-56V-34", WHITE, 2),
    badge(-16, 10, 34),
    line("M-23 6v4M-9 6v4M-19 20q3-4 6 0", INK, 3),
    tube(`${oval(14, -36, 6)}M14-30Q48-6 40 22T4 36l10-2`, STEEL, 6),
  ],
  tap: () => [
    tube("M-46-16H4Q22-16 22 2", STEEL, 16),
    shape(box(-52, -32, 10, 32, 2) + box(10, 0, 24, 8, 2), SLATE),
    tube("M-12-28V-42M-26-44H2", RED, 6),
    shape("M22 14C46 42 34 52 22 52S-2 42 22 14Z", BLUE),
    place(-24, 28, 1, -16, shape(box(-17, -12, 34, 24, 2), WHITE), line("M-16-11L0 3 16-11")),
  ],
  cassette: () => [
    shape(box(-52, -22, 88, 60, 6), SLATE),
    shape(box(-44, -14, 72, 34, 3), CREAM),
    line("M-40-7H24", GREEN, 4),
    shape(oval(-25, 7, 8) + oval(9, 7, 8), WHITE),
    shape("M-32 38l5-11H11l5 11Z", STEEL),
    tube("M24-38c2-18 32-12 22 4l-9 9v5m0 14v.1", GOLD, 7),
  ],
  door: () => [
    shape(box(-34, -46, 60, 92, 2), GOLD),
    shape("M-34-46L-54-36V54L-34 46Z", WOOD),
    line("M-47 6h.1", GOLD, 6),
    place(16, 2, 1, 18, badge(0, 0, 36, PINK), line("M-9-5v4M9-5v4"), shape("M-7 6H7Q0 20-7 6Z", RED)),
    line("M-28-20h12M-28 24h10", WHITE, 4),
  ],
  phone: () => [
    group(
      shape(box(-38, -46, 54, 94, 9), SLATE),
      shape(box(-32, -37, 42, 72, 2), BLUE),
      shape("M-20-14L2-1-20 12Z", WHITE),
      shine("M-24 26H2"),
    ),
    heart(30, 18, 0.32, PINK),
    heart(32, -28, 0.48, RED),
  ],
};
