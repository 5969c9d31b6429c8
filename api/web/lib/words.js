/** The API's names and numbers, as people read them. */

/**
 * "storm-bolter" is "storm bolter".
 * @param {string} name
 */
export function words(name) {
  return name.replace(/[-_]/g, " ");
}

/**
 * "storm-bolter" is "Storm bolter".
 * @param {string} name
 */
export function title(name) {
  return capital(words(name));
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Never rounded to a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1) return ">99%";
  return `${rounded}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
