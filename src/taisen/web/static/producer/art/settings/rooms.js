/** Settings indoors, away from the stage. */

import { fanned, flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { badge, lantern, record } from "../ornaments.js";
import {
  AMBER,
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  INK,
  NAVY,
  NIGHT,
  PINK,
  RED,
  SLATE,
  STEEL,
  VIOLET,
  WHITE,
  WINE,
  WOOD,
} from "../palette.js";
import { box, crescent, grid, oval, quaver, repeat } from "../paths.js";
import { background, floor } from "./scenery.js";

/** @type {import("./index.js").Settings} */
export const ROOMS = {
  garage: () => [
    background("#59627f"),
    line(
      repeat(12, (i) => `M-100 ${i * 14 - 92}H100`),
      "#3d4460",
      3,
    ),
    floor(70, "#353952"),
    flat("M70-66L20 70H100V-10Z", GOLD, 0.18),
    line("M70-100V-76"),
    shape(oval(70, -68, 8), GOLD),
    shape(
      repeat(3, (i) => box(54, 68 - i * 17, 50, 17, 8)),
      NIGHT,
    ),
    line(
      repeat(12, (i) => `M${62 + (i % 4) * 10} ${73 - (i >> 2) * 17}l3 7`),
      SLATE,
    ),
    shape(box(-102, 36, 40, 50), WOOD),
    shape(oval(-82, 64, 13), SLATE),
  ],
  bedroom: (tone) => [
    background("#6a5a9e"),
    shape(box(38, -84, 58, 64), "#1b2260"),
    flat(crescent(80, -66, 10), GOLD),
    line("M66-84v64M38-50h58", CREAM, 3),
    place(-76, -56, 1, -8, shape(box(-18, -24, 36, 48, 1), CREAM), badge(0, -2, 13, PINK)),
    shape(box(-104, 18, 208, 60, 14), WOOD),
    shape(box(44, 30, 54, 32, 14), WHITE),
    floor(56, PINK),
    flat(
      repeat(14, (i) => oval((i % 7) * 30 - 92 + (i > 6 ? 14 : 0), i > 6 ? 90 : 70, 5)),
      tone.pale,
    ),
  ],
  library: () => [
    background("#40231f"),
    ...[WINE, "#3f6fb5", AMBER, "#3a8f78"].map((colour, n) =>
      shape(
        grid(
          4,
          4,
          (x, y, i) =>
            `M${x - 24 + ((n + (i >> 2)) % 4) * 12} ${y + 20}v-${28 + ((i * 5 + n * 7) % 12)}h11V${y + 20}Z`,
        ),
        colour,
      ),
    ),
    tube(
      repeat(4, (i) => `M-100 ${i * 50 - 52}H100`),
      WOOD,
      5,
    ),
  ],
  studio: () => [
    background(INK),
    shape(
      grid(4, 3, (x, y) => box(x - 24, y - 32, 48, 64, 2)),
      "#7c6a58",
    ),
    shape(
      grid(8, 6, (x, y) => oval(x, y, 6)),
      CREAM,
    ),
    line(grid(8, 6, (x, y, i) => `M${x} ${y}l${(i % 3) * 4 - 4}-4`)),
    tube("M38-83Q70 10 88-50M-88-17Q-80 70-62 17", RED, 3),
    tube("M62-83Q50 40 88 17M-88-83Q-70-10-38-83", GOLD, 3),
  ],
  records: () => [
    background("#7a1f4c"),
    shape(
      grid(3, 3, (x, y) => box(x - 28, y - 28, 56, 56, 1)),
      NAVY,
    ),
    ...[-67, 0, 67].map((y) => mirrored(place(67, y, 0.48, 0, record(y ? GOLD : STEEL, RED)))),
    line(
      grid(3, 3, (x, y) => box(x - 28, y - 28, 56, 56, 1)),
      GOLD,
      3,
    ),
  ],
  blackboard: () => [
    background(WOOD),
    shape(box(-94, -92, 188, 152, 1), "#1c4a45"),
    line(
      "M20-62q8-36 16 0t16 0 16 0 16 0M18-62H88M-86-44l16-36 16 36ZM-88 10h12m-6-6v12M52 20h12m-12 7h12",
      WHITE,
      2,
      0.85,
    ),
    flat(quaver(36, 30) + quaver(74, 30) + quaver(-84, -14), GOLD),
    shape(box(56, 52, 26, 8, 2), BLUE),
  ],
  mirror: () => [
    background("#d9c4c0"),
    shape(
      repeat(3, (i) => box(i * 66 - 96, -88, 60, 140, 2)),
      "#8fa6c9",
    ),
    line("M-88-50l30-26M-88-34l44-38M46-44l34-30M56-36l30-26", WHITE, 4, 0.6),
    floor(62, "#d9a066"),
    line("M-100 76H100M-100 90H100", WOOD, 1.5),
    tube("M-76 24V62M76 24V62", STEEL, 3),
    tube("M-104 22H104", WOOD, 5),
  ],
  chapel: () => [
    background("#40386e"),
    ...[-66, 0, 66].map((x) =>
      place(
        x,
        x ? -34 : -62,
        1,
        0,
        shape("M-24 84V-14Q-22-38 0-50Q22-38 24-14V84Z", AMBER),
        shape("M0 18l24 22L0 62-24 40Z", RED),
        mirrored(shape("M0 18L24 0V40ZM0 62L24 40V84Z", BLUE)),
        place(
          0,
          -12,
          1,
          0,
          fanned([0, 90, 180, 270], shape(oval(0, -11, 8), VIOLET)),
          shape(oval(0, 0, 6), GREEN),
        ),
      ),
    ),
    floor(66, SLATE),
    mirrored(shape(box(72, 56, 9, 34, 1), WHITE), flat("M76 38q10 14 0 16q-9-2 0-16Z", GOLD)),
  ],
  teahouse: () => [
    background(CREAM),
    line(
      grid(8, 5, (x, y) => `M${x} ${y - 20}v40m-12-20h25`),
      WOOD,
    ),
    group(
      shape(
        repeat(4, (i) => `M${i * 51 - 101}-102h49v58h-49Z`),
        "#2b3f8f",
      ),
      line(oval(-76, -70, 12) + oval(76, -70, 12), WHITE, 4),
    ),
    floor(70, RED),
    place(78, -16, 0.42, 0, lantern(RED)),
  ],
};
