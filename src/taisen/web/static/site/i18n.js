/** Translates the scripts' text, from the same catalogue as the server uses. */

/** @type {Record<string, string>} filled by the page's first script, unless it is in English */
export const translations = {};

/**
 * Translates an English template and fills in its `{fields}`. A value that ends in its own punctuation, such
 * as “Go!”, ends the sentence too.
 * @param {string} template
 * @param {Record<string, string | number>} [values]
 */
export function _(template, values = {}) {
  return (translations[template] ?? template).replace(/\{(\w+)\}([.!。！]?)/g, (_match, key, stop) => {
    const value = String(values[key]);
    return /[.!?。！？]$/.test(value) ? value : value + stop;
  });
}

/**
 * Like `_`, for a template whose English depends on its `{count}`. The singular is the catalogue's key, and
 * Japanese has one form for every count.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, string | number>} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  return _(count === 1 || singular in translations ? singular : plural, { count, ...values });
}
