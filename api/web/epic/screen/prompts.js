/** What the bar asks, and how to answer it. */

import { counted, title, words } from "../../lib/words.js";
import { labelOf, length, terms } from "./labels.js";

/**
 * @typedef {import("../acting/hand.js").Hand} Hand
 * @typedef {Epic.View["pending"] & {who?: Epic.Piece, segment: string, hasFoe: boolean}} Facts
 * @typedef {{ask: string, how?: string, close?: string}} Wording `close` is on the button that ends it.
 */

const POINT = "Click any point, and again to confirm.";
const BLUFF = "The other side sees which is laid first, so mix in the dummies.";

/** @type {Record<string, (facts: Facts) => Wording>} */
const WORDINGS = {
  place_building: ({ left }) => ({
    ask: `place a building (${left} left)`,
    how: POINT,
    close: "No room",
  }),
  buy: ({ points, spent, reserve_points, reserve_spent }) => ({
    ask: "buy your force",
    how: `${spent} of ${points} points spent${reserve_points ? `, and ${reserve_spent} of ${reserve_points} on reserves` : ""}.`,
  }),
  dismiss: () => ({ ask: "you overspent, so dismiss a detachment" }),
  edge: () => ({ ask: "choose your edge of the table" }),
  nominate: () => ({ ask: "nominate the point", how: POINT }),
  deploy: ({ who, waiting, zone }) => ({
    ask: `set up ${named(who)} (${waiting.length} left)`,
    how: `Click ${zone.buildings && who.kind === "infantry" ? "a building" : "a point"} in the zone, and again to confirm.`,
    close: "Not now",
  }),
  hide: ({ left }) => ({
    ask: `lay ${counted(left, "counter")}`,
    how: `Choose what it hides. ${POINT} ${BLUFF}`,
  }),
  orders: ({ who }) => ({
    ask: `give ${who.detachment} its orders`,
    how: "They are secret until both sides have given theirs.",
  }),
  reveal: () => ({ ask: "reveal hidden troops?", close: "Stay hidden" }),
  move: ({ who, segment }) => ({
    ask: `${words(segment ?? "move")} with ${named(who)}`,
    how: howToMove(who),
    close: "End moves",
  }),
  snap_fire: ({ piece }) => ({
    ask: `snap fire at ${piece}?`,
    how: "Choose when to fire, or click a point of its path.",
    close: "Hold fire",
  }),
  takeout: ({ vehicle }) => ({ ask: `try to take out ${vehicle}?`, close: "No" }),
  lie_low: () => ({ ask: "who lies low this turn?" }),
  fire: ({ who, hasFoe }) => ({
    ask: `fire with ${named(who)}`,
    how: hasFoe
      ? "Click a target for the odds, and again to fire."
      : "It has no shot at an enemy piece. Click a building or a counter, or go on.",
    close: "Cease fire",
  }),
  place_marker: ({ kind, left }) => ({
    ask: `lay ${counted(left, `${kind} marker`)}`,
    how: kind === "mine" ? `${POINT} ${BLUFF}` : POINT,
  }),
  casualty: () => ({ ask: "which stand is lost?" }),
  heroics: () => ({ ask: "lead a heroic charge?" }),
  pair: () => ({ ask: "who fights whom?" }),
  primary: ({ target }) => ({ ask: `who leads the fight with ${target}?` }),
  assault_titan: () => ({ ask: "assault the Titan?" }),
  occupy: () => ({ ask: "occupy the building?", how: "Click a dot in it, and again to confirm." }),
  end_phase: () => ({ ask: "regroup, rally or call for support?" }),
};

/** @param {Hand} hand @returns {Wording} */
export function wordingOf(hand) {
  const { decision, segment } = hand.view;
  const hasFoe = hand.attacks.some(({ action }) => hand.piece(action.target));
  const facts = {
    ...hand.pending,
    segment,
    who: hand.piece(hand.subject ?? hand.likeliestPiece()),
    hasFoe,
  };
  return WORDINGS[decision]?.(facts) ?? { ask: `decide: ${words(decision)}` };
}

/** @param {import("../acting/controls.js").Controls} controls @returns {import("../../play/screen/layout.js").Prompt} */
export function question({ hand, trials }) {
  const { view, draft, notice, hint, isFacing, waypoints } = hand;
  const { ask, how = "Choose below." } = wordingOf(hand);
  const headline = `${title(view.seat)}: ${ask}`;
  const verdict = trials.of(draft);
  const warning = notice || verdict?.refusal;
  if (isFacing) return { headline, detail: "Click the point to face." };
  if (warning) return { headline, detail: "", warning };
  if (draft) {
    const goesOn = waypoints.length > 0 && waypoints.length === draft.path?.length && !draft.target;
    const next = goesOn
      ? "Click the next point, or confirm."
      : draft.targets
        ? ""
        : "Click it again to confirm.";
    const facing = draft.facing === undefined ? "" : `, facing ${draft.facing}°`;
    return { headline, detail: [`${labelOf(draft)}${facing}. `, terms(draft, verdict), next] };
  }
  if (hint) return { headline, detail: `Hint: ${hint.label}.` };
  if (!hand.chosenTool || view.decision !== "fire") return { headline, detail: how };
  return {
    headline,
    detail: hand.tool.type === "spray" ? "Click a target for each barrel." : POINT,
  };
}

/** @param {Epic.Piece} piece */
function named({ unit, id }) {
  return `${words(unit)} ${id}`;
}

/** @param {Epic.Piece} piece */
function howToMove({ aboard, move_left, turns_left }) {
  if (aboard) return `Click beside ${aboard} to get off.`;
  const turns = turns_left === null ? "" : ` and ${counted(turns_left, "turn")}`;
  return `It has ${length(move_left)}${turns}. ${POINT}`;
}
