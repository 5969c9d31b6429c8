/** A line of the status panel that unfolds to a row of small cards. */

import { h } from "../lib/dom.js";

/** A panel is made anew for each view, and must not fold up under its reader. */
const unfolded = new Set();

/**
 * @param {string} key The same from one view to the next.
 * @param {string} summary
 * @param {HTMLElement[]} items
 */
export function unfolding(key, summary, items) {
  if (!items.length) return h("p", { class: "psi-piles" }, summary);
  const details = h(
    "details",
    { class: "psi-piles", open: unfolded.has(key) },
    h("summary", {}, summary),
    h("div", { class: "psi-row" }, items),
  );
  details.addEventListener("toggle", () =>
    details.open ? unfolded.add(key) : unfolded.delete(key),
  );
  return details;
}
