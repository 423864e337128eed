/** Sets a field of a form whose values are JSON. */

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {unknown} value
 */
export function setField(form, name, value) {
  /** @type {RadioNodeList} */ (form.elements.namedItem(name)).value = JSON.stringify(value);
}
