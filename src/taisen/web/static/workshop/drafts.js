/**
 * Keeps the unsaved changes to each deck, field or pack in the browser's storage, where every tab can see them.
 * Each is known by its path in the API: `designs/ID` or `packs/ID`.
 */

import { loadSetting, saveSetting } from "../site/storage.js";

/** @import {Content, Draft, Saved} from "./types.js" */

/**
 * @typedef {object} Watcher
 * @property {() => void} changed the draft was stored here, or was stored or removed in another tab
 * @property {(design: Saved) => void} saved the draft was removed here, and the server holds this design
 * @property {(path: string) => void} moved the design is gone, and the draft was saved as the copy at this path
 * @property {(error: Error) => void} failed the draft could not be sent
 */

const PREFIX = "taisen.";

/** @type {Map<string, Watcher>} the open editor, by the path of its design */
export const watchers = new Map();

/**
 * Returns the address of a design's editor.
 * @param {string} path
 */
export const pageOf = (path) => path.replace(/^designs/, "d").replace(/^packs/, "p");

/** Lists the designs that have a draft. */
export const draftPaths = () =>
  Object.keys(localStorage)
    .filter((key) => /^taisen\.(designs|packs)\//.test(key))
    .map((key) => key.slice(PREFIX.length))
    .filter(loadDraft);

/**
 * @param {string} path
 * @returns {Draft | null}
 */
export function loadDraft(path) {
  /** @type {any} */
  const stored = loadSetting(path, null);
  return stored?.versions ? fromRelease010(stored) : stored;
}

/**
 * @param {string} path
 * @param {Draft} draft
 */
export function storeDraft(path, draft) {
  saveSetting(path, draft);
  watchers.get(path)?.changed();
}

/** @param {string} path */
export const removeDraft = (path) => localStorage.removeItem(PREFIX + path);

/**
 * Reads a draft of release 0.1.0. Its `versions` are the options and deck of the base, then of all that was sent.
 * @param {{draft: Content, versions: string[]}} stored
 * @returns {Draft}
 */
function fromRelease010({ draft, versions }) {
  const sent = versions.map((json) => {
    const [options, deck] = JSON.parse(json);
    return { ...draft, options, deck };
  });
  // Neither the base's name nor its version is known. With these values the draft is merged, and keeps its name.
  return { content: draft, base: { ...sent[0], name: "" }, version: 0, sent };
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) watchers.get(key.slice(PREFIX.length))?.changed();
});
