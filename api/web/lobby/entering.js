import { toast } from "../lib/dialogs.js";
import { keepTokens } from "../lib/tokens.js";

/**
 * Keeps a game's new tokens, and opens it.
 * @param {string} id
 * @param {string} title
 * @param {Record<string, string>} tokens
 */
export function enter(id, title, tokens) {
  if (!keepTokens(id, title, tokens) && Object.keys(tokens).length) {
    toast("This browser will not store your seat, so a reload would lose it.", "error");
  }
  location.hash = `#/game/${id}`;
}
