/**
 * Keeps taps away from a control that the reader has not had time to see, such as the second half of a double
 * tap. A clear shield lies for a moment over
 *
 * - a sheet or a banner that has just opened, controls that have just been shown, and
 * - the spot of the last tap, when another control comes under it or the same one changes its meaning.
 *
 * The keyboard, and repeated taps on a control that stays the same, are never held up. A shield is a real
 * element and not a filter on events, so that whatever tests for a hit sees it too: a browser that would dismiss
 * a sheet, or a testing tool that waits until it can tap.
 */

import { make, topLayer } from "./dom.js";
import { loadSetting, saveSetting } from "./storage.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{control: Element | null, meaning: string}} Target */

/** Nobody reads a new control and taps it sooner than this. */
const SHIELD_MS = 350;
/** How long after a tap its spot is watched. The server's answer or the next page may take a while. */
const WATCH_MS = 1500;
/** In pixels. The two halves of a double tap seldom land on the same point. */
const SPOT_SIZE = 64;

const CONTROLS = "a, button, input, label, select, summary, textarea";
/** Each of these counts as one control whatever it shows, so that a touch on a board can be confirmed. */
const SURFACES = "[role=grid], dialog";

/** @type {{point: Point, target: Target, time: number} | null} */
let lastTap = null;
/** @type {Target | null} what the finger or the mouse last came down on, unless that was a shield */
let pressed = null;
let frame = 0;

/** @param {EventTarget | null} target */
const isShield = (target) => target instanceof Element && target.matches(".tap-shield");

/** @param {DOMRect} area */
function raiseShield({ x, y, width, height }) {
  const shield = make("div", { className: "tap-shield", popover: "manual" });
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  // Otherwise a press would move the focus, or become a click below if the shield is gone when it ends.
  for (const type of ["mousedown", "touchend"]) {
    shield.addEventListener(type, (event) => event.preventDefault());
  }
  topLayer().append(shield);
  // As a popover it does not slide in with its sheet. Safari has popovers only from 17.
  shield.showPopover?.();
  setTimeout(() => shield.remove(), SHIELD_MS);
}

/** @param {MutationRecord[]} changes */
function shieldRevealedControls(changes) {
  const layer = topLayer();
  const areas = changes
    .flatMap(revealedBy)
    .filter((node) => node instanceof HTMLElement)
    .filter((element) => layer.contains(element))
    .filter((element) => element.matches(CONTROLS) || element.querySelector(CONTROLS))
    .map((element) => element.getBoundingClientRect());
  for (const area of areas)
    if (area.height > 0 && area.bottom > 0 && area.top < innerHeight) raiseShield(area);
}

/**
 * Returns what a change has brought into view. Of added nodes only those laid over a page or a sheet count,
 * since redrawing a list also adds the controls that it already had.
 * @param {MutationRecord} change
 * @returns {Node[]}
 */
function revealedBy({ target, attributeName, oldValue, addedNodes }) {
  if (!(target instanceof HTMLElement)) return [];
  if (attributeName === "open") return target.matches("dialog[open]") ? [target] : [];
  if (attributeName === "hidden") return oldValue !== null && !target.hidden ? [target] : [];
  return target.matches("body, dialog") ? [...addedNodes] : [];
}

/**
 * Returns what a tap at that point would press if there were no shield.
 * @param {Point} point
 * @returns {Target}
 */
function targetAt({ x, y }) {
  const hit = document.elementsFromPoint(x, y).find((element) => !isShield(element));
  const control = hit?.closest(`${CONTROLS}, ${SURFACES}`) ?? null;
  if (!control?.matches(CONTROLS)) return { control, meaning: "" };
  // A button's value says what it does, while its words may include a count that every press changes.
  const action = control.getAttribute("value") ?? control.ariaLabel ?? control.textContent;
  return { control, meaning: JSON.stringify([action, control.ariaPressed, control.matches(":disabled")]) };
}

/** Shields the spot of a recent tap if what lies there has changed. */
function checkTappedSpot() {
  if (lastTap && performance.now() - lastTap.time > WATCH_MS) lastTap = null;
  if (!lastTap) return;
  const { point, target: before } = lastTap;
  const target = targetAt(point);
  // While a board zooms in on a cell at its edge, that edge may slip past the finger and back.
  const slipped = !target.control && before.control?.matches("[role=grid]");
  if (!slipped && (target.control !== before.control || target.meaning !== before.meaning)) {
    lastTap.target = target;
    raiseShield(new DOMRect(point.x - SPOT_SIZE / 2, point.y - SPOT_SIZE / 2, SPOT_SIZE, SPOT_SIZE));
  }
  // Scrolling and animations move controls without any change to the document.
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(checkTappedSpot);
}

/**
 * @param {Point} point
 * @param {Target} target what was pressed there
 */
function watchSpot(point, target) {
  lastTap = { point, target, time: performance.now() };
  checkTappedSpot();
}

function watchSpotFromLastPage() {
  const { x, y, leftAt } = loadSetting("last-tap", { x: 0, y: 0, leftAt: 0 }, sessionStorage);
  if (Date.now() - leftAt < WATCH_MS) watchSpot({ x, y }, { control: null, meaning: "another page" });
}

/** @param {PointerEvent} event */
function onPress({ target, clientX: x, clientY: y }) {
  pressed = isShield(target) ? null : targetAt({ x, y });
  if (pressed) lastTap = null;
}

/** @param {PointerEvent} event */
function onRelease({ clientX: x, clientY: y }) {
  // A tap beside a sheet closes it without any click.
  if (pressed?.control instanceof HTMLDialogElement) watchSpot({ x, y }, pressed);
}

/** @param {MouseEvent} event */
function onClick({ detail, clientX: x, clientY: y }) {
  // A click that comes from a key or a script has no `detail`.
  if (detail && pressed) watchSpot({ x, y }, pressed);
}

new MutationObserver((changes) => {
  shieldRevealedControls(changes);
  checkTappedSpot();
}).observe(document.body, { subtree: true, childList: true, attributes: true, attributeOldValue: true });
addEventListener("pointerdown", onPress, true);
addEventListener("pointerup", onRelease, true);
addEventListener("click", onClick, true);
addEventListener("pagehide", () => {
  saveSetting("last-tap", lastTap && { ...lastTap.point, leftAt: Date.now() }, sessionStorage);
});
addEventListener("pageshow", ({ persisted }) => persisted && watchSpotFromLastPage());
watchSpotFromLastPage();
