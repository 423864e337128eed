/** Searches a pack's cards by their names and text. */

/** @import {Pack} from "../types.js" */

/**
 * Removes the differences that a search ignores: letter case, character width, and katakana against hiragana.
 * @param {string} words
 */
export const normalize = (words) =>
  words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/**
 * Returns all the text on a card, normalised.
 * @param {string} id
 * @param {Pack[]} descriptions its pack, in each language that is searched
 */
export function searchText(id, descriptions) {
  const printed = descriptions.flatMap(({ cards, singers }) => {
    const card = cards[id];
    return [
      card.name,
      card.type === "singer" ? singers[card.singer].name : "",
      ...card.text.flatMap(({ lines }) => lines),
    ];
  });
  return normalize([id, ...printed].join("\n"));
}

/**
 * Returns whether a normalised text holds every word that was typed.
 * @param {string} text
 * @param {string} typed
 */
export const matchesSearch = (text, typed) =>
  normalize(typed)
    .split(/\s+/)
    .every((word) => text.includes(word));
