/** Every moment of a game from one viewpoint, held in the page so that scrubbing needs no request. */

import { patched } from "./patch.js";

export const ALL = "all";
export const SPECTATOR = "spectator";

/**
 * @typedef {object} Reel
 * @property {string} viewpoint A seat's name, `ALL` or `SPECTATOR`.
 * @property {Api.Mission} mission
 * @property {Api.Ruleset} ruleset
 * @property {Api.View[]} views A moment has the same place in every reel of one game.
 * @property {Api.Event[]} events
 * @property {number[]} turnStarts The place of each turn's first moment.
 * @property {Api.Of<"Parting"> | null} parting
 */

/**
 * @param {import("./sources.js").Source} source
 * @param {string} viewpoint
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Reel>}
 */
export async function loadReel(source, viewpoint, onProgress) {
  const seat = viewpoint === SPECTATOR ? null : viewpoint;
  /** @type {Api.View[]} */
  const views = [];
  /** @type {Api.Event[]} */
  let events = [];
  for (let start = 0; ; ) {
    const page = await source.page({ seat, start });
    views.push(page.view);
    for (const changes of page.patches) views.push(patched(views.at(-1), changes));
    events = events.concat(page.events);
    if (page.next === null) {
      const { mission, ruleset, parting } = page;
      return { viewpoint, mission, ruleset, parting, views, events, turnStarts: turnStarts(views) };
    }
    start = page.next;
    onProgress?.(start / page.version);
  }
}

/** @param {Api.View[]} views */
function turnStarts(views) {
  const turns = views.map(turnOf);
  return [...turns.keys()].filter((place) => turns[place] !== turns[place - 1]);
}

/** 0 for the set-up, which Epic's views count as part of turn 1. @param {Api.View} view */
export function turnOf({ phase, turn }) {
  return phase === "setup" ? 0 : turn;
}
