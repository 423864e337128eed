/** Keeps the unsaved changes to each deck or field in the browser's storage, where every tab can see them. */

import { loadSetting, saveSetting } from "../site/storage.js";

/** @import {Content, Design, Draft} from "./types.js" */

/**
 * @typedef {object} Watcher
 * @property {() => void} changed the draft was stored here, or was stored or removed in another tab
 * @property {(design: Design) => void} saved the draft was removed here, and the server holds this design
 * @property {(copy: Design) => void} moved the design is gone, and the draft was saved as this copy
 * @property {(error: Error) => void} failed the draft could not be sent
 */

const PREFIX = "taisen.designs/";

/** @type {Map<string, Watcher>} the open editor, by the id of its design */
export const watchers = new Map();

/** Lists the designs that have a draft. */
export const draftIds = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .filter(loadDraft);

/**
 * @param {string} id
 * @returns {Draft | null}
 */
export function loadDraft(id) {
  /** @type {any} */
  const stored = loadSetting(`designs/${id}`, null);
  return stored?.versions ? fromRelease010(stored) : stored;
}

/**
 * @param {string} id
 * @param {Draft} draft
 */
export function storeDraft(id, draft) {
  saveSetting(`designs/${id}`, draft);
  watchers.get(id)?.changed();
}

/** @param {string} id */
export const removeDraft = (id) => localStorage.removeItem(PREFIX + id);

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
