/** What the player has in hand: the listed choices, a piece, and the draft of an action. */

import { deedOf } from "../../play/acting/offers.js";

/**
 * @typedef {Omit<Epic.Choice, "action"> & {actions: Epic.Action[], place?: {at: number[]}}} Offer
 * @typedef {{at: number[], action: Epic.Action, killed: number}} Sample
 */

/** The decisions at which `reach` gives each piece's sample. */
export const REACHED = ["move", "deploy"];

export class Hand {
  /** @type {Offer[]} */
  listed = [];
  /** The pieces that may act. At the orders, one stands for each detachment. @type {string[]} */
  actors = [];
  /** The one whose actions are on offer. @type {string | undefined} */
  subject;
  /** The one that is looked at, of either side. @type {string | undefined} */
  selected;
  /** @type {Epic.Sight | undefined} */
  sight;
  /** The subject's. @type {Epic.Route[] | undefined} */
  routes;
  isLookedUp = true;
  /** It is shown with its cost or its refusal, until it is confirmed. @type {Epic.Action | undefined} */
  draft;
  /** The points of a move that the next click leaves alone. @type {number[][]} */
  waypoints = [];
  /** An action that lacks only its point, or its targets. @type {Epic.Action | undefined} */
  chosenTool;
  /** Whether the next click sets the facing. */
  isFacing = false;
  /** What the pointer's click or button would do. @type {Epic.Action | undefined} */
  previewed;
  /** @type {number[] | undefined} */
  cursor;
  /** @type {Offer | undefined} */
  hint;
  awaitsHint = false;
  notice = "";
  /** @type {string | undefined} */
  #lastDetachment;

  /** @param {Epic.View} view */
  constructor(view) {
    this.view = view;
  }

  /** @returns {Epic.View["pending"]} */
  get pending() {
    return this.view.pending ?? {};
  }

  /** Whether a piece is chosen first. Otherwise every action has its button. */
  get isFreeChoice() {
    return this.actors.length > 0;
  }

  /** The subject's actions, and those that are nobody's. */
  get usable() {
    const own = this.#groupOf(this.subject);
    return this.listed.filter(({ actions: [action] }) => {
      const owner = this.#ownerOf(action);
      return !this.isFreeChoice || !owner || owner === own;
    });
  }

  /** The listed actions that take a point, each once and without it. @returns {Epic.Action[]} */
  get tools() {
    if (this.view.decision === "move") return [];
    if (this.view.decision === "deploy") return [{ type: "deploy", piece: this.subject }];
    const tools = this.usable.filter(({ place }) => place).map(({ actions }) => toolOf(actions[0]));
    // Support is listed only at enemies, but may be aimed at any point.
    const hasSupport = this.view.decision === "fire" && this.piece(this.subject)?.support;
    if (hasSupport) tools.unshift({ type: "fire_support", piece: this.subject });
    return [...new Map(tools.map((each) => [keyOf(each), each])).values()];
  }

  /** What a click on the table does, if that is not to move or to shoot. */
  get tool() {
    return this.chosenTool ?? (this.view.decision === "fire" ? undefined : this.tools[0]);
  }

  /** Places that are known to be legal. @returns {Sample[]} */
  get samples() {
    if (REACHED.includes(this.view.decision)) {
      const routes = this.waypoints.length ? [] : (this.routes ?? []);
      const places = routes.filter(({ action }) => !action.target && (action.path || action.to));
      return places.map(({ to, action, killed }) => ({ at: to, action, killed }));
    }
    const key = this.tool && keyOf(this.tool);
    return this.usable
      .filter(({ place, actions }) => place && keyOf(toolOf(actions[0])) === key)
      .map(({ place, actions, killed }) => ({ at: place.at, action: actions[0], killed }));
  }

  /** The subject's actions that are aimed at something, the deadliest first. */
  get attacks() {
    const listed = this.usable.map(({ actions: [action], kill, killed }) => ({
      action,
      kill,
      killed,
    }));
    const all = this.view.decision === "move" ? (this.routes ?? []) : listed;
    return all
      .filter(({ action }) => action.target)
      .toSorted((one, other) => one.killed - other.killed || other.kill - one.kill);
  }

  /** @param {string | undefined} id */
  piece(id) {
    return this.view.pieces.find((each) => each.id === id);
  }

  /** Whether choosing it makes it the subject. @param {string | undefined} id */
  mayActWith(id) {
    return !!id && this.actors.some((each) => this.#groupOf(each) === this.#groupOf(id));
  }

  /** @param {Epic.View} view @param {Offer[]} listed */
  renew(view, listed) {
    const isSameQuestion = view.decision === this.view.decision && view.seat === this.view.seat;
    Object.assign(this, { view, listed, routes: undefined, sight: undefined, hint: undefined });
    this.putDown();
    this.actors = listed.length ? this.#findActors() : [];
    this.isLookedUp = true;
    if (!isSameQuestion || !this.mayActWith(this.subject)) this.subject = undefined;
    if (listed.length) this.selected = undefined;
  }

  /** One with the chance of a kill, if any has, and of the detachment that is in hand. */
  likeliestPiece() {
    const { subject, actors, listed, view } = this;
    const deadly = listed.filter(({ kill }) => kill > 0).map(({ actions }) => actions[0].piece);
    const armed = view.decision === "fire" ? actors.filter((id) => deadly.includes(id)) : [];
    const mate = armed.find((id) => this.piece(id).detachment === this.#lastDetachment);
    if (armed.length) return armed.includes(subject) ? subject : (mate ?? armed[0]);
    return subject ?? actors[0];
  }

  /** @param {string | undefined} id */
  select(id) {
    Object.assign(this, { selected: id, sight: undefined, isLookedUp: !id, notice: "" });
    if (id === this.subject || !this.mayActWith(id)) return;
    this.putDown();
    Object.assign(this, { subject: id, routes: undefined });
    this.#lastDetachment = this.piece(id).detachment;
  }

  putDown() {
    this.draft = this.chosenTool = this.previewed = undefined;
    Object.assign(this, { waypoints: [], isFacing: false, notice: "" });
  }

  #findActors() {
    const { decision, detachments } = this.view;
    const waiting = decision === "hide" ? [] : (this.pending.waiting ?? []);
    const owners = this.listed.map(({ actions }) => this.#ownerOf(actions[0])).filter(Boolean);
    const groups = [...new Set([...waiting, ...owners])];
    const hasOneEach = groups.length === owners.length && !this.listed.some(({ place }) => place);
    if (!waiting.length && hasOneEach) return [];
    if (decision !== "orders") return groups;
    return groups.map((name) => {
      const { pieces } = detachments.find(({ id }) => id === name);
      return (
        pieces.find((id) => this.piece(id).at || this.piece(id).status === "aboard") ?? pieces[0]
      );
    });
  }

  /** @param {string | undefined} id */
  #groupOf(id) {
    return this.view.decision === "orders" ? this.piece(id)?.detachment : id;
  }

  /** @param {Epic.Action} action */
  #ownerOf({ type, piece, detachment }) {
    return type === "order" ? detachment : this.#groupOf(piece);
  }
}

/** The same however its keys are ordered. @param {Epic.Action} action */
export function keyOf(action) {
  return deedOf(JSON.parse(JSON.stringify(action)));
}

/** @param {Epic.Action} action */
function toolOf({ to: _to, at: _at, facing: _facing, ...rest }) {
  return rest;
}
