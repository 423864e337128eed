import { animate } from "../../../site/dom.js";

export const PULSE = { scale: [1, 1.18, 1], filter: ["brightness(1)", "brightness(1.7)", "brightness(1)"] };

/**
 * Animates an element after cancelling its running animations. The compositor plays one by itself, but two
 * at once need the main thread for every frame.
 * @type {typeof animate}
 */
export function restartAnimation(element, keyframes, duration) {
  for (const running of element.getAnimations()) running.cancel();
  animate(element, keyframes, duration);
}
