/** A mission's picture, for those who are about to play it. */

import { createBoard } from "../board/board.js";
import { parade } from "../epic/parade.js";
import { fill } from "../lib/dom.js";
import { hasTable } from "../lib/tables.js";

/**
 * Resolves to the function that takes it away.
 * @param {HTMLElement} holder
 * @param {any} mission
 * @param {any} ruleset
 * @param {Api.View | null} view
 * @returns {Promise<() => void>}
 */
export async function showMission(holder, mission, ruleset, view) {
  if (hasTable(mission)) {
    fill(holder, await parade(mission, ruleset));
    return () => fill(holder);
  }
  const board = await createBoard(holder, { mission, ruleset, still: true });
  board.show(view);
  return board.destroy;
}
