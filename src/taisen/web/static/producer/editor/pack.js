/** The pack that is being edited: its content, its changes, and undoing them. */

import { one } from "../../site/dom.js";
import { Autosave } from "../../workshop/autosave.js";
import { equal, isTable } from "../../workshop/merge.js";
import { Cards } from "../cards/cards.js";

/** @import {Field, SavedPack, Section, Slot} from "./types.js" */

/** A save carries the whole pack, so it waits for a pause in the typing. */
const SAVE_DELAY_MS = 250;
const MAX_UNDO = 100;

/** @type {{pack: SavedPack, form: Field, uploads: boolean, limits: Record<string, number>}} */
export const { pack, form, uploads, limits } = JSON.parse(one("#page-data").textContent ?? "");

export const autosave = new Autosave(`packs/${pack.id}`, pack, () => dispatchEvent(new Event("packchanged")));

/** @type {Record<string, any>[]} the content before each change that can be undone */
let earlier = [];
/** The content after this page's last change. */
let written = pack.content;
/** @type {Element | null} the control that made that change */
let writer = null;
let saveTimer = 0;
let drawn = new Cards(pack.description);

/** @param {Record<string, any>} content */
function write(content) {
  written = content;
  autosave.change({ content });
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => autosave.send(), SAVE_DELAY_MS);
}

/** Undo would also throw away what another tab or device has changed since. */
export const canUndo = () => earlier.length > 0 && equal(written, pack.content);

export function undo() {
  writer = null;
  if (canUndo()) write(/** @type {Record<string, any>} */ (earlier.pop()));
}

/** @type {Slot} */
export const content = {
  path: [],
  get: () => pack.content,
  set(changed) {
    const control = document.activeElement;
    const continues = canUndo() && control === writer && control?.matches("input, textarea, .focus-picker");
    if (!continues) earlier = [...(canUndo() ? earlier.slice(-MAX_UNDO) : []), pack.content];
    writer = control;
    write(changed);
  },
};

/**
 * Returns a value if it is a table, and an empty table if faulty content has something else there.
 * @type {(value: any) => Record<string, any>}
 */
export const asTable = (value) => (isTable(value) ? value : {});

/**
 * Returns the slot of one key of a table.
 * @param {Slot} table
 * @param {string} key
 * @param {{optional?: boolean}} [options] an `optional` table is removed along with its last key
 * @returns {Slot}
 */
export const keyOf = (table, key, { optional = false } = {}) => ({
  path: [...table.path, key],
  get: () => Object.getOwnPropertyDescriptor(asTable(table.get()), key)?.value,
  set(value) {
    const changed = { ...asTable(table.get()), [key]: value };
    if (value === undefined) delete changed[key];
    table.set(optional && Object.keys(changed).length === 0 ? undefined : changed);
  },
});

/** @param {Section} section */
export const entriesOf = (section) => asTable(pack.content[section]);

/** @param {Section} section */
export const countOf = (section) => Object.keys(entriesOf(section)).length;

/** @param {Section} section */
export const fieldOf = (section) => /** @type {Field} */ (form.fields.find(({ key }) => key === section));

/** Returns the cards as the server last described them. */
export function describedCards() {
  if (drawn.pack !== pack.description) drawn = new Cards(pack.description);
  return drawn;
}

/** Saves at once, for a request that reads the saved pack. Throws if that fails. */
export async function saveNow() {
  await autosave.send();
  if (autosave.pending) throw new Error(autosave.failure);
}
