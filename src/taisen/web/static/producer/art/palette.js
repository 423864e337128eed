/** The colours that all pictures share, and the tones derived from a singer's own. */

export const INK = "#21143a";
export const NIGHT = "#14102a";
export const SLATE = "#463c73";
export const STEEL = "#b9bfe0";
export const WHITE = "#fffaf5";
export const GOLD = "#ffd24d";
export const AMBER = "#f2992e";
export const RED = "#f0435a";
export const PINK = "#ff8fb8";
export const BLUE = "#45aef5";
export const GREEN = "#3dcf94";
export const VIOLET = "#9666ee";
export const WOOD = "#a8683f";
export const CREAM = "#ffefc9";
export const NAVY = "#382a70";
export const WINE = "#a82255";
export const SKIN = "#ffe3cf";

/** @typedef {Record<"base" | "pale" | "light" | "shade" | "deep", string>} Tones */

/**
 * Blend two `#rrggbb` colours.
 * @type {(from: string, to: string, share: number) => string}
 */
export const mix = (from, to, share) => {
  const channels = [1, 3, 5].map((start) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(start, start + 2), 16));
    return Math.round(a + (b - a) * share);
  });
  return `rgb(${channels})`;
};

/** @type {(base: string) => Tones} */
export const tones = (base) => ({
  base,
  pale: mix(base, WHITE, 0.8),
  light: mix(base, WHITE, 0.5),
  shade: mix(base, "#57206e", 0.38),
  deep: mix(base, "#22124a", 0.72),
});
