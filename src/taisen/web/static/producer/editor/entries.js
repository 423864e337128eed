/** Adds, duplicates and deletes singers, cards and starter decks. */

import { call } from "../../site/api.js";
import { askToConfirm } from "../../site/controls.js";
import { _, ngettext } from "../../site/i18n.js";
import { say } from "../../workshop/merge.js";
import { blankValue } from "./form/blank-value.js";
import { asTable, content, countOf, entriesOf, fieldOf, keyOf, pack, saveNow } from "./pack.js";

/** @import {Field, Section} from "./types.js" */

/** @type {(section: Section, id: string) => string} */
export const entryName = (section, id) => say(entriesOf(section)[id]?.name) || id;

/**
 * Makes an id. It is random, so that entries which two devices add are merged as two.
 * @param {Section} section
 */
const newId = (section) => `${section.slice(0, -1)}-${Math.random().toString(36).slice(2, 8)}`;

/**
 * Gives each language's name the first number with which it is unique.
 * @param {Section} section
 * @param {unknown} name
 * @param {number} first
 */
function numbered(section, name, first) {
  const taken = Object.values(entriesOf(section)).flatMap((entry) => Object.values(asTable(entry?.name)));
  const names = Object.entries(asTable(name)).map(([language, words]) => {
    const stem = String(words).replace(/ \d+$/, "");
    let number = first;
    while (taken.includes(`${stem} ${number}`)) number++;
    return [language, `${stem} ${number}`];
  });
  return Object.fromEntries(names);
}

/** @type {(section: Section, entry: object) => string} */
function insert(section, entry) {
  const { max, label } = fieldOf(section);
  if (countOf(section) >= max) {
    throw new Error(_("{section}: a pack holds at most {n}.", { section: label, n: max }));
  }
  const id = newId(section);
  keyOf(keyOf(content, section), id).set(entry);
  return id;
}

/** @type {(section: Section, label: string, entry: object) => string} */
const insertNamed = (section, label, entry) =>
  insert(section, { ...entry, name: numbered(section, { [document.documentElement.lang]: label }, 1) });

export const addSinger = () => insertNamed("singers", _("Singer"), blankValue(fieldOf("singers").item));

/**
 * Adds a card of one type, and a first singer if it needs one.
 * @param {Field} type
 */
export function addCard(type) {
  const needsSinger = type.fields.some(({ kind, required }) => kind === "singer" && required);
  if (needsSinger && countOf("singers") === 0) addSinger();
  return insertNamed("cards", type.label, { [fieldOf("cards").item.tag]: type.key, ...blankValue(type) });
}

/** Returns the counts of a legal deck that the server makes at random. */
export async function randomDeck() {
  await saveNow();
  return (await call("POST", `packs/${pack.id}/decks`)).cards;
}

export const addDeck = async () => insertNamed("decks", _("Starter deck"), { cards: await randomDeck() });

/** @type {(section: Section, id: string) => string} */
export function duplicate(section, id) {
  const entry = asTable(entriesOf(section)[id]);
  return insert(section, { ...entry, name: numbered(section, entry.name, 2) });
}

/** @type {(table: unknown, keys: string[]) => Record<string, any>} */
const without = (table, keys) =>
  Object.fromEntries(Object.entries(asTable(table)).filter(([key]) => !keys.includes(key)));

/**
 * Deletes an entry. A singer's cards go with her, if the designer agrees, and deleted cards leave the decks.
 * @param {Section} section
 * @param {string} id
 * @returns {Promise<boolean>} whether it was deleted
 */
export async function remove(section, id) {
  const hers = Object.keys(entriesOf("cards")).filter((card) => entriesOf("cards")[card]?.singer === id);
  const cards = { singers: hers, cards: [id], decks: [] }[section];
  if (section === "singers" && hers.length) {
    const question = ngettext(
      "Delete “{name}” and her {count} card?",
      "Delete “{name}” and her {count} cards?",
      hers.length,
      { name: entryName(section, id) },
    );
    if (!(await askToConfirm(question, _("Delete")))) return false;
  }
  const decks = Object.entries(entriesOf("decks")).map(([key, deck]) => [
    key,
    { ...asTable(deck), cards: without(deck?.cards, cards) },
  ]);
  /** @type {Record<string, any>} */
  const changed = {
    ...pack.content,
    cards: without(pack.content.cards, cards),
    decks: Object.fromEntries(decks),
  };
  content.set({ ...changed, [section]: without(changed[section], [id]) });
  return true;
}
