/** Keeps the keyboard's focus nearby when the control that has it is hidden, removed or disabled. */

import { all, isVisible } from "./dom.js";

const FOCUSABLE = "a[href], button, input, select, summary, textarea, [tabindex='0']";

/** @type {HTMLElement[]} the focused element and then its ancestors, as they were when it took the focus */
let path = [];
let usingKeyboard = true;

/**
 * Tries to focus an element, and returns whether it took the focus.
 * @param {HTMLElement} element
 */
function takesFocus(element) {
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

function restoreFocus() {
  const [focused, ...ancestors] = path;
  if (!usingKeyboard || !focused) return;
  const visible = isVisible(focused);
  if (visible && !focused.matches(":disabled")) return;
  path = [];
  // A page may name a place where one more press of Enter does no harm.
  if (all("[data-focus-fallback]").some(takesFocus)) return;
  if (visible) {
    // Not the control beside it: whoever presses + once too often must not be pressing −.
    if (!ancestors[0].hasAttribute("tabindex")) ancestors[0].tabIndex = -1;
    takesFocus(ancestors[0]);
  } else {
    ancestors.some((ancestor) => all(FOCUSABLE, ancestor).some(takesFocus));
  }
}

addEventListener("focusin", (event) => {
  path = event.composedPath().filter((node) => node instanceof HTMLElement);
});
for (const type of ["keydown", "pointerdown"]) {
  const noteDevice = () => {
    usingKeyboard = type === "keydown";
  };
  addEventListener(type, noteDevice, true);
}
new MutationObserver(restoreFocus).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "disabled", "open"],
});
