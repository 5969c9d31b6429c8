/** Applies a JSON Patch to a copy that shares all that is unchanged, so a whole game fits in memory. */

/** @typedef {Api.Of<"Change">} Change */

/**
 * @template Data
 * @param {Data} data
 * @param {Change[]} changes
 * @returns {Data}
 */
export function patched(data, changes) {
  return changes.reduce((each, change) => changed(each, keysOf(change.path), change), data);
}

/** @param {string} pointer */
function keysOf(pointer) {
  const keys = pointer.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/**
 * @param {any} holder
 * @param {string[]} keys
 * @param {Change} change
 * @returns {any}
 */
function changed(holder, [key, ...deeper], change) {
  const value = deeper.length ? changed(holder[key], deeper, change) : change.value;
  const op = deeper.length ? "replace" : change.op;
  if (Array.isArray(holder)) {
    return holder.toSpliced(Number(key), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
  }
  const copy = { ...holder, [key]: value };
  if (op === "remove") delete copy[key];
  return copy;
}
