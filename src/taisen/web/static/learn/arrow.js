/** The arrow that shows a learner what to touch next. The keyboard's focus follows it. */

import { all, make, onShow } from "../site/dom.js";

/** @param {string[]} cues selectors, of which the first on show is pointed at */
export function pointAt(cues) {
  const arrow = make("div", { id: "arrow" });
  /** @type {HTMLElement | undefined} */
  let target;

  // Sheets slide and cards are dealt, so the place is looked up for every frame.
  const follow = () => {
    // An open sheet covers everything but its own children.
    const layer = all("dialog[open]").at(-1) ?? document.body;
    const found = cues.flatMap((cue) => all(cue, layer)).find(onShow);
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
