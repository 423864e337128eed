/** Merges two sets of changes that were made to the same version of a deck or a field. */

/** @import {Content} from "./types.js" */

/** If both sides changed more cards or cells than this, they are two designs, and a blend would spoil both. */
const MAX_MERGED_CHANGES = 20;

/** @type {(one: unknown, other: unknown) => boolean} */
const equal = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Picks a design's content out of an object that may hold more.
 * @type {(design: Content) => Content}
 */
export const contentOf = ({ game, name, options, deck }) => ({ game, name, options, deck });

/** @type {(one: Content, other: Content) => boolean} */
export const sameContent = (one, other) => equal(contentOf(one), contentOf(other));

/** @type {(one: Content, other: Content) => boolean} */
export const sameButForName = (one, other) => sameContent(one, { ...other, name: one.name });

/**
 * Returns `base` with both sides' changes, or null if they cannot be combined. Of two new names, mine wins.
 * @param {Content} base
 * @param {Content} mine
 * @param {Content} theirs
 * @returns {Content | null}
 */
export function merge(base, mine, theirs) {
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
  const fields = sides.map(({ options }) => options.field ?? "");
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
