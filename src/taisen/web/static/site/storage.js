/** What this browser remembers of its owner's choices. */

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise, storage = localStorage) {
  return JSON.parse(storage.getItem(`taisen.${key}`) ?? "null") ?? otherwise;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value, storage = localStorage) {
  storage.setItem(`taisen.${key}`, JSON.stringify(value));
}
