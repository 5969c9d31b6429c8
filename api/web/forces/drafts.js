/** The rosters and the mission that the browser keeps between visits. */

import { recall, remember } from "../lib/storage.js";

const KEY = "forces";

/**
 * @typedef {Api.Of<"Roster">} Roster
 * @typedef {object} Draft
 * @property {Roster} marines
 * @property {Roster} stealers It is fielded only if `isDuel`.
 * @property {boolean} isDuel
 * @property {string} mission
 */

/**
 * @param {string} army
 * @returns {Roster}
 */
export function emptyRoster(army, name = "My force") {
  return { format: 1, name, army, squads: [] };
}

/**
 * @param {Api.Of<"ForceList">[]} lists
 * @param {string[]} missions
 * @returns {Draft}
 */
export function recallDraft(lists, missions) {
  const kept = recall(KEY, {});
  /** @type {(roster: Roster, name?: string) => Roster} */
  const usable = (roster, name) =>
    lists.some((list) => list.name === roster?.army) && Array.isArray(roster.squads)
      ? roster
      : emptyRoster(lists[0].name, name);
  return {
    marines: usable(kept.marines),
    stealers: usable(kept.stealers, "The enemy"),
    isDuel: kept.isDuel === true,
    mission: missions.includes(kept.mission) ? kept.mission : missions[0],
  };
}

/**
 * Whether it will outlive the page.
 * @param {Draft} draft
 */
export function keep(draft) {
  return remember(KEY, draft);
}

/**
 * The first of A, B, C and so on that no squad has.
 * @param {Roster} roster
 */
export function freeName(roster) {
  for (let number = 0; ; number++) {
    const name = number < 26 ? String.fromCharCode(65 + number) : `S${number + 1}`;
    if (!roster.squads.some((squad) => squad.name === name)) return name;
  }
}
