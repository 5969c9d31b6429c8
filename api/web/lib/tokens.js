/** The games that this browser has a part in. The server never shows a token twice. */

import { recall, remember } from "./storage.js";

const KEY = "games";

/** @typedef {{id: string, title: string, since: number, tokens: Record<string, string>}} KeptGame */

/** @returns {KeptGame[]} Newest first. */
export function keptGames() {
  return recall(KEY, []);
}

/**
 * By seat: none for a spectator, and several where people share the screen.
 * @param {string} id
 * @returns {Record<string, string>}
 */
export function tokensOf(id) {
  return keptGames().find((game) => game.id === id)?.tokens ?? {};
}

/**
 * Adds to the game's tokens, and says whether they will outlive the page.
 * @param {string} id
 * @param {string} title
 * @param {Record<string, string>} tokens
 */
export function keepTokens(id, title, tokens) {
  const game = { id, title, since: Date.now(), tokens: { ...tokensOf(id), ...tokens } };
  return remember(KEY, [game, ...othersThan(id)]);
}

/** @param {string} id */
export function forgetGame(id) {
  remember(KEY, othersThan(id));
}

/** @param {string} id */
function othersThan(id) {
  return keptGames().filter((game) => game.id !== id);
}
