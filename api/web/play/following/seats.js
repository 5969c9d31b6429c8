/** Which of this browser's seats has the screen. */

import { tokensOf } from "../../lib/tokens.js";
import { preferences } from "../preferences.js";

export class Seats {
  /** @type {Set<string>} */
  #refused = new Set();

  /** @param {string} id @param {Api.View} view */
  constructor(id, view) {
    this.id = id;
    this.sides = new Map(view.seats.map(({ name, side }) => [name, side]));
  }

  get held() {
    return [...this.sides.keys()].filter((seat) => this.tokenOf(seat));
  }

  /** Whether opponents share this screen. */
  get isShared() {
    return new Set(this.held.map((seat) => this.sides.get(seat))).size > 1;
  }

  /** @param {string | null} seat @returns {string | undefined} */
  tokenOf(seat) {
    const token = tokensOf(this.id)[seat];
    return this.#refused.has(token) ? undefined : token;
  }

  /** @param {string} token */
  noteRefusal(token) {
    this.#refused.add(token);
  }

  /** Whether a person at this browser plays it. @param {string | null} seat @param {Api.View} view */
  plays(seat, view) {
    return !!this.tokenOf(seat) && !view.bots?.[seat];
  }

  /** @param {string | null} from @param {string | null} to */
  isCurtained(from, to) {
    return preferences.curtain && this.isShared && this.sides.get(from) !== this.sides.get(to);
  }

  /**
   * Whose view to show after this one. Between opponents it is a spectator's, until the seat that
   * is `awaited` asks for its own.
   * @param {Api.View} view
   * @returns {{seat: string | null, awaited?: string}}
   */
  after(view) {
    const { seat, to_act } = view;
    if (this.plays(to_act, view)) {
      return this.isCurtained(seat, to_act) ? { seat: null, awaited: to_act } : { seat: to_act };
    }
    const [first = null] = this.held;
    return { seat: seat ?? (first && this.isCurtained(null, first) ? null : first) };
  }
}
