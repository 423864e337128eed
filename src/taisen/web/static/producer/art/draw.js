/**
 * Drawing primitives, which write SVG. The origin is the middle of the picture, and a shape inherits an ink
 * outline unless it is `flat`.
 */

import { INK } from "./palette.js";

/** @typedef {string | false | undefined} Part A missing part is skipped. */

/** @type {(tag: string, attributes: Record<string, string | number>, parts?: Part[]) => string} */
const element = (tag, attributes, parts = []) => {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}='${value}'`);
  return `<${tag}${written.join("")}>${parts.filter(Boolean).join("")}</${tag}>`;
};

/**
 * A picture of a square about the origin. It is an image, since the hundreds of shapes in each would otherwise
 * be restyled whenever a sheet opens.
 * @type {(size: number, ...parts: Part[]) => HTMLImageElement}
 */
export const picture = (size, ...parts) => {
  const frame = { xmlns: "http://www.w3.org/2000/svg", viewBox: `${-size / 2} ${-size / 2} ${size} ${size}` };
  const pen = { stroke: INK, "stroke-width": 2, "stroke-linejoin": "round", "stroke-linecap": "round" };
  const src = `data:image/svg+xml,${element("svg", { ...frame, ...pen }, parts).replaceAll("#", "%23")}`;
  return Object.assign(new Image(), { src, alt: "", draggable: false, decoding: "sync" });
};

/**
 * Marks the point that a `.picture` keeps in view when it crops an image. `x` and `y` run from 0 to 1.
 * @type {(image: HTMLImageElement, x: number, y: number) => HTMLImageElement}
 */
export const withFocus = (image, x, y) => {
  image.classList.add("focused");
  image.style.setProperty("--x", String(x));
  image.style.setProperty("--y", String(y));
  return image;
};

/** @type {(...parts: Part[]) => string} */
export const group = (...parts) => element("g", {}, parts);

/** @type {(x: number, y: number, scale: number, degrees: number, ...parts: Part[]) => string} */
export const place = (x, y, scale, degrees, ...parts) =>
  element("g", { transform: `translate(${x} ${y}) scale(${scale}) rotate(${degrees})` }, parts);

/** @type {(...parts: Part[]) => string} */
export const flip = (...parts) => element("g", { transform: "scale(-1 1)" }, parts);

/**
 * The parts and their mirror image.
 * @type {(...parts: Part[]) => string}
 */
export const mirrored = (...parts) => group(...parts, flip(...parts));

/** @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => element("path", { d, fill });

/** @type {(d: string, fill: string, opacity?: number) => string} */
export const flat = (d, fill, opacity = 1) => element("path", { d, fill, opacity, stroke: "none" });

/** @type {(d: string, stroke?: string, width?: number, opacity?: number) => string} */
export const line = (d, stroke = INK, width = 2, opacity = 1) =>
  element("path", { d, stroke, opacity, fill: "none", "stroke-width": width });

/**
 * A thick line with an outline.
 * @type {(d: string, colour: string, width: number) => string}
 */
export const tube = (d, colour, width) => group(line(d, INK, width + 4), line(d, colour, width));

/**
 * Copies of the parts, turned about the origin by each angle.
 * @type {(angles: number[], ...parts: Part[]) => string}
 */
export const fanned = (angles, ...parts) => group(...angles.map((angle) => place(0, 0, 1, angle, ...parts)));

/**
 * The parts with a rim of light round their silhouette.
 * @type {(colour: string, width: number, ...parts: Part[]) => string}
 */
export const rimmed = (colour, width, ...parts) => {
  const front = group(...parts);
  const rim = front.replace(/<path([^>]*)><\/path>/g, (_path, attributes) => {
    const { d, fill, stroke, opacity = 1, "stroke-width": own = 2 } = readAttributes(attributes);
    const pen = { stroke: colour, "stroke-width": Number(own) + 2 * width };
    return stroke === "none" ? "" : element("path", { d, fill, opacity, ...pen });
  });
  return group(rim, front);
};

/** @type {(written: string) => Record<string, string>} */
const readAttributes = (written) =>
  Object.fromEntries([...written.matchAll(/ ([\w-]+)='([^']*)'/g)].map(([, name, value]) => [name, value]));

/**
 * The parts in one colour.
 * @type {(colour: string, ...parts: Part[]) => string}
 */
export const shadow = (colour, ...parts) =>
  element("g", { stroke: colour }, parts).replace(/(fill|stroke)='(?!none)[^']*'/g, `$1='${colour}'`);
