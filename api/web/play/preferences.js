/** What this browser remembers about how its player likes to play. */

import { recall, remember } from "../lib/storage.js";

const KEY = "play";
export const DEFAULTS = { speed: "normal", curtain: true, confirmWalks: false };

/** @type {typeof DEFAULTS} */
export const preferences = { ...DEFAULTS, ...recall(KEY, {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  remember(KEY, Object.assign(preferences, changes));
}
