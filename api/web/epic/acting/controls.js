/** Turns the player's clicks and keys into a draft, and in the end into an action. */

import { complain, confirm } from "../../lib/dialogs.js";
import { nextAround } from "../../lib/lists.js";
import { Steering } from "../../play/acting/steering.js";
import { between, whereIs } from "../table/measures.js";
import { focusOf } from "../table/sketch.js";
import { draftAt, facedTo, rotated } from "./drafts.js";
import { Hand, keyOf, REACHED } from "./hand.js";
import { Trials } from "./trials.js";

/** @typedef {import("../table/picking.js").Place} Place @typedef {import("../table/table.js").Table} Table */

/** @extends {Steering<Hand, Table>} */
export class Controls extends Steering {
  /** @type {WeakMap<object, Trials>} By the list of choices, which is new at each version. */
  #trials = new WeakMap();

  /**
   * @param {import("../../play/following/session.js").Session} session
   * @param {Table} table
   * @param {Epic.View} view
   * @param {() => void} redraw
   */
  constructor(session, table, view, redraw) {
    super(session, table, new Hand(view), redraw);
  }

  get trials() {
    const { listed } = this.hand;
    if (!this.#trials.has(listed)) this.#trials.set(listed, new Trials(this.session, listed));
    return this.#trials.get(listed);
  }

  /** @param {string} id */
  async enquireAbout(id) {
    const { hand, trials } = this;
    const lacksRoutes = hand.subject && !hand.routes && REACHED.includes(hand.view.decision);
    /** @type {[Epic.Sight, Epic.Route[]]} */
    const [sight, routes] = await Promise.all([
      hand.piece(id)?.at ? this.askAbout(id, "sight") : undefined,
      lacksRoutes ? this.askAbout(hand.subject, "reach") : hand.routes,
    ]);
    for (const route of routes ?? []) trials.learn(route.action, route);
    return { sight, routes };
  }

  pointTheWay() {
    const { view, pending, subject, samples } = this.hand;
    const place = whereIs(view, pending.piece ?? subject) ?? pending.centre;
    this.reveal(place ?? (subject && samples[0]?.at));
  }

  /** The next piece that may act, or with -1 the one before. */
  selectNext(step = 1) {
    const { actors, subject, selected, view } = this.hand;
    const ids = actors.length ? actors : view.pieces.filter(({ at }) => at).map(({ id }) => id);
    const from = ids.indexOf(actors.length ? subject : selected);
    this.hand.cursor = undefined;
    this.choose(nextAround(ids, from, step));
  }

  /** @param {string} id */
  choose(id) {
    this.select(id);
    this.reveal(whereIs(this.hand.view, id));
  }

  /** Back out by one step. */
  cancel() {
    const { hand } = this;
    if (hand.isFacing) hand.isFacing = false;
    else if (hand.draft || hand.chosenTool) hand.putDown();
    else if (hand.hint) hand.hint = undefined;
    else return this.select(hand.subject);
    this.redraw();
  }

  /** A click on the table drafts an action, and a second one plays it. @param {Place} place */
  async pick(place, { isWaypoint = false } = {}) {
    const { hand, showings } = this;
    if (this.isStale && this.session.seat) this.session.playback.hurry();
    await this.lookingUp;
    if (showings !== this.showings) return;
    if (!this.mayAct) return this.select(place.piece);
    if (!isWaypoint && this.isOnDraft(place)) return this.take(hand.draft);
    const action = draftAt(hand, place);
    if (!action) return this.#pickInVain(place);
    hand.isFacing = false;
    if (isWaypoint && action.path) hand.waypoints = action.path;
    this.propose(action);
  }

  /** Whether a click there would confirm the draft. @param {Place} place */
  isOnDraft(place) {
    const { hand } = this;
    const { draft, view } = hand;
    if (!draft || draft.targets || hand.isFacing) return false;
    const isOnTarget =
      draft.target &&
      !draft.at &&
      [place.piece ?? place.counter ?? place.building].includes(draft.target);
    const again = draftAt(hand, place);
    const isAgain = again && keyOf(again) === keyOf(draft);
    return isOnTarget || isAgain || between(focusOf(draft, view), place.at) <= place.slack;
  }

  /** Makes it the draft, and asks the server about it. @param {Epic.Action | undefined} action */
  async propose(action) {
    if (!this.mayAct) return;
    Object.assign(this.hand, { draft: action, previewed: undefined, hint: undefined, notice: "" });
    this.redraw();
    if (action && (await this.#judge(action))) this.redraw();
  }

  /** @param {Epic.Action} tool @param {Epic.Action} [draft] */
  takeUp(tool, draft) {
    this.hand.putDown();
    this.hand.chosenTool = tool;
    this.propose(draft);
  }

  /** @param {number} steps Clockwise. */
  rotate(steps) {
    this.propose(rotated(this.hand, steps) ?? this.hand.draft);
  }

  /** @param {Place} place */
  face({ at }) {
    this.propose(facedTo(this.hand, at) ?? this.hand.draft);
  }

  toggleFacing() {
    this.hand.isFacing = !this.hand.isFacing;
    this.redraw();
  }

  /** The next click goes on from the end of the draft. */
  addWaypoint() {
    this.hand.waypoints = this.hand.draft?.path ?? [];
    this.redraw();
  }

  /** Takes back the draft's last point or target. */
  shorten() {
    const { hand } = this;
    const { path = [], targets = [], piece } = hand.draft ?? {};
    if (targets.length)
      return this.propose(
        targets.length > 1 ? { ...hand.draft, targets: targets.slice(0, -1) } : undefined,
      );
    hand.waypoints = hand.draft?.target ? path : path.slice(0, -1);
    this.propose(hand.waypoints.length ? { type: "move", piece, path: hand.waypoints } : undefined);
  }

  /** Plays it, unless the server would refuse it. @param {Epic.Action} action */
  async take(action) {
    const { hand } = this;
    const { view } = hand;
    const verdict = this.mayAct && (await this.#judge(action));
    if (!verdict) return;
    if (verdict.refusal) return this.#tell(verdict.refusal);
    const doubt = doubtAbout(action, verdict, view) ?? forgoneFire(action, hand);
    if (doubt && !(await confirm(doubt, "Go on"))) return;
    if (!this.mayAct || view.version !== hand.view.version) return;
    hand.putDown();
    await this.session.change("actions", { version: view.version, actions: [action] });
  }

  /** Undefined if the game has moved on, or there is no answer. @param {Epic.Action} action */
  async #judge(action) {
    const { showings } = this;
    try {
      const verdict = await this.trials.ask(action);
      return showings === this.showings ? verdict : undefined;
    } catch (error) {
      if (showings === this.showings) complain(error);
    }
  }

  /** @param {string} notice */
  #tell(notice) {
    this.hand.notice = notice;
    this.redraw();
  }

  /** A piece is looked at. If it cannot be shot, the server says why. @param {Place} place */
  async #pickInVain({ piece: target }) {
    const { hand } = this;
    if (!target) return this.cancel();
    await this.select(target);
    const firer = hand.piece(hand.subject);
    if (hand.view.decision !== "fire" || !firer || hand.piece(target).side === firer.side) return;
    const shots = firer.weapons
      .filter((weapon) => !firer.fired.includes(weapon))
      .map((weapon) => this.#judge({ type: "fire", piece: firer.id, weapon, target }));
    const refusals = (await Promise.all(shots)).map((verdict) => verdict?.refusal).filter(Boolean);
    if (hand.selected === target) this.#tell([...new Set(refusals)].slice(0, 2).join(" "));
  }
}

/** @param {Epic.Action} action @param {import("./trials.js").Verdict} verdict @param {Epic.View} view */
function doubtAbout({ type, piece }, { killed }, { decision, segment, pending }) {
  if (killed === 1 || type === "disband") return `That is the end of ${piece}.`;
  if (type === "exit") return `${piece} will leave the table.`;
  if (type !== "done") return undefined;
  if (decision === "orders")
    return `${pending.waiting.join(", ")} will have no orders from you, and the other side may notice.`;
  const isRetreat = decision === "move" && segment === "fall_back";
  return isRetreat
    ? `${pending.waiting.join(", ")} will not fall back, and may be lost for it.`
    : undefined;
}

/** Only shots at pieces count: there is nearly always a building to shoot at. @param {Epic.Action} action @param {Hand} hand */
function forgoneFire({ piece }, hand) {
  const { firing } = hand.pending;
  if (!firing || !piece || hand.piece(piece).detachment === firing) return undefined;
  const armed = hand.listed
    .filter(({ kill, actions: [{ type }] }) => kill > 0 || type === "fire_support")
    .map(({ actions }) => actions[0].piece)
    .filter((id) => hand.piece(id).detachment === firing);
  return armed.length
    ? `${[...new Set(armed)].join(", ")} will fire no more this turn.`
    : undefined;
}
