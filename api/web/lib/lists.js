/** Steps through a list. */

/**
 * The item after that index, or with -1 the one before, going round. From -1 it starts at an end.
 * @template T
 * @param {T[]} items
 * @param {number} index
 * @param {number} step
 * @returns {T | undefined}
 */
export function nextAround(items, index, step) {
  return items.at((index < 0 ? Math.min(step, 0) : index + step) % items.length);
}
