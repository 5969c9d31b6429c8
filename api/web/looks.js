/** How a game is shown, in play and in a replay: its board, and the panels that differ. */

import { createBoard } from "./board/board.js";
import { hasTable } from "./lib/tables.js";
import { objectivesPanel } from "./panels/objectives.js";
import { pieceCard } from "./panels/piece-card.js";
import { statusPanel } from "./panels/status.js";

/**
 * @typedef {object} Look
 * @property {(container: HTMLElement, options: any) => Promise<any>} createBoard
 * @property {(view: any, heldElsewhere?: string) => HTMLElement} statusPanel
 * @property {(view: any) => HTMLElement} objectivesPanel
 * @property {(piece: any, ruleset: any, glossary: any, view: any) => HTMLElement} pieceCard
 */

/** @param {object} view @returns {Promise<Look>} */
export async function lookOf(view) {
  if (hasTable(view)) return (await import("./epic/look.js")).look;
  return { createBoard, statusPanel, objectivesPanel, pieceCard };
}
