/** Redraws a list. A row that has not changed keeps its element, so no touch or focus is lost. */

/** @type {WeakMap<Element, string>} */
const contents = new WeakMap();

/**
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items each holds all that its row shows
 * @param {(item: T) => HTMLElement} makeRow
 */
export function drawRows(list, items, makeRow) {
  const spare = new Map([...list.children].map((row) => [contents.get(row), row]));
  const rows = items.map((item) => {
    const content = JSON.stringify(item);
    const row = spare.get(content) ?? makeRow(item);
    spare.delete(content);
    contents.set(row, content);
    return row;
  });
  for (const row of spare.values()) row.remove();
  for (const [index, row] of rows.entries()) {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  }
}
