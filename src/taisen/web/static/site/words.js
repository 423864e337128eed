/** The page's language, from the same catalogue as the server's. */

const language = document.documentElement.lang;

/** @type {Record<string, string>} */
const catalogue = language === "en" ? {} : await (await fetch(`words/${language}.json`)).json();

/**
 * Translate an English template and fill in its `{fields}`.
 * @param {string} template
 * @param {Record<string, string | number>} [values]
 */
export function _(template, values = {}) {
  return (catalogue[template] ?? template).replace(/\{(\w+)\}/g, (_match, key) => String(values[key]));
}
