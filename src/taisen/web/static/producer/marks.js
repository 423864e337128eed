/** The small things that cards and counters are printed with. */

import { make } from "../site/dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {number} amount */
export const figure = (amount) => amount.toLocaleString("en").replace("-", "−");

/** @param {number} amount */
export const signed = (amount) => (amount > 0 ? "+" : "") + figure(amount);

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export const span = (className, ...children) => make("span", { className }, ...children);

/**
 * @param {string} name
 * @param {"producer" | "site"} set
 */
export function icon(name, set = "producer") {
  const picture = document.createElementNS(SVG, "svg");
  picture.classList.add("icon");
  picture.ariaHidden = "true";
  picture
    .appendChild(document.createElementNS(SVG, "use"))
    .setAttribute("href", `static/${set}/icons.svg#${name}`);
  return picture;
}
