/** Events are animated one by one, and each view is shown once those before it have been. */

import { preferences } from "../preferences.js";

/** @type {Record<string, number>} */
export const SPEEDS = { normal: 1, fast: 3, instant: Infinity };

/** A bot plays faster than it is animated, and its opponent's time must not go on watching that. */
const MOST_WAITING_ON_THE_CLOCK = 8;

/**
 * @typedef {object} Audience
 * @property {() => void} onStart
 * @property {(events: Api.Event[]) => void} onEvents
 * @property {(view: Api.View, isLatest: boolean) => void} onView
 */

export class Playback {
  /** @type {({event: Api.Event} | {view: Api.View})[]} */
  #queue = [];
  #isRunning = false;
  #isSkipping = false;
  #isHurrying = false;
  /** @type {string | undefined} */
  #turnOf;

  /** @param {import("../page.js").Board} board @param {Audience} audience */
  constructor(board, audience) {
    this.board = board;
    this.audience = audience;
  }

  /** @param {{event: Api.Event} | {view: Api.View}} item */
  add(item) {
    this.#queue.push(item);
    if (!this.#isRunning) this.#run();
    const isBehind = this.#queue.length > MOST_WAITING_ON_THE_CLOCK;
    if ("view" in item && isBehind && isOnTheClock(item.view)) this.hurry();
  }

  /** A bot's turn comes an action at a time, so this lasts until the turn ends or the seat is asked. */
  skip() {
    this.#isSkipping = true;
    this.board.skip();
  }

  /** Finish what is waiting, and no more. */
  hurry() {
    this.#isHurrying = this.#isRunning;
    this.board.skip();
  }

  /** Drop all that is waiting. */
  clear() {
    this.#queue = [];
    this.board.skip();
  }

  async #run() {
    this.#isRunning = true;
    try {
      await undefined; // all that arrives together is then in the queue
      while (this.#queue.length) await this.#next();
    } finally {
      this.#isRunning = this.#isHurrying = false;
    }
  }

  async #next() {
    const speed = SPEEDS[preferences.speed] ?? 1;
    const isInstant = this.#isSkipping || this.#isHurrying || document.hidden || speed === Infinity;
    const items = this.#queue.splice(0, isInstant ? Infinity : 1);
    const events = items.flatMap((item) => ("event" in item ? [item.event] : []));
    const last = items.findLast((item) => "view" in item);
    if (events.length) {
      this.audience.onStart();
      this.audience.onEvents(events);
      if (!isInstant) await this.board.animate(events[0], { speed });
    }
    if (last) this.#show(last.view, last === items.at(-1) && !this.#queue.length);
  }

  /** @param {Api.View} view @param {boolean} isLatest */
  #show(view, isLatest) {
    const isNewTurn = view.turn_of !== (this.#turnOf ?? view.turn_of);
    if (isLatest && (view.to_act === view.seat || isNewTurn)) this.#isSkipping = false;
    this.#turnOf = view.turn_of;
    this.audience.onView(view, isLatest);
  }
}

/** @param {Api.View} view */
function isOnTheClock({ clock, seat }) {
  return clock?.seat === seat && (clock.timer?.running || clock.decision?.running);
}
