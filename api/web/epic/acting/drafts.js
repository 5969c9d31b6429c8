/** The action that a click on the table means. Whether it is legal is for the server to say. */

import { bearing, between, nearest, nearestAlong, onTable, turned } from "../table/measures.js";
import { poseOf } from "../table/sketch.js";

/** @typedef {import("./hand.js").Hand} Hand @typedef {import("../table/picking.js").Place} Place */

/** The step by which each type of action may be turned, in degrees. @type {Record<string, number>} */
const TURNS = { move: 15, deploy: 15, place_building: 90 };

/** @param {Hand} hand @param {Place} place @returns {Epic.Action | undefined} */
export function draftAt(hand, place) {
  const { view, subject, tool } = hand;
  if (hand.isFacing) return facedTo(hand, place.at);
  if (view.decision === "move") return moveTo(hand, place);
  if (tool) return applied(tool, hand, place);
  const ids = [place.piece, place.counter, place.building].filter(Boolean);
  const [attack] = ids.flatMap((id) => hand.attacks.filter(({ action }) => action.target === id));
  if (attack) return attack.action;
  if (view.decision === "snap_fire" && !hand.mayActWith(place.piece)) {
    const piece = subject ?? hand.listed[0].actions[0].piece;
    return { type: "snap_fire", piece, after: nearestAlong(view.pending.path, place.at) };
  }
  const named = (/** @type {Epic.Action} */ { piece, counter }) =>
    ids.includes(counter) || (!hand.isFreeChoice && ids.includes(piece));
  return hand.usable.map(({ actions }) => actions[0]).find(named);
}

/** The draft, or else a turn on the spot, if it can be given a facing. @param {Hand} hand @returns {Epic.Action | undefined} */
export function turnable({ draft, view, subject }) {
  const action = draft ?? (view.decision === "move" ? { type: "move", piece: subject } : undefined);
  const isStand = view.pieces.find(({ id }) => id === action?.piece)?.kind === "infantry";
  return action?.type in TURNS && !isStand && poseOf(action, view) ? action : undefined;
}

/** @param {Hand} hand @param {number} steps Clockwise. */
export function rotated(hand, steps) {
  const action = turnable(hand);
  return (
    action && {
      ...action,
      facing: turned(poseOf(action, hand.view).facing, steps * TURNS[action.type]),
    }
  );
}

/** @param {Hand} hand @param {number[]} at */
export function facedTo(hand, at) {
  const action = turnable(hand);
  if (!action) return undefined;
  const step = action.type === "place_building" ? TURNS[action.type] : 1;
  const steps = Math.round(bearing(poseOf(action, hand.view).at, at) / step);
  return { ...action, facing: turned(0, steps * step) };
}

/** @param {Epic.Action} tool @param {Hand} hand @param {Place} place @returns {Epic.Action | undefined} */
function applied(tool, hand, place) {
  const { draft, view } = hand;
  if (tool.type === "spray") {
    return place.piece && { ...tool, targets: [...(draft?.targets ?? []), place.piece] };
  }
  const [piece, carrier] = [hand.piece(tool.piece), hand.piece(place.piece)];
  if (tool.type === "deploy" && piece.kind === "infantry" && carrier?.kind === "vehicle") {
    return { type: "embark", piece: piece.id, target: carrier.id };
  }
  const sample = nearest(hand.samples, ({ at }) => at, place.at);
  const at = isBy(sample, place) ? sample.at : onTable(place.at, view.table);
  if (tool.type.startsWith("fire")) return { ...tool, at };
  return { ...tool, to: at, facing: draft?.facing ?? (piece ? sample?.action.facing : undefined) };
}

/** @param {Hand} hand @param {Place} place @returns {Epic.Action | undefined} */
function moveTo(hand, place) {
  const { view, waypoints, draft } = hand;
  const piece = hand.piece(hand.subject);
  const isStand = piece.kind === "infantry";
  const sampled = (/** @type {string} */ id) =>
    hand.attacks.find(({ action }) => action.target === id)?.action;
  const sample = nearest(hand.samples, ({ at }) => at, place.at);
  const own = { piece: piece.id, reverse: draft?.reverse };
  if (place.piece && !waypoints.length) return sampled(place.piece);
  if (place.piece && place.piece !== piece.id) {
    const type = hand.piece(place.piece).side === piece.side ? "embark" : "move";
    return { type, piece: piece.id, path: waypoints, target: place.piece };
  }
  if (isBy(sample, place)) return sample.action;
  if (piece.status === "aboard") return { type: "disembark", piece: piece.id, to: place.at };
  const lead = waypoints.length ? waypoints : doorFor(hand, place.at);
  if (place.building && isStand) {
    const { cells } = view.buildings.find(({ id }) => id === place.building);
    const isOpen = hand.samples.some(({ at }) => cells.some((cell) => `${cell}` === `${at}`));
    if (isOpen || place.building === piece.building)
      return { type: "enter", piece: piece.id, to: place.at };
    return { type: "move", piece: piece.id, path: lead, target: place.building };
  }
  const end = onTable(place.at, view.table);
  const path =
    lead.length === 1 && !waypoints.length && between(lead[0], end) < piece.radius
      ? lead
      : [...lead, end];
  return between(end, place.at)
    ? { type: "exit", ...own, path }
    : { type: "move", ...own, path, more: draft?.more };
}

/** A path out of a building begins beside it, as those of the sample do. @param {Hand} hand @param {number[]} goal */
function doorFor(hand, goal) {
  if (!hand.piece(hand.subject).building) return [];
  const doors = (hand.routes ?? []).flatMap(({ action }) => action.path?.slice(0, 1) ?? []);
  return doors.length ? [nearest(doors, (door) => door, goal)] : [];
}

/** @param {import("./hand.js").Sample | undefined} sample @param {Place} place */
function isBy(sample, { at, slack }) {
  return !!sample && between(sample.at, at) <= slack * 0.75;
}
