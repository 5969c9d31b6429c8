/** A roster as a file. */

import { send } from "../lib/api.js";
import { dialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/files.js";

const LONGEST_NAME = 60;

/** @param {import("./drafts.js").Roster} roster */
export function downloadRoster(roster) {
  const name = [...(roster.name.trim() || "roster")].slice(0, LONGEST_NAME).join("");
  download(`${name}.json`, `${JSON.stringify(roster, null, 2)}\n`, "application/json");
}

/**
 * The server reads it, as the command line would. Null, with the faults shown, if it cannot.
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function readRoster(file, signal) {
  /** @type {Api.Of<"RosterCheck">} */
  const { roster, faults } = await send("POST", "v1/roster-check", file, { signal });
  if (!roster) {
    const told = faults.map(({ where, message, line }) => {
      const place = line && where !== `line ${line}` ? ` (line ${line})` : "";
      return h("li", {}, `${where}: ${message}${place}`);
    });
    dialog(`“${file.name}” cannot be opened`, h("ul", { class: "forces-faults" }, told));
  }
  return roster;
}
