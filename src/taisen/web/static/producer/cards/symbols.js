/** Formats the numbers, and makes the small elements, that cards and counters show. */

import { make } from "../../site/dom.js";

const SVG = "http://www.w3.org/2000/svg";
const GROUPED = new Intl.NumberFormat("en");

/** @param {number} amount */
export const formatNumber = (amount) => GROUPED.format(amount).replace("-", "−");

/** @param {number} amount */
export const formatChange = (amount) => (amount > 0 ? "+" : "") + formatNumber(amount);

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export const span = (className, ...children) => make("span", { className }, ...children);

/** @param {string} name among the site's icons */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.classList.add("icon");
  picture.ariaHidden = "true";
  picture
    .appendChild(document.createElementNS(SVG, "use"))
    .setAttribute("href", new URL(`../../site/icons.svg#${name}`, import.meta.url).href);
  return picture;
}
