/** The editor's places. Each has an address, such as `#cards/ao-1`, so that Back and a reload work. */

/** @import {Path, Section} from "./types.js" */

/** @type {Section[]} */
const SECTIONS = ["singers", "cards", "decks"];

/**
 * Returns the section and the entry that a path leads into. Without a section, it is the pack as a whole.
 * @param {Path} path
 */
export function placeOf([first, id]) {
  const section = SECTIONS.find((each) => each === first);
  return { section, id: section && id !== undefined ? String(id) : undefined };
}

/** A pack opens at its cards. */
export const currentPlace = () =>
  placeOf((location.hash.slice(1) || "cards").split("/").map(decodeURIComponent));

/**
 * Returns the address of the place that shows a path. A bare `#…` would lead to the page's `<base>`.
 * @param {Path} path
 */
export function linkTo(path) {
  const { section, id } = placeOf(path);
  const parts = [section ?? "pack", ...(id === undefined ? [] : [encodeURIComponent(id)])];
  return `${location.pathname}${location.search}#${parts.join("/")}`;
}

/**
 * Opens a place. The browser's own event comes later, and the caller may want the new form at once.
 * @param {Path} path
 */
export function goTo(path) {
  location.assign(linkTo(path));
  dispatchEvent(new Event("hashchange"));
}
