/** Settings under the sky. */

import { flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { badge, burst, lantern, rose } from "../ornaments.js";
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
  WHITE,
  WINE,
  WOOD,
} from "../palette.js";
import { box, cloud, crescent, grid, oval, polar, rays, repeat, scatter, star } from "../paths.js";
import { background, buildings, crowd, floor, glow, sky, sparkles, street } from "./scenery.js";

/** @type {(x: number, y: number) => string} */
const owl = (x, y) =>
  place(
    x,
    y,
    1,
    0,
    shape("M-16-22L-8-16H8L16-22Q24 18 0 20Q-24 18-16-22Z", WOOD),
    flat(oval(0, 10, 10, 8), CREAM),
    mirrored(shape(oval(8, -6, 7), GOLD), flat(oval(8, -6, 3), INK)),
    shape("M-3 0H3L0 6Z", AMBER),
  );

/** @type {(x: number, y: number, scale: number, degrees: number) => string} */
const ghost = (x, y, scale, degrees) =>
  place(
    x,
    y,
    scale,
    degrees,
    flat("M-16 0C-16-28 16-28 16 0Q16 18 26 26Q14 28 8 22Q2 30-4 21Q-16 22-16 0Z", WHITE, 0.75),
    flat(oval(-7, -5, 2.5, 4) + oval(5, -5, 2.5, 4) + oval(-1, 5, 3), INK),
  );

/** @type {import("./index.js").Settings} */
export const OUTDOORS = {
  street: () => [
    sky("#2a2468", "#54357f", "#a8527f"),
    buildings(-46, "#241a4e"),
    floor(68, SLATE),
    tube("M78 80V-56", NIGHT, 2),
    flat(oval(78, -64, 24), GOLD, 0.3),
    shape("M68-74H88L84-54H72Z", CREAM),
    shape("M64-74L78-84 92-74Z", NIGHT),
  ],
  graffiti: () => [
    background("#6b3550"),
    street(),
    line("M-92-20q14-50 24-20t22-30M40 70q20-40 28-10t26-24", GREEN, 9),
    line(`${oval(66, -62, 20)}M56-58q10 12 20 0M59-69v2M73-69v2M56-44v14M72-42v20`, GOLD, 5),
    place(-70, 50, 1, -14, line(star(22), BLUE, 5)),
  ],
  sunset: () => [
    sky("#8f2a62", "#e0534a", "#ff9a4d"),
    flat(oval(30, 50, 84), GOLD, 0.3),
    flat(oval(30, 50, 62), GOLD),
    flat(cloud(70, -52, 12) + cloud(-80, -20, 10), CREAM, 0.7),
    floor(66, "#4a1c48"),
  ],
  highway: () => [
    sky("#3f9be8", "#7cc8f7", "#c6ecff"),
    flat(cloud(62, -62, 13), WHITE),
    flat("M-100 24L-60-20-20 24H20L62-14 100 16V40H-100Z", "#6a79c4"),
    floor(24, "#e8b866"),
    flat("M52 24H62L84 100H-90Z", SLATE),
    line("M54 28l-4 5M42 44l-8 10M22 70L6 92", WHITE, 3),
    tube("M80 40V-14", WHITE, 2),
    shape("M58-36H88L99-25 88-14H58Z", GREEN),
    line("M66-25H88l-5-5m5 5-5 5", WHITE, 3),
  ],
  stall: () => [
    background("#4a2338"),
    glow(AMBER, 0.07),
    mirrored(tube("M90-70V70", WOOD, 6)),
    ...[RED, WHITE].map((colour, n) =>
      shape(
        repeat(4, (i) => `M${i * 52 + n * 26 - 104}-102h26v34c0 16-26 16-26 0Z`),
        colour,
      ),
    ),
    place(68, -30, 0.4, 0, lantern(RED)),
    floor(62, WOOD),
    shape(box(30, 68, 66, 28), INK),
    shape(
      repeat(8, (i) => oval(41 + (i % 4) * 15, 76 + (i >> 2) * 12, 6)),
      AMBER,
    ),
  ],
  fireworks: () => [
    sky("#120f3c", "#1d1a5c", "#2f2a80"),
    burst(58, -56, 1.2, PINK),
    burst(-76, -70, 0.7, GOLD),
    burst(-80, 22, 0.6, GREEN),
    burst(84, -2, 0.45, BLUE),
    floor(74, "#16336e"),
    line("M50 82h30M62 92h26M-92 86h24", PINK, 2, 0.7),
  ],
  lanterns: () => [
    sky("#22164e", "#4a1f5c", "#8a3358"),
    line("M-100-88Q0-58 100-88M-100-16Q0 10 100-16", CREAM, 1.5),
    ...[-84, -42, 0, 42, 84].map((x, i) =>
      place(x, -56 - Math.abs(x) / 7, 0.36, 0, lantern(i % 2 ? WHITE : RED)),
    ),
    mirrored(place(82, 4, 0.32, 0, lantern(PINK))),
    floor(70, WHITE),
    flat(
      repeat(5, (i) => `M${i * 40 - 100} 71h20v30h-20Z`),
      RED,
    ),
  ],
  parade: () => [
    sky("#2f7fd6", "#5fb0f0", "#b5e2ff"),
    shape(box(-66, -46, 132, 96), RED),
    mirrored(
      tube("M60-40V50", GOLD, 5),
      shape("M0-92H22Q50-52 92-60Q92-42 72-40H0Z", NAVY),
      line("M22-92Q50-52 92-60q8-8-2-12", GOLD, 4),
      tube("M80-40Q90 0 72 48", WHITE, 3),
      shape(oval(84, -6, 7), GOLD),
    ),
    tube("M-104 52H104", "#e8ad62", 9),
    crowd(80, 10, RED),
  ],
  shrine: () => [
    sky("#ffb3c9", "#ffd3d0", CREAM),
    mirrored(shape("M62-70H76L80 100H64Z", RED)),
    shape(box(-92, -54, 184, 11, 1), RED),
    shape("M-100-90Q0-76 100-90L94-70Q0-62-94-70Z", RED),
    tube("M-100-90Q0-76 100-90", INK, 3),
    flat(
      scatter(14, (x, y) => oval(x, y, 4, 2.5)),
      WHITE,
    ),
    floor(84, "#b9a8c0"),
  ],
  skyline: () => [
    sky("#14104a", "#3a1d78", "#a03c8c"),
    mirrored(flat("M30 100L60-100H96Z", WHITE, 0.15)),
    buildings(-74, NAVY),
    buildings(20, NIGHT),
  ],
  sunrise: () => [
    sky("#3aa8b8", "#8fd6c4", CREAM),
    ...[PINK, GOLD, WHITE].map((colour, i) => flat(oval(0, -8, 88 - i * 9), colour)),
    mirrored(shape(cloud(78, -56, 12), WHITE)),
    ...[58, 74, 90].map((y, row) => {
      const waves = repeat(
        7,
        (i) =>
          oval(i * 36 - 108 + (row % 2) * 18, y + 16, 20) + oval(i * 36 - 108 + (row % 2) * 18, y + 16, 11),
      );
      return group(flat(waves, "#2f62c9"), line(waves, WHITE));
    }),
  ],
  roses: () => [
    background("#5c1440"),
    glow(PINK, 0.1),
    line(oval(0, 0, 88), "#2c8f5c", 9),
    ...Array.from({ length: 12 }, (_, i) =>
      place(0, 0, 1, i * 30 + 15, place(0, -88, i % 2 ? 1.1 : 1.55, 0, rose(i % 2 ? PINK : RED))),
    ),
  ],
  clouds: () => [
    sky("#8a8cf0", "#c3a8f5", "#ffd0e0"),
    place(0, -100, 1, 0, flat(rays(14), CREAM, 0.45)),
    mirrored(
      flat(cloud(80, -48, 13), WHITE),
      flat(cloud(70, 86, 24), "#e6dcff"),
      flat(cloud(44, 108, 24) + cloud(104, 100, 18), WHITE),
    ),
  ],
  woods: () => [
    sky("#0f1740", "#16285a", "#1f3f6a"),
    sparkles(14, CREAM),
    flat(crescent(-76, -70, 15), GOLD),
    flat(
      repeat(6, (i) => `M${i * 40 - 126} 100l26-${90 + (i % 2) * 30} 26 ${90 + (i % 2) * 30}Z`),
      "#0c2434",
    ),
    tube("M104-22Q70-30 40-24", "#6b3b2a", 5),
    owl(68, -48),
  ],
  moon: () => [
    background("#151a56"),
    glow(CREAM, 0.04),
    flat(oval(18, -26, 72), "#fff1b8"),
    flat(oval(62, -52, 10) + oval(74, -22, 6) + oval(36, -80, 7), "#ecd68e"),
    flat(cloud(84, 34, 16) + cloud(-80, -30, 13), "#5c5cb0"),
    floor(76, NIGHT),
  ],
  mist: () => [
    sky("#0b1c30", "#12384a", "#1f5c66"),
    line(
      "M-110-40q30-16 60 0t60 0 60 0 60 0M-130 30q30-16 60 0t60 0 60 0 60 0M-110 84q30-16 60 0t60 0 60 0 60 0",
      "#aef3ff",
      24,
      0.16,
    ),
    ghost(-70, -58, 1, -14),
    ghost(72, -68, 0.8, 16),
    ghost(-76, 66, 0.7, 8),
  ],
  rooftops: () => [
    background("#171450"),
    flat("M100 100L-60-100H30ZM-100 90L60-100H100V-80Z", GOLD, 0.3),
    flat(oval(-6, -20, 70), CREAM, 0.75),
    buildings(30, NAVY),
    shape("M-104 104V90L-20 74 104 96V104Z", WINE),
  ],
  clock: () => [
    background("#120c34"),
    line(
      grid(2, 2, (x, y) => oval(x * 1.8, y * 1.8, 22)),
      SLATE,
      10,
    ),
    shape(box(4, -84, 92, 190), NAVY),
    place(
      50,
      -34,
      1,
      0,
      shape(oval(0, 0, 52), AMBER),
      shape(oval(0, 0, 45), CREAM),
      line(
        repeat(12, (i) => `M${polar(33, i / 12)}L${polar(40, i / 12)}`),
        INK,
        3,
      ),
      shape("M0-38l6 16H2V0H-2V-22H-6Z", INK),
      shape(oval(0, 0, 5), GOLD),
    ),
  ],
  galaxy: () => [
    background("#0d0838"),
    ...[108, 84, 60].map((r, i) =>
      place(0, 0, 1, -28, flat(oval(0, 0, r * 1.4, r * 0.7), [NAVY, "#7a3cc0", PINK][i], 0.75)),
    ),
    sparkles(40, WHITE),
    place(0, 20, 1, -14, line("M0 0C50-70 104-40 98 0S50 60 0 0-104-40-98 0-50 60 0 0", GOLD, 3)),
    place(72, -70, 1, -20, shape(oval(0, 0, 12), PINK), line("M-12-3C-44 10 44 10 12-3", CREAM, 2.5)),
    badge(-76, -62, 9),
  ],
  eclipse: () => [
    background("#14041c"),
    glow(RED, 0.12),
    place(
      0,
      -16,
      1,
      0,
      flat(star(108, 76, 24), RED, 0.8),
      flat(star(94, 76, 24), AMBER),
      flat(oval(0, 0, 80), CREAM),
      flat(oval(-3, 2, 78), "#2a0618"),
      place(58, -54, 1, 0, flat(star(28, 5, 4), WHITE)),
    ),
  ],
};
