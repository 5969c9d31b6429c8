/** Sealed bidding for the Marines: the form that opens one, or the one that the address names. */

import { showSetup } from "./setup.js";
import { showTable } from "./table.js";

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Visit} visit
 */
export function open(root, { id, query, signal }) {
  document.title = "Bidding · hulkcore";
  return id ? showTable(root, id, signal) : showSetup(root, query.get("mission"), signal);
}
