/** What the server says of actions that have not been played: their cost and odds, or its refusal. */

import { Problem, send } from "../../lib/api.js";
import { capital } from "../../lib/words.js";
import { keyOf } from "./hand.js";

/** @typedef {Partial<Omit<Epic.Choice, "action">> & {refusal?: string}} Verdict */

const REFUSED = 422;

export class Trials {
  /** @type {Map<string, Verdict>} */
  #known = new Map();
  /** @type {Map<string, Promise<Verdict>>} */
  #asked = new Map();
  #session;

  /**
   * They hold for one version of the game.
   * @param {import("../../play/following/session.js").Session} session
   * @param {import("./hand.js").Offer[]} listed
   */
  constructor(session, listed) {
    this.#session = session;
    for (const offer of listed) this.learn(offer.actions[0], offer);
  }

  /** @param {Epic.Action} action @param {Verdict} verdict */
  learn(action, verdict) {
    this.#known.set(keyOf(action), verdict);
  }

  /** Undefined until it is known. @param {Epic.Action | undefined} action */
  of(action) {
    return action && this.#known.get(keyOf(action));
  }

  /** @param {Epic.Action} action @returns {Promise<Verdict>} */
  async ask(action) {
    const key = keyOf(action);
    if (this.#known.has(key)) return this.#known.get(key);
    if (!this.#asked.has(key))
      this.#asked.set(
        key,
        this.#preview(action).finally(() => this.#asked.delete(key)),
      );
    const verdict = await this.#asked.get(key);
    this.#known.set(key, verdict);
    return verdict;
  }

  /** @param {Epic.Action} action @returns {Promise<Verdict>} */
  async #preview(action) {
    const { path, seats, seat, signal } = this.#session;
    try {
      return await send(
        "POST",
        `${path}/preview`,
        { action },
        { token: seats.tokenOf(seat), signal },
      );
    } catch (error) {
      if (!(error instanceof Problem && error.status === REFUSED)) throw error;
      return { refusal: `${capital(error.detail)}.` };
    }
  }
}
