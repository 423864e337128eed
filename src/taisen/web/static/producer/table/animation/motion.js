import { move } from "../../../site/dom.js";

/**
 * Move an element in place of any movement that it is still making. The compositor plays one by itself, but
 * two at once need the page's own thread for every frame.
 * @type {typeof move}
 */
export function moveAnew(element, keyframes, duration) {
  for (const running of element.getAnimations()) running.cancel();
  move(element, keyframes, duration);
}
