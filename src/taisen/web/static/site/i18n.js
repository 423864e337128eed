/** The page's language, from the same catalogue as the server's. */

/** @type {Record<string, string>} filled by the page's first script, unless it is in English */
export const translations = {};

/**
 * Translate an English template and fill in its `{fields}`.
 * @param {string} template
 * @param {Record<string, string | number>} [values]
 */
export function _(template, values = {}) {
  return (translations[template] ?? template).replace(/\{(\w+)\}/g, (_match, key) => String(values[key]));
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
