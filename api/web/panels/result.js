/** How a game ended, in words. */

import { title } from "../lib/words.js";

/**
 * Empty while the game goes on.
 * @param {Api.View} view
 */
export function resultText(view) {
  if (!view.result) return "";
  const { winner, reason } = view.result;
  const verdict = winner ? `The ${wins(winner)}` : "A draw";
  const told = view.objectives.find((each) => isReached(each, view))?.text;
  return told ? `${verdict}. ${told}` : `${verdict} (${title(reason).toLowerCase()}).`;
}

/** "Marines win", or "Rebel side wins". @param {string} side */
export function wins(side) {
  return `${title(side)} ${side.endsWith("s") ? "win" : "side wins"}`;
}

/**
 * Whether it is the ending that the game came to.
 * @param {Api.Of<"Objective">} objective
 * @param {Api.View} view
 */
export function isReached({ winner, reason, when }, { result }) {
  return result?.winner === winner && result.reason === reason && when.every((each) => each.met);
}
