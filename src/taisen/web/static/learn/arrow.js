/** The arrow that shows a learner what to touch next. The keyboard's focus follows it. */

import { all, isVisible, make, topLayer } from "../site/dom.js";

/** @param {string[]} selectors the arrow points at the first of these that is visible */
export function pointAt(selectors) {
  const arrow = make("div", { id: "arrow" });
  /** @type {HTMLElement | undefined} */
  let target;

  // Sheets slide and cards are dealt, so the place is looked up for every frame.
  const follow = () => {
    const layer = topLayer();
    const found = selectors.flatMap((selector) => all(selector, layer)).find(isVisible);
    if (arrow.parentElement !== layer) layer.append(arrow);
    if (found !== target) {
      target?.removeAttribute("data-cued");
      found?.setAttribute("data-cued", "");
      found?.focus();
      target = found;
    }
    arrow.hidden = !found;
    if (found) {
      const { left, top, width } = found.getBoundingClientRect();
      // Over the middle of a wide button it would hide the words above.
      arrow.style.translate = `${left + Math.min(width / 2, 44)}px ${top}px`;
    }
    requestAnimationFrame(follow);
  };
  follow();
}
