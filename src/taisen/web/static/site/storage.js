/** Settings that are kept in the browser's storage, as JSON. */

/**
 * Returns the stored value, or the fallback if there is none.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function loadSetting(key, fallback, storage = localStorage) {
  return JSON.parse(storage.getItem(`taisen.${key}`) ?? "null") ?? fallback;
}

/**
 * Stores a value for later pages.
 * @param {string} key
 * @param {unknown} value
 */
export function saveSetting(key, value, storage = localStorage) {
  storage.setItem(`taisen.${key}`, JSON.stringify(value));
}
