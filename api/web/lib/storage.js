/** What the browser keeps between visits. If it refuses to, values last as long as the page. */

const PREFIX = "hulkcore.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {any} [fallback]
 * @returns {any}
 */
export function recall(key, fallback = null) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key)) ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * Whether the value will outlive the page.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
