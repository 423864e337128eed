/** Finding and making elements. Text is only ever added as text. */

/**
 * Returns the element that matches the selector, and throws if there is none.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function one(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * Returns every element that matches the selector.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export function all(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Creates an element with these properties and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Changes an element's text only if it differs, so that a live region does not repeat itself.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Returns whether an element is drawn. Safari has `checkVisibility` only from 17.4.
 * @param {Element} element
 */
export function isVisible(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

/** Returns the sheet that is open on top, or else the body. An open sheet covers all but its own children. */
export function topLayer() {
  return all("dialog[open]").at(-1) ?? document.body;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Animates an element, unless the reader has asked for less motion.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} duration
 */
export function animate(element, keyframes, duration) {
  if (!reducedMotion.matches) element.animate(keyframes, { duration, easing: "ease-out" });
}
