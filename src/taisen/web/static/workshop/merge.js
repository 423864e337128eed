/** Merges two sets of changes that were made to the same version of a deck, a field or a pack. */

/** @import {Content, Editable} from "./types.js" */

/** If both sides changed more cards or cells than this, they are two designs, and a blend would spoil both. */
const MAX_MERGED_CHANGES = 20;

const CONFLICT = Symbol("both sides have changed the same value");

/** @param {unknown} value */
export const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(one: unknown, other: unknown) => boolean} */
export const equal = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Picks a design's content out of an object that may hold more.
 * @type {(design: Editable) => Editable}
 */
export const contentOf = ({ game, name, options, deck, content }) =>
  content ? { content } : { game, name, options, deck };

/**
 * Returns a design's name. A pack's is in the page's language, if it has one in that.
 * @type {(design: Editable) => string}
 */
export const nameOf = ({ name, content }) => (content ? say(content.name) : (name ?? ""));

/**
 * Picks the page's language, or else the other, out of words that a pack holds.
 * @type {(words: any) => string}
 */
export const say = (words) => String(words?.[document.documentElement.lang] ?? words?.en ?? words?.ja ?? "");

/** @type {(one: Editable, other: Editable) => boolean} */
export const sameContent = (one, other) => equal(contentOf(one), contentOf(other));

/** @type {(one: Editable, other: Editable) => boolean} */
export const sameButForName = (one, other) => sameContent(one, { ...other, name: one.name });

/**
 * Returns `base` with both sides' changes, or null if they cannot be combined. Of two new names, mine wins.
 * @param {Editable} base
 * @param {Editable} mine
 * @param {Editable} theirs
 * @returns {Editable | null}
 */
export function merge(base, mine, theirs) {
  if (!base.content) return mergeDesigns(.../** @type {Content[]} */ ([base, mine, theirs]));
  const content = mergeValues(base.content, mine.content, theirs.content);
  return content === CONFLICT ? null : { content };
}

/**
 * Merges a pack key by key. A list counts as one value, since its items have no ids to be matched by.
 * @type {(base: any, mine: any, theirs: any) => any}
 */
function mergeValues(base, mine, theirs) {
  if (equal(base, mine) || equal(mine, theirs)) return theirs;
  if (equal(base, theirs)) return mine;
  if (!isTable(mine) || !isTable(theirs)) return CONFLICT;
  const sides = [isTable(base) ? base : {}, mine, theirs].map((side) => new Map(Object.entries(side)));
  const entries = Object.keys({ ...theirs, ...mine }).map((key) => {
    const [before, myValue, theirValue] = sides.map((side) => side.get(key));
    return [key, mergeValues(before, myValue, theirValue)];
  });
  if (entries.some(([, value]) => value === CONFLICT)) return CONFLICT;
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** @type {(...sides: Content[]) => Editable | null} */
function mergeDesigns(base, mine, theirs) {
  const name = mine.name === base.name ? theirs.name : mine.name;
  if (sameButForName(base, mine) || sameButForName(theirs, mine)) return { ...contentOf(theirs), name };
  if (sameButForName(base, theirs)) return { ...contentOf(mine), name };
  const merged = (base.options.field === undefined ? mergeDecks : mergeFields)(base, mine, theirs);
  return merged && { ...contentOf(theirs), ...merged, name };
}

/** @type {(...sides: Content[]) => Partial<Content> | null} */
function mergeDecks(...sides) {
  if (sides.some(({ options }) => !equal(options, sides[0].options))) return null;
  const copies = mergeSets(sides.map(({ deck }) => numberedCopies(deck ?? [])));
  return copies && { deck: [...copies].map((copy) => copy.slice(0, copy.lastIndexOf("#"))) };
}

/**
 * Turns a deck into a set, by numbering the copies of each card: `live#0`, `live#1`.
 * @param {string[]} deck
 */
function numberedCopies(deck) {
  return new Set(
    deck.map((id, index) => `${id}#${deck.slice(0, index).filter((other) => other === id).length}`),
  );
}

/** @type {(...sides: Content[]) => Partial<Content> | null} */
function mergeFields(...sides) {
  const fields = sides.map(({ options }) => String(options.field ?? ""));
  const blanks = fields.map((field) => field.replaceAll(".", "#"));
  if (new Set(blanks).size > 1) return null; // One side has changed the size.
  const cells = mergeSets(
    fields.map((field) => new Set([...field.matchAll(/\./g)].map(({ index }) => index))),
  );
  return (
    cells && { options: { field: blanks[0].replace(/#/g, (gap, index) => (cells.has(index) ? "." : gap)) } }
  );
}

/**
 * Adds what either side has added and removes what either has removed. A change that both made counts once.
 * @template T
 * @param {Set<T>[]} sides
 */
function mergeSets([base, mine, theirs]) {
  const items = [...new Set([...theirs, ...mine, ...base])];
  /** @param {Set<T>} side */
  const changesIn = (side) => items.filter((item) => side.has(item) !== base.has(item));
  const [myChanges, theirChanges] = [changesIn(mine), changesIn(theirs)];
  if (Math.min(myChanges.length, theirChanges.length) > MAX_MERGED_CHANGES) return null;
  return new Set(items.filter((item) => (myChanges.includes(item) ? mine : theirs).has(item)));
}
