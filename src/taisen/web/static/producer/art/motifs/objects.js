/** Motifs of everyday things, each within about 50 of the origin. */

import { flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { crown } from "../figure/headwear.js";
import { badge, burst, fire, lantern, microphone, record, shine } from "../ornaments.js";
import { AMBER, BLUE, GOLD, GREEN, INK, PINK, RED, SKIN, SLATE, STEEL, VIOLET, WHITE } from "../palette.js";
import { BOLT, box, HEART, oval, repeat, sparkle, star } from "../paths.js";

/** @type {Record<string, () => string[]>} */
export const OBJECTS = {
  stage: () => [
    shape(box(-48, -38, 96, 72), SLATE),
    flat("M-5-36H5L24 28H-24Z", GOLD, 0.6),
    mirrored(
      shape("M12-38Q18-8 38 4L34 28H48V-38Z", RED),
      line("M30-30Q32-12 42 0", INK, 1),
      shape("M0-42H51V-30q-13 12-25 0q-13 12-26 0Z", RED),
    ),
    shape(box(-53, 28, 106, 13), AMBER),
    badge(0, 10, 15, WHITE),
  ],
  mic: () => [place(12, -26, 1.9, 25, microphone(RED)), tube("M42-42q9 14 3 28M-18-46q-9 6-10 18", BLUE, 3)],
  note: () => [
    shape(
      "M-22-32L38-46V20C38 42 2 42 4 26Q8 12 29 14V-22L-13-12V32C-13 54-49 52-46 37Q-42 24-22 26Z",
      VIOLET,
    ),
    shine("M-14-26L28-36M-38 37q3-5 9-5M12 26q3-5 9-5"),
  ],
  disc: () => [record(SLATE, RED)],
  camera: () => [
    shape("M-20-24L-13-38H13L20-24Z", STEEL),
    shape(box(-48, -26, 96, 64, 9), STEEL),
    shape("M-48-8H48V24H-48Z", RED),
    shape(oval(0, 7, 26), SLATE),
    shape(oval(0, 7, 16), BLUE),
    shine("M-9 5q1-6 8-7"),
    shape(sparkle(36, -28, 21), GOLD),
  ],
  screen: () => [
    tube("M0 26V42M-20 42H20", STEEL, 6),
    shape(box(-50, -40, 100, 68, 7), SLATE),
    shape(box(-43, -33, 86, 54), BLUE),
    shape("M-10-23L18-8-10 7Z", WHITE),
    line("M-35 14H10", RED, 3),
  ],
  radio: () => [
    tube("M-28-20L26-46", STEEL, 3),
    shape(box(-49, -22, 98, 64, 12), GREEN),
    shape(oval(-20, 10, 21), WHITE),
    line("M-32 1h24M-35 10h30M-32 19h24"),
    shape(box(9, -11, 32, 16), WHITE),
    line("M30-8V2", RED),
    shape(oval(16, 23, 6) + oval(34, 23, 6), GOLD),
  ],
  ticket: () =>
    [BLUE, PINK].map((colour, i) =>
      place(
        0,
        i * 16 - 8,
        1,
        i * 26 - 20,
        shape("M-48-24H48V-8a8 8 0 0 0 0 16V24H-48V8a8 8 0 0 0 0-16Z", colour),
        line("M22-19v6m0 7v3m0 6v3m0 7v6"),
        badge(-10, 1, 17, WHITE),
      ),
    ),
  coins: () => [
    ...[30, 17, 4, -9, -22].map((y) =>
      group(shape(`M-2 ${y}v9c0 12 48 12 48 0v-9Z`, AMBER), shape(oval(22, y, 24, 9), GOLD)),
    ),
    shape(oval(-20, 14, 30), GOLD),
    line(oval(-20, 14, 23), AMBER, 3),
    badge(-20, 14, 15, AMBER),
  ],
  shop: () => [
    shape(box(-42, -16, 84, 58), WHITE),
    shape(box(-34, 6, 36, 24) + box(12, 4, 22, 38), BLUE),
    ...[-2, -1, 0, 1, 2].map((i) =>
      shape(`M${i * 16 - 8}-34h16L${i * 20 + 10}-10c0 14-20 14-20 0Z`, i % 2 ? WHITE : RED),
    ),
    badge(0, -38, 14),
  ],
  gift: () => [
    shape(box(-36, -6, 72, 52), BLUE),
    shape(box(-43, -20, 86, 20), BLUE),
    shape("M-8-20H8V46H-8Z", RED),
    mirrored(shape("M0-21C14-62 56-26 0-21Z", RED)),
    shine("M-35-12h16"),
  ],
  letter: () => [
    shape(box(-48, -32, 96, 66), WHITE),
    line("M-46 32L-10 0M46 32L10 0"),
    shape("M-46-31H46L0 10Z", PINK),
    place(0, 7, 0.38, 0, tube(HEART, RED, 6), flat(HEART, RED)),
  ],
  heart: () => [
    place(0, 0, 1.15, 0, shape(HEART, RED), shine("M-31-10q0-16 13-15")),
    shape(sparkle(38, 28, 14), GOLD),
  ],
  star: () => [
    shape(star(53), GOLD),
    mirrored(flat(oval(10, 0, 3, 6), INK), flat(oval(19, 10, 5, 3), PINK)),
    line("M-6 11q6 7 12 0"),
  ],
  trophy: () => [
    mirrored(tube("M26-32H44Q46-2 16 2", AMBER, 5)),
    shape("M-30-44H30Q32 4 6 12Q6 26 18 32H-18Q-6 26-6 12Q-32 4-30-44Z", GOLD),
    shape(box(-27, 32, 54, 15), SLATE),
    badge(0, -18, 15, RED),
  ],
  crown: () => [place(0, 25, 1.85, 0, crown(RED))],
  fireworks: () => [
    line("M-8 48Q-6 20-14 0M8 48Q12 36 24 26", VIOLET, 3),
    burst(-16, -16, 1.1, RED),
    burst(32, 18, 0.7, BLUE),
    burst(-32, 34, 0.45, GOLD),
  ],
  lantern: () => [lantern(RED)],
  bus: () => [
    shape("M-52 28V-24q0-8 8-8H36Q52-30 52 4V28Z", GREEN),
    shape(`${repeat(3, (i) => box(i * 24 - 45, -23, 19, 22))}M28-23H38Q45-16 46 2H28Z`, WHITE),
    line("M-49 11H48", GOLD, 5),
    mirrored(shape(oval(28, 29, 12), SLATE), shape(oval(28, 29, 5), STEEL)),
  ],
  globe: () => [
    shape(oval(0, 0, 44), BLUE),
    shape(
      "M-32-30Q-18-44-2-44L2-28-12-18-10-6-24-4-38-14ZM-20 4L-2 8 2 20-12 38-16 22ZM30-32Q48-12 43 10L30 24 24 4 12-4 16-22Z",
      GREEN,
    ),
    tube("M-44 4C-84 46 66 6 50-22L41-23", GOLD, 3),
  ],
  book: () => [
    shape(box(-52, -26, 104, 66), VIOLET),
    mirrored(
      shape("M0-26Q20-42 45-34V28Q20 22 0 36Z", WHITE),
      line("M9-15q13-8 27-6M9-2q13-8 27-6M9 11q13-8 27-6", STEEL, 3),
    ),
    shape("M18 27V48l6-5 6 5V26Z", RED),
  ],
  dumbbell: () => [
    place(
      0,
      0,
      1,
      -20,
      tube("M-50 0H50", STEEL, 8),
      mirrored(shape(box(33, -19, 13, 38), BLUE), shape(box(18, -29, 17, 58), BLUE), shine("M26-20v16")),
    ),
  ],
  search: () => [
    tube("M16 16L41 41", RED, 12),
    shape(oval(-11, -11, 36), GOLD),
    shape(oval(-11, -11, 27), BLUE),
    shine("M-29-12q1-16 17-17"),
  ],
  contract: () => [
    shape(box(-38, -46, 68, 92), WHITE),
    line("M-26-31H18M-26-18H18M-26-5H6", STEEL, 4),
    shape(oval(-19, 27, 11), RED),
    place(6, 32, 1, 32, shape("M0 0L-6-16H6Z", GOLD), shape(box(-6, -72, 12, 56), BLUE)),
  ],
  handshake: () => [
    shape("M-38-16L-8-22 36-14 40 10 8 36Q-10 38-40 10Z", "#e0a070"),
    tube("M-24 18l5-6M-15 26l6-8M-5 32l6-8", SKIN, 6),
    shape("M38-18Q14-30 0-24L-18-8Q-12 3 4-9L30 16 42 8Z", SKIN),
    line("M14 14L22 23M7 21l7 9"),
    shape("M-42-28L-28-20-40 18-56 12Z", BLUE),
    shape("M42-28L28-20 40 18 56 12Z", RED),
  ],
  megaphone: () => [
    tube("M-24 10l6 28", SLATE, 9),
    shape(box(-50, -14, 26, 28, 9), RED),
    shape("M-30-14Q0-18 20-38V38Q0 18-30 14Z", WHITE),
    shape(oval(20, 0, 10, 38), RED),
    tube("M39-20l9-8M41 0H53M39 20l9 8", GOLD, 4),
  ],
  rain: () => [
    tube("M-26 22l-6 14M-4 24l-9 22M16 22l-6 14M36 24l-9 22", BLUE, 5),
    shape("M-30 12C-58 10-54-24-30-22C-28-52 16-54 22-28C56-34 60 12 30 12Z", STEEL),
    shine("M-20-24q4-13 17-13"),
  ],
  lightning: () => [shape(BOLT, GOLD), shine("M-3-42L-20-2")],
  flame: () => [fire(RED)],
  mask: () => [
    shape(
      "M0-28Q8-28 14-26L36-50Q46-26 38-8Q48 20 14 38Q0 56-14 38Q-48 20-38-8Q-46-26-36-50L-14-26Q-8-28 0-28Z",
      WHITE,
    ),
    mirrored(
      flat("M22-24L34-38Q37-26 33-16Z", RED),
      shape("M8 8Q16-6 30-4Q22 8 8 8Z", INK),
      line("M9-8l9-6M21 17l13-4M19 24l10-2", RED, 3),
    ),
    flat(sparkle(0, -16, 8), RED),
    shape(oval(0, 35, 4, 3), INK),
  ],
  newspaper: () => [
    shape(box(-50, -26, 30, 66, 8), STEEL),
    shape("M-38-40H48V32q0 8-8 8H-44q6 0 6-8Z", WHITE),
    line("M-27-26H37", RED, 10),
    shape(box(-29, -11, 32, 40, 1), SLATE),
    badge(-13, 10, 12),
    line("M12-9H38M12 3H38M12 15H38M12 27H30", SLATE, 3),
  ],
  eye: () => [
    tube("M0-30V-44M-26-22l-8-13M26-22l8-13", VIOLET, 4),
    shape("M-53 6Q0-56 53 6Q0 60-53 6Z", WHITE),
    shape(oval(0, 4, 24), VIOLET),
    shape(oval(0, 4, 11), INK),
    flat(oval(-9, -5, 6), WHITE),
  ],
  lock: () => [
    tube("M-21-4V-20C-21-52 21-52 21-20V-4", STEEL, 9),
    shape(box(-37, -8, 74, 54, 9), GOLD),
    shape(`${oval(0, 13, 7)}M-3 16L-5 33H5L3 16Z`, INK),
    shine("M-28 2V20"),
  ],
  shield: () => [
    shape("M0-48Q18-36 42-36Q46 28 0 50Q-46 28-42-36Q-18-36 0-48Z", STEEL),
    shape("M0-38Q16-28 33-28Q34 21 0 40Q-34 21-33-28Q-16-28 0-38Z", BLUE),
    badge(0, -1, 22, WHITE),
  ],
  clock: () => [
    mirrored(tube("M22 34l9 11", STEEL, 5), shape("M12-38C26-58 54-36 42-16Z", GOLD)),
    shape(oval(0, 4, 40), RED),
    shape(oval(0, 4, 31), WHITE),
    line("M0-18V4L14 13M-25 4h2M23 4h2M0 28v1", INK, 4),
  ],
  bill: () => [
    shape(`M32-47H-36V47${repeat(4, () => "l8.5-8 8.5 8")}Z`, WHITE),
    line("M-25-32H0m12 0h9M-25-18H-4m16 0h9M-25-4H2", SLATE, 4),
    line("M-25 12H10M-25 20H10", RED, 3),
    shape(oval(28, 20, 22), RED),
    line("M28 8V22m0 10v.1", WHITE, 6),
  ],
  plug: () => [
    tube("M-14 14C-50 20-10 44-44 46", VIOLET, 6),
    place(
      4,
      -4,
      1,
      45,
      mirrored(tube("M11-16V-38", GOLD, 6)),
      shape("M-24-14H24Q26 20 8 26H-8Q-26 20-24-14Z", STEEL),
      shape(box(-29, -20, 58, 11), WHITE),
    ),
    tube("M36-38l8-8M16-44v-6M44-18h6", BLUE, 3),
  ],
  scissors: () => [
    mirrored(shape("M-14 20L-6-6 32-50Q30-22-6 22Z", STEEL), tube(oval(-22, 31, 14), RED, 6)),
    shape(oval(0, 2, 4), GOLD),
  ],
};
