/** What the controls of every game do: keep the hand in step with the view, and ask about a piece. */

import { Problem } from "../../lib/api.js";
import { complain } from "../../lib/dialogs.js";
import { ofChoice } from "./offers.js";

/**
 * @typedef {object} Held
 * @property {any} view
 * @property {unknown[]} listed
 * @property {string | undefined} selected
 * @property {boolean} isLookedUp
 * @property {() => void} putDown
 * @property {(view: any, listed: any[]) => void} renew
 * @property {(id: string | undefined) => void} select
 * @property {() => string | undefined} likeliestPiece
 */

/**
 * @template {Held} Hand
 * @template {{bringIntoView: (at: number[]) => void}} Board
 */
export class Steering {
  /** True from the first event of a change until the choices after it are in hand. */
  isStale = true;
  /** Resolves when the chosen piece's sight and routes are in hand. */
  lookingUp = Promise.resolve();
  /** Counts the changes, so that a late reply knows that it has been overtaken. */
  showings = 0;

  /**
   * @param {import("../following/session.js").Session} session
   * @param {Board} board
   * @param {Hand} hand
   * @param {() => void} redraw
   */
  constructor(session, board, hand, redraw) {
    this.session = session;
    this.board = board;
    this.hand = hand;
    this.redraw = redraw;
  }

  get mayAct() {
    return !this.isStale && !this.session.isSending && this.hand.listed.length > 0;
  }

  freeze() {
    this.showings++;
    if (this.isStale) return;
    this.isStale = true;
    this.hand.putDown();
    this.redraw();
  }

  /** @param {Api.View} view @param {boolean} isLatest */
  async show(view, isLatest) {
    const { hand, session } = this;
    const isHeldUp = view.clock && view.open_seats;
    const isAsked = isLatest && view.to_act === view.seat && session.seats.plays(view.seat, view);
    const isSame = !this.isStale && view.version === hand.view.version;
    if (isSame && (isAsked && !isHeldUp) === hand.listed.length > 0) {
      hand.view = view;
      return hand.isLookedUp ? this.redraw() : this.select(hand.selected);
    }
    this.freeze();
    const showing = this.showings;
    const listed = isAsked && !isHeldUp ? await this.#listFor(view) : [];
    if (!listed || showing !== this.showings) return;
    this.isStale = !isLatest;
    hand.renew(view, listed);
    if (!listed.length) return this.redraw();
    await this.select(hand.likeliestPiece());
    if (showing === this.showings) this.pointTheWay();
  }

  /** @param {string | undefined} id */
  select(id) {
    this.hand.select(id);
    this.redraw();
    this.lookingUp = id ? this.#lookUp(id) : Promise.resolve();
    return this.lookingUp;
  }

  /** @param {number[] | null | undefined} at */
  reveal(at) {
    if (at) this.board.bringIntoView(at);
  }

  /** @param {string} id @param {"sight" | "reach"} subject */
  askAbout(id, subject) {
    return this.session.ask(`pieces/${encodeURIComponent(id)}/${subject}`);
  }

  /** What the hand is to hold about a chosen piece. @abstract @param {string} _id @returns {Promise<object>} */
  async enquireAbout(_id) {
    return {};
  }

  /** Show where a new decision is. @abstract */
  pointTheWay() {}

  /** @param {Api.View} view @returns {Promise<unknown[] | undefined>} */
  async #listFor(view) {
    try {
      const { version, actions } = await this.session.ask("actions");
      if (version === view.version) return actions.map(ofChoice);
    } catch {
      this.session.retryLater();
    }
  }

  /** @param {string} id */
  async #lookUp(id) {
    const showing = this.showings;
    try {
      const found = await this.enquireAbout(id);
      if (showing !== this.showings || this.hand.selected !== id) return;
      Object.assign(this.hand, found, { isLookedUp: true });
      this.redraw();
    } catch (error) {
      // Any other refusal means that the game has moved on, and a new view is coming.
      if (!(error instanceof Problem) || error.isPassing) complain(error);
    }
  }
}
