/** The outfits that a card may name, and the one that each class wears otherwise. */

import { flat, group, line, mirrored, place, shape, tube } from "../draw.js";
import { badge } from "../ornaments.js";
import {
  AMBER,
  BLUE,
  CREAM,
  GOLD,
  INK,
  NAVY,
  PINK,
  RED,
  SKIN,
  SLATE,
  STEEL,
  WHITE,
  WINE,
} from "../palette.js";
import { box, oval, repeat, sparkle, star } from "../paths.js";
import {
  ballSkirt,
  bow,
  cape,
  greatWings,
  LONG_SKIRT,
  lapels,
  neckline,
  print,
  shortSkirt,
  tails,
  tie,
  wings,
  wrap,
} from "./garments.js";

/** @import { Tones } from "../palette.js" */
/** @import { Outfit } from "./body.js" */
/** @typedef {"jacket" | "kimono" | "gown"} Cut */

const BLACK = "#2c2545";
const DENIM = "#4f74c4";

/** A second colour for each rank, so that an outfit worn on two cards is not the same twice. */
export const ACCENTS = [
  DENIM,
  "#5aa2e8",
  WINE,
  "#f27aa6",
  "#9666ee",
  "#e0405c",
  PINK,
  "#2aa8a0",
  "#4a3fb0",
  GOLD,
];

/** @type {Record<string, (tone: Tones, accent: string) => Outfit>} */
export const OUTFITS = {
  shirt: (tone) => ({ cloth: "#e2e6fa", cut: "short", front: place(0, 64, 1, 0, flat(star(8), tone.base)) }),
  overalls: (tone) => ({
    cloth: CREAM,
    cut: "short",
    legs: DENIM,
    front: group(
      mirrored(tube("M13 42L11 58", DENIM, 4)),
      shape("M-14 56H14V70L20 76 21 90H-21L-20 76-14 70Z", DENIM),
      shape(box(-7, 63, 14, 11, 2), tone.light),
      flat(oval(-10, 59, 2) + oval(10, 59, 2), GOLD),
    ),
  }),
  parka: (tone) => ({
    cloth: "#eef0fb",
    sleeves: tone.shade,
    front: group(
      tube("M-17 40Q0 56 17 40", tone.shade, 7),
      line("M-6 52v12M6 52v9", tone.shade),
      shape("M-10 73H10L15 85H-15Z", tone.light),
    ),
  }),
  tracksuit: (tone) => ({
    cloth: tone.shade,
    legs: tone.shade,
    sleeves: WHITE,
    front: group(
      flat("M-21 54L0 62 21 54V61L0 69-21 61Z", WHITE),
      line("M0 48V89"),
      mirrored(shape("M0 50L9 36 16 43Z", WHITE)),
    ),
  }),
  pyjamas: (tone) => ({
    cloth: tone.pale,
    legs: tone.pale,
    front: group(
      print(tone.base, (x, y) => (y < 90 ? oval(x, y, 3) + oval(x, y + 20, 3) : "")),
      line("M0 48V89M4 60h.1M4 70h.1M4 80h.1"),
      mirrored(shape("M0 48L8 39Q24 44 12 54Z", WHITE)),
    ),
  }),
  uniform: (tone) => ({
    cloth: WHITE,
    legs: SKIN,
    skirt: shortSkirt(NAVY, NAVY),
    front: group(mirrored(shape("M0 60L8 39 23 45Z", NAVY), shape("M0 58L10 72 2 74Z", tone.base))),
  }),
  apron: (tone, accent) => ({
    cloth: accent,
    cut: "short",
    narrow: true,
    skirt: shape(LONG_SKIRT, accent),
    front: group(
      mirrored(tube("M14 42L11 56", WHITE, 4)),
      shape(`M-13 54H13V74L24 108${"q-4 8-8 0".repeat(6)}L-13 74Z`, WHITE),
      tube("M-19 76H19", tone.base, 3),
      badge(0, 93, 8, tone.base),
    ),
  }),
  yukata: (tone, accent) => ({
    cloth: accent,
    narrow: true,
    cut: "wide",
    legs: SKIN,
    skirt: shape(LONG_SKIRT, accent),
    back: mirrored(shape("M0 78L38 62Q46 80 36 94Z", RED)),
    front: group(
      print(WHITE, (x, y) => oval(x - 3, y, 3) + oval(x + 3, y, 3) + oval(x, y - 3, 3) + oval(x, y + 3, 3)),
      print(tone.base, (x, y) => oval(x, y, 2)),
      wrap(WHITE, RED),
      line("M-6 85L-9 136"),
    ),
  }),
  happi: (tone) => ({
    cloth: "#2f62c9",
    cut: "wide",
    legs: WHITE,
    skirt: shape("M-20 80H20L26 102H-26Z", "#2f62c9"),
    front: group(
      shape("M-8 45H8V90H-8Z", WHITE),
      line(
        repeat(5, (i) => `M${i * 10 - 22} 97h4`),
        WHITE,
        4,
      ),
      mirrored(tube("M10 42L8 100", BLACK, 4)),
      tube("M-20 80H20", tone.base, 5),
    ),
  }),
  kimono: (tone) => ({
    cloth: RED,
    narrow: true,
    cut: "wide",
    skirt: shape(LONG_SKIRT, RED),
    front: group(
      print(GOLD, (x, y) => sparkle(x, y, 6)),
      wrap(WHITE, tone.base),
    ),
  }),
  brocade: (tone) => ({
    cloth: GOLD,
    narrow: true,
    cut: "wide",
    sleeves: CREAM,
    back: group(cape(RED, GOLD), mirrored(shape("M0 78L48 54Q60 80 46 102Z", AMBER))),
    skirt: shape("M-20 80H20Q24 120 50 140H-50Q-24 120-20 80Z", GOLD),
    front: group(
      print(RED, (x, y) => sparkle(x, y, 7)),
      wrap(RED, tone.deep),
      badge(0, 76, 8),
    ),
  }),
  robes: (tone, accent) => ({
    cloth: WHITE,
    cut: "wide",
    legs: SKIN,
    skirt: ballSkirt(WHITE, tone.light),
    back: mirrored(tube("M0-76C70-80 96-30 76 20S62 78 92 84Q110 92 98 112", accent, 7)),
    front: group(wrap(GOLD, RED), mirrored(tube("M2 78Q10 96 8 116", GOLD, 3))),
  }),
  waistcoat: (tone) => ({
    cloth: WHITE,
    front: group(
      mirrored(shape("M0 66L11 41 20 46 18 72 21 90 8 95 0 88Z", tone.deep)),
      bow(RED),
      line("M3 72h.1M3 80h.1M8 77q5 7 10 0", GOLD, 2.5),
    ),
  }),
  leather: (tone) => ({
    cloth: BLACK,
    legs: tone.deep,
    front: group(
      lapels(tone.base, SLATE),
      mirrored(shape("M18 43L27 32 26 46 37 42 30 53Z", STEEL)),
      line("M-19 85H19", STEEL, 4),
    ),
  }),
  jacket: (tone) => ({
    cloth: NAVY,
    epaulettes: true,
    skirt: tails(tone.base),
    front: group(lapels(tone.pale, GOLD), tie(tone.base)),
  }),
  tailcoat: (tone) => ({
    cloth: BLACK,
    legs: BLACK,
    skirt: tails(BLACK),
    back: cape(tone.shade, WHITE),
    front: group(lapels(WHITE, tone.light), bow(RED), line("M0 62h.1M0 70h.1M0 78h.1", INK, 3)),
  }),
  labcoat: (tone) => ({
    cloth: WHITE,
    skirt: mirrored(shape("M5 80H20L34 122H9Z", WHITE)),
    front: group(lapels(tone.shade, WHITE), tie(GOLD), line("M13 72v-7", BLUE), line("M10 72h8")),
  }),
  choir: (tone) => ({
    cloth: WHITE,
    narrow: true,
    cut: "wide",
    skirt: shape(LONG_SKIRT, WHITE),
    front: group(mirrored(shape("M0 48L8 39Q28 42 28 56Q10 66 0 48Z", tone.deep)), bow(RED)),
  }),
  dress: (tone) => ({
    cloth: tone.deep,
    cut: "none",
    legs: SKIN,
    skirt: shortSkirt(tone.deep, WHITE),
    front: group(neckline(tone.base), tube("M-19 79L0 83 19 79", tone.light, 3)),
  }),
  gown: (tone, accent) => ({
    cloth: accent,
    cut: "short",
    sleeves: WHITE,
    legs: SKIN,
    skirt: ballSkirt(WHITE, accent),
    front: group(
      neckline(tone.base),
      line("M-5 62l10 6-10 6M5 62l-10 6 10 6", WHITE, 1.5),
      tube("M-19 79L0 84 19 79", GOLD, 3),
    ),
  }),
  fur: (tone) => ({
    cloth: WINE,
    legs: BLACK,
    back: cape(tone.base, WHITE),
    skirt: mirrored(shape("M6 80H20L46 118 18 126Z", WINE), tube("M46 119L18 127", WHITE, 7)),
    front: group(
      line("M-10 44Q0 72 10 44", GOLD, 3),
      badge(0, 62, 6),
      mirrored(
        shape(
          "M9 38q8-8 15-2q12-2 12 8q8 8-2 14q-2 10-11 9q4 10-1 15q2 12-8 12q-9-4-5-13q-4-8 1-15q-4-10 2-15Z",
          WHITE,
        ),
      ),
    ),
  }),
  cloak: (tone, accent) => ({
    cloth: BLACK,
    legs: BLACK,
    skirt: ballSkirt(BLACK, tone.shade),
    back: mirrored(
      shape("M0 40H24Q70 20 100 48Q80 56 86 80Q66 78 66 104Q48 98 42 128H0Z", tone.deep),
      line("M26 42Q70 24 98 48M30 50L84 78M28 56L64 102", accent),
    ),
    front: group(
      mirrored(shape("M0 50L8 39 26 44 22 62Z", accent)),
      line("M-10 56Q0 72 10 56", GOLD),
      badge(0, 51, 7),
    ),
  }),
  wings: (tone) => ({ ...OUTFITS.gown(tone, tone.pale), back: greatWings(tone) }),
  regalia: (tone) => ({
    cloth: WHITE,
    legs: WHITE,
    epaulettes: true,
    skirt: tails(GOLD),
    back: group(greatWings(tone), cape(tone.shade, GOLD)),
    front: group(lapels(tone.pale, GOLD), tube("M-17 48L17 84", tone.base, 6), badge(9, 74, 7)),
  }),
};

/** @type {Record<Cut, (tone: Tones, trim: string) => Partial<Outfit>>} */
const STAGE_COSTUMES = {
  jacket: (tone, trim) => ({
    skirt: tails(tone.base),
    front: group(lapels(tone.pale, trim), tie(tone.base)),
  }),
  kimono: (tone, trim) => ({
    cut: "wide",
    sleeves: tone.base,
    legs: SKIN,
    skirt: shortSkirt(tone.base, tone.pale),
    front: wrap(trim, RED),
  }),
  gown: (tone, trim) => ({
    legs: SKIN,
    skirt: shortSkirt(tone.base, tone.pale),
    front: group(
      mirrored(shape("M0 48L10 40Q22 42 23 52Q10 60 0 48Z", tone.pale)),
      place(0, 6, 1, 0, bow(trim)),
      tube("M-19 79L0 84 19 79", trim, 3),
    ),
  }),
};

/**
 * The outfit of a card that names none: street clothes at first, then a costume that gains regalia.
 * @type {(cut: Cut, rank: number, tone: Tones) => Outfit}
 */
export const outfitOfClass = (cut, rank, tone) => {
  const shirt = OUTFITS.shirt(tone, tone.base);
  if (rank === 1) return shirt;
  if (rank <= 3) {
    const scarf =
      rank === 3 && group(tube("M12 46l5 20", tone.base, 7), tube("M-14 42Q0 52 14 42", tone.base, 7));
    return {
      cloth: "#6b7cbd",
      front: group(shape("M-9 42Q0 52 9 42L11 90H-11Z", WHITE), shirt.front, scarf),
    };
  }
  return {
    cloth: rank >= 8 ? WHITE : NAVY,
    epaulettes: rank >= 6,
    back: group(
      rank === 9 && wings([86, 68, 52, 38], 1.08, tone),
      rank === 10 && greatWings(tone),
      rank >= 7 && cape(tone.shade, GOLD),
    ),
    ...STAGE_COSTUMES[cut](tone, rank >= 6 ? GOLD : tone.light),
  };
};
