/** The listed actions and routes as things to choose from. Only their keys are read, never their meaning. */

import { capital, percent, words } from "../../lib/words.js";

/**
 * @typedef {{at?: number[], entry?: string, piece?: string, object?: string}} Place
 * @typedef {object} Offer One action, or a walk.
 * @property {string} label
 * @property {Api.Action[]} actions
 * @property {number} cost
 * @property {number} kill
 * @property {number} killed
 * @property {number} command_points
 * @property {number} ap_lost
 * @property {Place} [place] Where it is aimed, or where it ends.
 * @property {string} [facing]
 * @property {boolean} [isWalk]
 */

/** @type {Record<string, string>} */
export const ARROWS = {
  north: "↑",
  east: "→",
  south: "↓",
  west: "←",
  north_east: "↗",
  south_east: "↘",
  south_west: "↙",
  north_west: "↖",
};

/** @param {Api.Choice} choice @returns {Offer} */
export function ofChoice({ action, label, ...terms }) {
  const at = action.to ?? action.at;
  const place = at ? { at } : action.entry ? { entry: action.entry } : undefined;
  return { ...terms, label, actions: [action], place, facing: action.facing };
}

/** @param {Api.Route} route @returns {Offer} */
export function ofRoute({ to, facing, actions, ...terms }) {
  const label = `${gaitOf(actions)} to ${to}${facing ? `, facing ${facing}` : ""}`;
  const end = { place: { at: to }, facing: facing ?? undefined };
  return { ...terms, ...end, kill: 0, label, actions, isWalk: true };
}

/** "Walk", or "Walk and climb". @param {Api.Action[]} actions Of a route. */
export function gaitOf(actions) {
  const gaits = actions
    .filter(({ to }) => to)
    .map(({ type }) => (type === "move" ? "walk" : words(type)));
  return capital([...new Set(gaits)].join(" and ") || "walk");
}

/** @param {Place | null | undefined} one @param {Place | null | undefined} other */
export function isSamePlace(one, other) {
  if (!one || !other) return false;
  return one.at ? `${one.at}` === `${other.at}` : !!one.entry && one.entry === other.entry;
}

/** The same for an action's two ways of paying. @param {Api.Action} action */
export function deedOf({ cp: _, ...deed }) {
  return JSON.stringify(Object.entries(deed).sort());
}

/** Actions that share it share a button, and differ in their square. @param {Api.Action} action */
export function aimOf({ type, weapon, card }) {
  return [type, weapon ?? card].filter(Boolean).join(" ");
}

/** Whether they are one action with several facings, so that none is the likeliest. @param {Offer[]} offers */
export function differOnlyInFacing(offers) {
  const deeds = new Set(offers.map(({ actions }) => deedOf({ ...actions[0], facing: undefined })));
  return offers.length > 1 && deeds.size === 1 && !offers.some(({ isWalk }) => isWalk);
}

/** Cheapest, then safest, then shortest. @param {Offer} one @param {Offer} other */
export function byThrift(one, other) {
  return (
    one.cost - other.cost || one.killed - other.killed || one.actions.length - other.actions.length
  );
}

/** Safest, then deadliest, then plainest. @param {Offer} one @param {Offer} other */
export function byPromise(one, other) {
  const halves = (/** @type {Offer} */ { actions }) => actions[0].type.split("_and_").length;
  return one.killed - other.killed || other.kill - one.kill || halves(one) - halves(other);
}

/** The squares that it steps on. @param {Offer} offer */
export function pathOf(offer) {
  return offer.isWalk ? offer.actions.flatMap(({ to }) => (to ? [to] : [])) : [];
}

/** @param {Offer} offer */
export function isHarmless(offer) {
  return offer.killed === 0 && offer.command_points === 0;
}

/** Its label, for where the piece goes without saying. @param {Offer} offer */
export function shortLabel({ label, actions: [{ piece }] }) {
  const text = label.startsWith(`${piece}: `) ? label.slice(`${piece}: `.length) : label;
  return capital(text);
}

/**
 * Its price and its odds, in a few words each.
 * @param {Offer} offer
 * @returns {{kind: string, text: string}[]}
 */
export function termsOf({ cost, command_points, kill, killed }) {
  return [
    { kind: "ap", text: `${cost - command_points} AP`, applies: cost > command_points },
    { kind: "cp", text: `${command_points} CP`, applies: command_points > 0 },
    { kind: "kill", text: `${percent(kill)} kill`, applies: kill > 0 },
    { kind: "risk", text: `${percent(killed)} death`, applies: killed > 0 },
  ].filter(({ applies }) => applies);
}
