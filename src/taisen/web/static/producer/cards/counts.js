/**
 * Counts the copies of each card in a list.
 * @param {string[]} deck
 * @returns {Record<string, number>}
 */
export function countsOf(deck) {
  const counts = Object.create(null); // “constructor” is a possible card id
  for (const id of deck) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}
