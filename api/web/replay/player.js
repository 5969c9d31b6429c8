/** Moves through a reel, and keeps the board and the log in step with it. */

import { pause } from "../lib/api.js";

/** The least time that a moment is shown for, since many have nothing to animate. */
const MOMENT_MS = 450;

/**
 * @typedef {import("./reel.js").Reel} Reel
 * @typedef {import("../board/board.js").Board} Board
 * @typedef {ReturnType<typeof import("../panels/log.js").createLog>} Log
 */

/** It sends "change" when its reel, its place or `isPlaying` may have changed. */
export class Player extends EventTarget {
  place = 0;
  speed = 1;
  isPlaying = false;
  #board;
  #log;
  /** Counts the user's commands, so that an animation knows when it has been overtaken. */
  #command = 0;

  /**
   * @param {Reel} reel
   * @param {Board} board
   * @param {Log} log
   */
  constructor(reel, board, log) {
    super();
    this.reel = reel;
    this.#board = board;
    this.#log = log;
  }

  get view() {
    return this.reel.views[this.place];
  }

  get last() {
    return this.reel.views.length - 1;
  }

  /** @param {number} place */
  goTo(place) {
    this.place = Math.max(0, Math.min(place, this.last));
    this.#log.reset(this.reel.events.slice(0, this.view.seq));
    this.stop();
    const { views, events } = this.reel;
    const latest = events.slice(views[this.place - 1]?.seq, this.view.seq);
    const at = latest.map((event) => event.to ?? event.at).findLast(isPlace);
    if (at) this.#board.bringIntoView(at);
  }

  /** @param {Reel} reel The same game, from another viewpoint. */
  load(reel) {
    const { isPlaying } = this;
    this.reel = reel;
    this.goTo(this.place);
    if (isPlaying) this.toggle();
  }

  back() {
    this.goTo(this.place - 1);
  }

  async on() {
    this.stop();
    if (this.place < this.last) await this.#advance();
  }

  turnBack() {
    this.goTo(this.reel.turnStarts.findLast((start) => start < this.place) ?? 0);
  }

  turnOn() {
    this.goTo(this.reel.turnStarts.find((start) => start > this.place) ?? this.last);
  }

  stop() {
    this.#command++;
    this.isPlaying = false;
    this.#board.skip();
    this.#board.show(this.view);
    this.dispatchEvent(new Event("change"));
  }

  async toggle() {
    const wasPlaying = this.isPlaying;
    this.stop();
    if (wasPlaying) return;
    if (this.place === this.last) this.goTo(0);
    const command = this.#command;
    this.isPlaying = true;
    while (command === this.#command && this.place < this.last) {
      await Promise.all([this.#advance(), pause(MOMENT_MS / this.speed)]);
    }
    if (command === this.#command) this.stop();
  }

  /** Stops without drawing, for a page that is being left. */
  abandon() {
    this.#command++;
  }

  async #advance() {
    const command = this.#command;
    const before = this.view;
    this.place++;
    const events = this.reel.events.slice(before.seq, this.view.seq);
    this.#log.add(events);
    this.dispatchEvent(new Event("change"));
    const skipsLostMoments = this.view.version > before.version + 1;
    for (const event of skipsLostMoments ? [] : events) {
      await this.#animate(event);
      if (command !== this.#command) return;
    }
    this.#board.show(this.view);
  }

  /** @param {Api.Event} event */
  async #animate(event) {
    try {
      await this.#board.animate(event, { speed: this.speed });
    } catch (error) {
      console.warn("An event could not be animated; a file's may lack any key.", error);
    }
  }
}

/** @param {unknown} value */
function isPlace(value) {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}
