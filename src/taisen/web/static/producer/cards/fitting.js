/** Makes a card show as much as its box has room for. A part that does not fit is left out, and never cut. */

import { all } from "../../site/dom.js";

/** What a face shows, from the most to the least. `./cards.css` says what each leaves out. */
const LEVELS = ["text", "small-text", "name", "small-name", "small-signs", "first-signs", "picture"];

/** @param {HTMLElement} face */
function overflows(face) {
  // Not `scrollHeight`, which also counts the blank below a Japanese font's letters. Each height is rounded.
  const height = all(":scope > *", face).reduce((sum, part) => sum + part.offsetHeight, 0);
  return height > face.clientHeight + 1 || face.scrollWidth > face.clientWidth;
}

const observer = new ResizeObserver((entries) => {
  let faces = entries.map(({ target }) => /** @type {HTMLElement} */ (target));
  // All faces take each step together, so that the page is laid out once a step and not once a card.
  for (const level of LEVELS) {
    for (const face of faces) face.dataset.fit = level;
    faces = faces.filter(overflows);
  }
});

/**
 * Fits a face before it is next painted, and again whenever its size changes.
 * @param {HTMLElement} face
 */
export function keepFitted(face) {
  observer.unobserve(face);
  observer.observe(face);
}
