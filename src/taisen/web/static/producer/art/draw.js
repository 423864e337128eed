/**
 * Drawing primitives. The origin is the middle of the picture, and a shape inherits an ink outline unless it
 * is `flat`. Nothing has an id or a style, so pictures can share a page under a strict content policy.
 */

import { INK } from "./palette.js";

/** @typedef {SVGElement | false | undefined} Part A missing part is skipped. */

/** @type {(tag: string, attributes: Record<string, string | number>, parts?: Part[]) => SVGElement} */
const element = (tag, attributes, parts = []) => {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...parts.filter((part) => !!part));
  return node;
};

/**
 * A picture that fills any box, cropped about its middle. It is an image, since the hundreds of shapes in each
 * would otherwise be restyled whenever a sheet opens.
 * @type {(width: number, ...parts: Part[]) => HTMLImageElement}
 */
export const picture = (width, ...parts) => {
  const frame = { viewBox: `${-width / 2} -100 ${width} 200`, preserveAspectRatio: "xMidYMid slice" };
  const pen = { stroke: INK, "stroke-width": 2, "stroke-linejoin": "round", "stroke-linecap": "round" };
  const source = new XMLSerializer().serializeToString(element("svg", { ...frame, ...pen }, parts));
  const src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  return Object.assign(new Image(), { src, alt: "", draggable: false, decoding: "sync" });
};

/** @type {(...parts: Part[]) => SVGElement} */
export const group = (...parts) => element("g", {}, parts);

/** @type {(x: number, y: number, scale: number, degrees: number, ...parts: Part[]) => SVGElement} */
export const place = (x, y, scale, degrees, ...parts) =>
  element("g", { transform: `translate(${x} ${y}) scale(${scale}) rotate(${degrees})` }, parts);

/** @type {(...parts: Part[]) => SVGElement} */
export const flip = (...parts) => element("g", { transform: "scale(-1 1)" }, parts);

/** @type {(node: SVGElement) => SVGElement} */
const copy = (node) => /** @type {SVGElement} */ (node.cloneNode(true));

/**
 * The parts and their mirror image.
 * @type {(...parts: Part[]) => SVGElement}
 */
export const pair = (...parts) => {
  const half = group(...parts);
  return group(half, flip(copy(half)));
};

/** @type {(d: string, fill: string) => SVGElement} */
export const shape = (d, fill) => element("path", { d, fill });

/** @type {(d: string, fill: string, opacity?: number) => SVGElement} */
export const flat = (d, fill, opacity = 1) => element("path", { d, fill, opacity, stroke: "none" });

/** @type {(d: string, stroke?: string, width?: number, opacity?: number) => SVGElement} */
export const line = (d, stroke = INK, width = 2, opacity = 1) =>
  element("path", { d, stroke, opacity, fill: "none", "stroke-width": width });

/**
 * A thick line with an outline.
 * @type {(d: string, colour: string, width: number) => SVGElement}
 */
export const tube = (d, colour, width) => group(line(d, INK, width + 4), line(d, colour, width));

/**
 * The parts with a rim of light round their silhouette.
 * @type {(colour: string, width: number, ...parts: Part[]) => SVGElement}
 */
export const rimmed = (colour, width, ...parts) => {
  const front = group(...parts);
  const rim = copy(front);
  for (const path of rim.querySelectorAll("path")) {
    if (path.getAttribute("stroke") === "none") path.remove();
    path.setAttribute("stroke", colour);
    path.setAttribute("stroke-width", String(Number(path.getAttribute("stroke-width") ?? 2) + 2 * width));
  }
  return group(rim, front);
};

// The rest build path data.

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
