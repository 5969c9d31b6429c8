/** Hands the user a file. */

import { h } from "./dom.js";

/**
 * @param {string} name It may hold a mission's title: the browser drops what a file name cannot have.
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
