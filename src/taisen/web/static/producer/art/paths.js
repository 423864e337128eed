/** Path data for the shapes that recur. */

/** @type {(count: number, piece: (index: number) => string) => string} */
export const repeat = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join("");

/**
 * A point at some turns clockwise from straight up.
 * @type {(radius: number, turns: number) => string}
 */
export const polar = (radius, turns) => {
  const angle = turns * 2 * Math.PI;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
};

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${2 * rx} 0a${rx} ${ry} 0 0 0 ${-2 * rx} 0Z`;

/** @type {(x: number, y: number, width: number, height: number, r?: number) => string} */
export const box = (x, y, width, height, r = 4) =>
  `M${x + r} ${y}H${x + width - r}q${r} 0 ${r} ${r}V${y + height - r}q0 ${r} ${-r} ${r}` +
  `H${x + r}q${-r} 0 ${-r} ${-r}V${y + r}q0 ${-r} ${r} ${-r}Z`;

/** @type {(outer: number, inner?: number, points?: number) => string} */
export const star = (outer, inner = outer * 0.52, points = 5) =>
  `M${repeat(2 * points, (i) => `${polar(i % 2 ? inner : outer, i / points / 2)} `)}Z`;

/** @type {(x: number, y: number, r: number) => string} */
export const sparkle = (x, y, r) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;

/** @type {(count: number) => string} */
export const rays = (count) =>
  repeat(count, (i) => `M0 0L${polar(260, (i - 0.25) / count)} ${polar(260, (i + 0.25) / count)}Z`);

/**
 * Pieces strewn evenly over a picture, the same way every time (the R2 low-discrepancy sequence).
 * @type {(count: number, piece: (x: number, y: number, index: number) => string) => string}
 */
export const scatter = (count, piece) =>
  repeat(count, (i) => {
    const [x, y] = [0.7549, 0.5698].map((step) => Math.round((((i + count * 3) * step) % 1) * 200) - 100);
    return piece(x, y, i);
  });

/**
 * Pieces in rows and columns that fill a picture.
 * @type {(columns: number, rows: number, piece: (x: number, y: number, index: number) => string) => string}
 */
export const grid = (columns, rows, piece) =>
  repeat(columns * rows, (i) => {
    const x = (((i % columns) + 0.5) / columns) * 200 - 100;
    const y = ((Math.floor(i / columns) + 0.5) / rows) * 200 - 100;
    return piece(Math.round(x), Math.round(y), i);
  });

/** @type {(x: number, y: number) => string} */
export const quaver = (x, y) => `${oval(x, y, 5, 4)}M${x + 3} ${y}v-20q12 3 10 13q-2-6-7.5-6V${y}Z`;

/** @type {(x: number, y: number, r: number) => string} */
export const crescent = (x, y, r) =>
  `M${x} ${y - r}a${r} ${r} 0 1 0 ${r} ${r}a${r * 0.75} ${r * 0.75} 0 0 1 ${-r} ${-r}Z`;

/** @type {(x: number, y: number, r: number) => string} */
export const cloud = (x, y, r) =>
  `M${x - 2 * r} ${y}a${r / 2} ${r / 2} 0 0 1 ${r} ${-r}a${r} ${r} 0 0 1 ${2 * r} 0` +
  `a${r / 2} ${r / 2} 0 0 1 ${r} ${r}Z`;

export const HEART = "M0 42C-72-4-34-62 0-24C34-62 72-4 0 42Z";
export const FLAME = "M0 46C-44 46-46 6-28-18Q-26-6-18-4Q-22-34 6-52Q2-28 20-14Q28-20 28-30C52 4 42 46 0 46Z";
export const BOLT = "M-8-50H30L10-14H36L-20 52-6 6H-32Z";
