/** The dice of an event, drawn as dice. */

import { h } from "../lib/dom.js";

/** Their `hit` says only that the roll succeeded. */
const NO_ATTACKS = ["backup_called", "regenerated", "pitfall_rolled"];

/**
 * Null for an event without dice.
 * @param {Api.Event} event
 */
export function diceOf(event) {
  const { outcome, survives, upright, deflected, real, decays } = event;
  const { hits, saved, success } = /** @type {Epic.Event} */ (/** @type {unknown} */ (event));
  const hit = event.hit || hits > 0;
  const hasSucceeded =
    hit ||
    outcome === "won" ||
    survives ||
    upright ||
    deflected ||
    real ||
    decays ||
    saved ||
    success;
  const own = hand(event.dice, hasSucceeded, event.needed);
  const other = hand(event.defence_dice, outcome === "lost");
  if (!(own || other)) return null;
  const isAttack = !NO_ATTACKS.includes(event.type);
  const verdict = hit && isAttack && h("b", { class: "verdict", "aria-hidden": true }, "hit");
  return h("span", { class: "roll" }, own, own && other && h("small", {}, "vs"), other, verdict);
}

/**
 * The event says whether the roll succeeded. That is laid to the dice which reach `needed`, if any
 * do, and otherwise to them all.
 * @param {number[] | undefined} faces An uploaded record may hold anything here.
 * @param {boolean} hasSucceeded
 * @param {number} [needed]
 */
function hand(faces, hasSucceeded, needed) {
  if (!(Array.isArray(faces) && faces.length && faces.every(Number.isInteger))) return null;
  const isShared = !faces.some((face) => face >= needed);
  const dice = faces.map((face) => {
    const hits = hasSucceeded && (isShared || face >= needed);
    return h("i", { class: hits ? "die hit" : "die", "data-face": face });
  });
  const label = `Dice: ${faces.join(", ")}${hasSucceeded ? ", a success" : ""}`;
  return h("span", { class: "hand", role: "img", "aria-label": label }, dice);
}
