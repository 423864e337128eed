/** What a singer holds, plays or wears. */

import { fanned, flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { badge, fire, guitar, lightBulb, microphone, mug, neck, record, rose } from "../ornaments.js";
import {
  AMBER,
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  INK,
  PINK,
  RED,
  SLATE,
  STEEL,
  WHITE,
  WINE,
  WOOD,
} from "../palette.js";
import { box, crescent, oval, polar, repeat, sparkle, star } from "../paths.js";

/**
 * @typedef {object} Prop
 * @property {"hand" | "body" | "head"} on what it moves with. In a hand, it is drawn upright about the hand.
 * @property {string} pose the pose of a card that names none
 * @property {(tone: import("../palette.js").Tones) => string} draw
 */

/** @type {(draw: Prop["draw"], pose?: string) => Prop} */
const held = (draw, pose = "present") => ({ on: "hand", pose, draw });

/** @type {(draw: Prop["draw"], pose: string) => Prop} */
const carried = (draw, pose) => ({ on: "body", pose, draw });

/** @type {Record<string, Prop>} */
export const PROPS = {
  none: held(() => "", "wave"),
  headphones: {
    on: "head",
    pose: "listen",
    draw: (tone) =>
      group(
        tube("M-48 0C-52-68 52-68 48 0", SLATE, 5),
        mirrored(
          shape(box(38, -13, 12, 40, 6), SLATE),
          shape(box(45, -9, 15, 32, 7), WHITE),
          line("M53 0v14", tone.shade, 4),
        ),
      ),
  },

  guitar: carried((tone) => place(-16, 76, 1, -27, guitar(tone.base)), "strum"),
  acoustic: carried(
    () =>
      place(
        -16,
        76,
        1,
        -27,
        shape("M-8-16C22-30 26 30-8 16C-54 46-54-46-8-16Z", "#e8ad62"),
        shape(oval(-8, 0, 8), INK),
        neck(WOOD),
      ),
    "strum",
  ),
  keytar: carried(
    (tone) =>
      place(
        -6,
        73,
        1,
        -24,
        shape("M-48-14H28L40-6H78L84 4H42L28 16H-40Z", tone.base),
        shape(box(-37, -3, 63, 16, 1), WHITE),
        line(
          repeat(8, (i) => `M${i * 7 - 30}-3v16`),
          INK,
          0.8,
        ),
        line("M-30-2v7m7-7v7m14-7v7m7-7v7m7-7v7m14-7v7", INK, 3),
        line("M4-9h.1m7 0h.1m7 0h.1M73-1h.1", GOLD, 4),
      ),
    "strum",
  ),
  laptop: carried(
    (tone) =>
      group(
        shape(box(-32, 52, 64, 42), STEEL),
        shape(box(-38, 91, 76, 6, 3), SLATE),
        badge(0, 72, 10, tone.light),
        flat(oval(20, 84, 5), PINK),
      ),
    "work",
  ),
  book: carried(
    () =>
      mirrored(
        shape("M0 58Q14 46 30 50V60H0Z", WHITE),
        shape("M0 60L34 53V86L0 94Z", WINE),
        line("M9 68l16-3M9 75l12-2", GOLD),
      ),
    "work",
  ),
  decks: carried(
    (tone) =>
      group(
        shape("M-66 70H66L78 98V112H-78V98Z", STEEL),
        line("M-78 98H78M-5 77V92M5 77V92"),
        line("M-8 82h6M2 88h6M-64 105H-30M30 105H64", RED, 3),
        mirrored(
          shape(oval(40, 84, 27, 11), INK),
          line(oval(40, 84, 19, 7), SLATE),
          flat(oval(40, 84, 9, 4), tone.base),
        ),
      ),
    "listen",
  ),

  mic: held((tone) => place(0, -20, 0.95, 0, microphone(tone.base)), "sing"),
  megaphone: held(
    (tone) =>
      place(
        2,
        -24,
        1,
        14,
        tube("M2 0V22", SLATE, 6),
        shape("M-12-7Q18-10 40-26V26Q18 10-12 7Z", WHITE),
        shape(oval(40, 0, 8, 26) + box(-18, -8, 13, 16), tone.base),
        tube("M55-20l10-8M58 0H72M55 20l10 8", GOLD, 3),
      ),
    "sing",
  ),
  fan: held(() =>
    group(
      shape(`M0 0L${repeat(9, (i) => `${polar(i % 2 ? 40 : 43, (i - 4) / 23)} `)}Z`, RED),
      fanned([-38, 0, 38], place(0, -31, 1, 0, line(star(4, 1), GOLD, 3.5))),
      shape(`M0 0L${polar(20, -4 / 23)}Q0-30 ${polar(20, 4 / 23)}Z`, WHITE),
      line(
        repeat(7, (i) => `M0 0L${polar(40, (i - 3) / 23)}`),
        INK,
        1,
        0.35,
      ),
    ),
  ),
  uchiwa: held(() =>
    group(
      shape(oval(0, -30, 22, 21), WHITE),
      flat("M-14-33Q-4-45 5-34L15-42 12-32 16-24 5-30Q-6-22-14-33Z", RED),
      line("M-14-20q5-4 9 0t9 0 9 0", BLUE),
      tube("M0-12V8", CREAM, 3),
    ),
  ),
  star: held((tone) =>
    place(
      0,
      -36,
      1,
      0,
      line("M0 12Q20 20 12 34T20 52", tone.light, 3),
      tube("M0 0V54", WHITE, 3),
      shape(star(21), GOLD),
      flat(star(11), AMBER),
    ),
  ),
  sceptre: held((tone) =>
    group(
      tube("M0-36V50", GOLD, 4),
      place(0, -52, 1, 20, shape(crescent(0, 0, 19), GOLD)),
      shape(sparkle(7, -58, 11), tone.pale),
    ),
  ),
  baton: held(() => group(tube("M0 4L4-50", WHITE, 2), flat(sparkle(5, -55, 10), GOLD))),
  pencil: held(() =>
    group(
      shape("M-6-38L0-54 6-38Z", CREAM),
      shape("M-6-38H6V12H-6Z", GOLD),
      shape(box(-6, 10, 12, 9, 3), PINK),
      line("M0-36V8M0-52v3"),
    ),
  ),
  spanner: held(() => group(tube("M0 14V-26", STEEL, 7), shape("M-6-50V-36H6V-50A15 15 0 1 1-6-50Z", STEEL))),
  mallet: held(() =>
    group(
      tube("M0 12Q12 20 6 32", RED, 3),
      tube("M0 12V-24", RED, 6),
      shape("M-22-50Q0-60 22-50V-20Q0-10-22-20Z", GOLD),
      mirrored(shape(oval(22, -35, 6, 16), RED)),
      badge(0, -35, 10, WHITE),
    ),
  ),
  suitcase: held(() =>
    group(
      tube("M-9 10V0H9V10", SLATE, 3),
      shape(box(-27, 9, 54, 38), WOOD),
      line("M-16 10V46M16 10V46", CREAM, 3),
      badge(-2, 23, 8),
      shape(oval(8, 37, 6), BLUE),
    ),
  ),
  skewer: held(() =>
    group(
      tube("M0 8V-60", CREAM, 1.5),
      ...[GREEN, WHITE, PINK].map((colour, i) => shape(oval(0, -18 - i * 15, 9), colour)),
    ),
  ),
  tray: held(() =>
    group(
      place(-8, -22, 0.75, 0, mug(GREEN)),
      shape("M10-10Q8-24 18-24T26-10Z", PINK),
      shape(box(-26, -11, 56, 6, 3), WOOD),
    ),
  ),
  mug: held(() => place(2, -16, 1.15, 0, mug(GOLD))),
  bottle: held((tone) =>
    group(
      shape(box(-5, -43, 10, 9, 2), WHITE),
      shape(box(-10, -36, 20, 44, 7), "#cdf0ff"),
      shape("M-10-24H10V-10H-10Z", tone.shade),
    ),
  ),
  glass: held(() =>
    group(
      tube("M0-16V8M-8 10H8", WHITE, 2),
      shape("M-14-44L-7-36-2-45 5-34 14-43Q18-16 0-14Q-18-16-14-44Z", "#cdf0ff"),
      line("M5-34L0-28 4-22", INK, 1.2),
      shape("M-14-52l-5-11 11 4ZM2-54l3-13 6 9ZM18-50l10-7-1 11Z", WHITE),
    ),
  ),
  flask: held(() =>
    place(
      0,
      -8,
      1,
      0,
      shape("M-6-42H6V-26L20-4Q22 2 14 2H-14Q-22 2-20-4L-6-26Z", WHITE),
      shape("M-12-16H12L20-4Q22 2 14 2H-14Q-22 2-20-4Z", PINK),
      shape(oval(3, -51, 4) + oval(-4, -62, 3), PINK),
    ),
  ),
  spray: held(() =>
    group(
      flat("M2-38L34-62Q46-44 38-28Z", PINK, 0.8),
      shape(box(-4, -41, 8, 9, 2), WHITE),
      shape(box(-10, -34, 20, 42, 6), STEEL),
      shape("M-10-24H10V-8H-10Z", PINK),
    ),
  ),
  abacus: held(() =>
    place(
      2,
      -22,
      1,
      -12,
      shape(box(-25, -18, 50, 36, 2), WOOD),
      shape(box(-21, -14, 42, 28, 1), CREAM),
      line(`M-21-5H21${repeat(4, (i) => `M${i * 10 - 15}-14v28`)}`, INK, 1.2),
      flat(
        repeat(12, (i) => oval((i % 4) * 10 - 15, [-10, (i % 2) * 6, 11][i >> 2], 4.4, 2.6)),
        WINE,
      ),
    ),
  ),
  coin: held(() =>
    place(
      2,
      -14,
      1,
      0,
      shape(oval(0, 0, 19, 29), GOLD),
      line("M-12-18H12M-16-9H16M-17 0H17M-16 9H16M-12 18H12", AMBER, 1.5),
      badge(0, 0, 10, RED),
    ),
  ),
  banknotes: held(() =>
    fanned(
      [-36, -12, 12, 36],
      shape(box(-10, -44, 20, 44, 1), "#a6e6b4"),
      line(oval(0, -30, 5, 7), "#2c8f5c"),
    ),
  ),
  cards: held(() =>
    fanned([-32, 0, 32], shape(box(-12, -42, 24, 38, 3), WHITE), flat("M0-36l6 9-6 9-6-9Z", RED)),
  ),
  sampler: held(() =>
    place(
      0,
      -22,
      1,
      0,
      shape(box(-20, -20, 40, 40), SLATE),
      ...[PINK, GOLD, BLUE].map((colour, row) =>
        flat(
          repeat(3, (i) => box(i * 11 - 15.5, ((i + row) % 3) * 11 - 15.5, 9, 9, 2)),
          colour,
        ),
      ),
    ),
  ),
  disc: held(() => place(0, -26, 0.55, 0, record(GOLD, RED))),
  bulb: held(() =>
    place(
      0,
      -30,
      1.15,
      0,
      flat(oval(0, -6, 30), GOLD, 0.35),
      fanned([-80, -40, 0, 40, 80], line("M0-29v-7", GOLD, 3)),
      lightBulb(GOLD),
    ),
  ),
  rose: held(() =>
    group(
      tube("M0 10V-28", GREEN, 2),
      shape("M0-12Q4-24 15-22Q12-10 0-12Z", GREEN),
      place(0, -36, 1.1, 0, rose(RED)),
    ),
  ),
  bouquet: held(() =>
    group(
      shape("M0 18L-28-30Q0-54 28-30Z", CREAM),
      place(0, -42, 1, 0, rose(PINK)),
      mirrored(place(13, -29, 1, 0, rose(RED))),
      place(0, -20, 0.8, 0, rose(WHITE)),
    ),
  ),
  harp: held(() =>
    group(
      line("M-7-44V-4M0-44V0M7-44V-4", WHITE, 1.5),
      tube("M-16-44H16", AMBER, 3),
      mirrored(tube("M0-2C34-6 8-36 16-50q5-5 8 1", GOLD, 5)),
    ),
  ),
  wisp: held(() => place(2, -34, 0.5, 0, flat(oval(0, 6, 62), BLUE, 0.3), fire(BLUE, "#aef3ff", WHITE))),
  jewel: held(() =>
    place(
      0,
      -26,
      1,
      0,
      shape("M-12-16H12L22-4 0 20-22-4Z", RED),
      line("M-21-4H21M-5-15L-9-4 0 18 9-4 5-15", WHITE, 1.2),
      flat(sparkle(18, -18, 10), WHITE),
    ),
  ),
  watch: held(() =>
    group(
      line("M0 0V18", GOLD),
      shape(oval(0, 32, 17), GOLD),
      shape(oval(0, 32, 12), WHITE),
      line("M0 33V23M0 33l-2-6"),
    ),
  ),
};
