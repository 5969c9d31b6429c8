/** A side or a seat, named in its side's colour. */

import { h } from "../lib/dom.js";
import { title } from "../lib/words.js";

/**
 * @param {string} side
 * @param {string} [name] A seat's, or any other words.
 */
export function sideName(side, name = side) {
  return h("b", { class: "side-name", "data-side": side }, title(name));
}
