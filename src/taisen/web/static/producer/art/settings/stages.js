/** Settings in which there is a show on. */

import { flat, group, line, mirrored, place, shape } from "../draw.js";
import { fire } from "../ornaments.js";
import {
  AMBER,
  BLUE,
  CREAM,
  GOLD,
  INK,
  NIGHT,
  PINK,
  RED,
  SLATE,
  STEEL,
  WHITE,
  WINE,
  WOOD,
} from "../palette.js";
import { BOLT, box, grid, oval, polar, rays, repeat, star } from "../paths.js";
import {
  background,
  buildings,
  bulbs,
  crowd,
  curtains,
  floor,
  glow,
  sparkles,
  speakers,
  spotlight,
  truss,
} from "./scenery.js";

/** @type {import("./index.js").Settings} */
export const STAGES = {
  curtain: () => [
    background(WINE),
    line(
      repeat(10, (i) => `M${i * 22 - 99}-100V80`),
      "#6e123c",
      8,
    ),
    floor(76, WOOD),
    flat(oval(0, 0, 76), CREAM, 0.3),
    shape(`M-104-104H104V-86${"q-26 22-52 0".repeat(4)}Z`, GOLD),
  ],
  spotlight: (tone) => [
    background("#0d0a22"),
    floor(72, "#231a4a"),
    flat("M-14-100H14L88 92H-88Z", tone.pale, 0.3),
    flat("M-8-100H8L62 92H-62Z", WHITE, 0.3),
    flat(oval(0, 92, 88, 16), tone.pale, 0.7),
  ],
  speakers: () => [
    background(GOLD),
    shape(
      grid(4, 4, (x, y) => box(x - 24, y - 24, 48, 48)),
      SLATE,
    ),
    shape(
      grid(4, 4, (x, y) => oval(x, y, 18)),
      NIGHT,
    ),
    flat(
      grid(4, 4, (x, y) => oval(x, y, 7)),
      STEEL,
    ),
    place(0, 0, 1, 0, shape(star(96, 66, 12), GOLD)),
  ],
  club: (tone) => [
    background("#240b4a"),
    ...[PINK, BLUE, tone.base].map((colour, i) => place(62, -66, 1, i * 17 + 6, flat(rays(7), colour, 0.22))),
    line(
      repeat(12, (i) => `M${i * 17 - 94} 100V${50 - ((i * 29) % 60)}`),
      PINK,
      11,
      0.7,
    ),
    line("M62-100V-80", STEEL),
    shape(oval(62, -66, 22), WHITE),
    line(`${oval(62, -66, 10, 22)}M41-73H83M41-59H83M62-88v44`, BLUE, 1.5),
  ],
  lounge: () => [
    background("#3b1235"),
    shape("M-84 60V-30a84 64 0 0 1 168 0V60Z", "#1b2260"),
    place(0, 10, 0.8, 0, buildings(-50, "#10123a")),
    line("M-84 60V-30a84 64 0 0 1 168 0V60M-34-88V60M34-88V60", AMBER, 3),
    bulbs(),
    floor(60, NIGHT),
    shape("M-104 70H104V104H-104Z", WHITE),
    line(
      repeat(16, (i) => `M${i * 13 - 97} 70v30`),
      INK,
      1,
    ),
    flat(
      repeat(16, (i) => ([2, 6].includes(i % 7) ? "" : `M${i * 13 - 101} 70h8v17h-8Z`)),
      INK,
    ),
  ],
  opera: () => [
    background("#4a1230"),
    ...[-62, -14, 34].map((y) =>
      group(
        flat(
          repeat(7, (i) => box(i * 30 - 101, y - 26, 22, 34, 10)),
          AMBER,
          0.55,
        ),
        line(`M-100 ${y}Q0 ${y + 22} 100 ${y}`, GOLD, 9),
        line(`M-100 ${y}Q0 ${y + 22} 100 ${y}`, WINE, 2),
      ),
    ),
    place(0, 0, 1.08, 0, curtains()),
    floor(82, WOOD),
  ],
  circus: () => [
    background(CREAM),
    place(0, -104, 1, 0, flat(rays(14), "#2aa8a0")),
    flat(oval(0, 110, 150, 60), INK, 0.75),
    shape(`M-104-104H104V-84${"q-13 20-26 0".repeat(8)}Z`, "#2c3c9c"),
    line(
      repeat(8, (i) => `M${i * 26 - 91}-86h.1`),
      GOLD,
      7,
    ),
  ],
  organ: (tone) => [
    background(tone.deep),
    glow(GOLD, 0.08),
    mirrored(
      shape(
        repeat(7, (i) => box(i * 15 - 6, i * -11 - 28, 13, 190, 5)),
        GOLD,
      ),
      line(
        repeat(7, (i) => `M${i * 15 + 4} ${i * -11 - 22}V100`),
        AMBER,
        3,
      ),
      flat(
        repeat(7, (i) => `M${i * 15 - 3} ${40 - i * 6}l3.5-10 3.5 10Z`),
        INK,
      ),
    ),
    floor(74, WINE),
  ],
  flames: () => [
    background("#3d0a1c"),
    glow(RED, 0.14),
    mirrored(place(62, -14, 1.6, 8, fire(RED)), place(80, 62, 1.1, 14, fire(AMBER, GOLD, WHITE))),
    place(0, 84, 1.2, 0, fire(RED)),
  ],
  lightning: (tone) => [
    background("#1a1260"),
    flat(star(150, 60, 12), "#4630b8"),
    mirrored(place(68, -52, 0.95, 8, shape(BOLT, GOLD)), place(76, 26, 0.6, 40, shape(BOLT, WHITE))),
    crowd(84, 14, tone.light),
  ],
  arena: (tone) => {
    const lights = repeat(24, (i) => `M${polar(84, i / 24)}h.1`);
    return [
      background(tone.deep),
      mirrored(spotlight(84, 14, WHITE)),
      truss(),
      flat(oval(0, 0, 78), tone.shade),
      flat(star(78), WHITE, 0.3),
      line(oval(0, 0, 84), AMBER, 13),
      line(lights, WHITE, 8),
      place(0, 30, 1, 0, speakers()),
      crowd(82, 14, tone.light),
    ];
  },
  dome: (tone) => [
    background(tone.deep),
    flat(star(150, 56, 20), GOLD),
    flat(oval(0, -12, 80), tone.shade),
    glow(WHITE, 0.05),
    line(oval(0, -12, 80), WHITE, 3),
    sparkles(24, GOLD),
    crowd(58, 17, GOLD),
    crowd(80, 14, tone.light),
  ],
};
