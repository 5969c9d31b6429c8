/** One seat's news of a game: each event once and in order, over one stream that mends itself. */

import { get, Problem, send } from "../../lib/api.js";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8000;
// An EventSource hides heartbeats, so a line that has died without a word looks like a quiet game.
const LONGEST_SILENCE_MS = 45_000;
const LONGEST_ECHO_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {(missed: Api.Event[], view: Api.View) => void} onCatchUp On every connection.
 * @property {(event: Api.Event) => void} onEvent
 * @property {(view: Api.View) => void} onView After the events that lead to it.
 * @property {(isUp: boolean) => void} onLink
 * @property {(problem: Problem) => void} onRefused The game or the seat is gone for good.
 */

export class Feed {
  #attempt = new AbortController();
  #delay = FIRST_RETRY_MS;
  #timer = 0;
  #version = -1;
  #streamedVersion = -1;
  #gist = "";
  #isClosed = false;

  /**
   * @param {string} game Its path.
   * @param {string | undefined} token
   * @param {number} after The last `seq` that the listener has.
   * @param {Listener} listener
   */
  constructor(game, token, after, listener) {
    this.game = game;
    this.token = token;
    this.after = after;
    this.listener = listener;
    addEventListener("online", this.refresh);
    addEventListener("offline", this.lose);
    this.refresh();
  }

  close() {
    this.#isClosed = true;
    this.#hangUp();
    removeEventListener("online", this.refresh);
    removeEventListener("offline", this.lose);
  }

  /** Read the game afresh, and follow it from there. */
  refresh = async () => {
    if (this.#isClosed) return;
    const signal = this.#hangUp();
    this.#after(LONGEST_SILENCE_MS, this.lose);
    try {
      await this.#connect(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Problem) || ![401, 404].includes(error.status)) return this.lose();
      this.close();
      this.listener.onRefused(error);
    }
  };

  /** Say that the line is down, and try again soon. */
  lose = () => {
    if (this.#isClosed) return;
    this.#hangUp();
    this.listener.onLink(false);
    this.#after(this.#delay, this.refresh);
    this.#delay = Math.min(this.#delay * 2, SLOWEST_RETRY_MS);
  };

  /**
   * Take the reply to this seat's own change, which may outrun the stream.
   * @param {{events: Api.Event[], view: Api.View}} outcome
   */
  accept({ events, view }) {
    if (this.#isClosed) return;
    if (view.version > this.#streamedVersion) this.#after(LONGEST_ECHO_MS, this.refresh);
    for (const event of events) this.#takeEvent(event);
    this.#takeView(view);
  }

  /** @param {AbortSignal} signal */
  async #connect(signal) {
    const { game, token } = this;
    /** @type {Api.View} */
    const view = await get(game, { token, signal });
    /** @type {{events: Api.Event[]}} */
    const { events } = await get(`${game}/events`, { token, signal, query: { after: this.after } });
    const query = new URLSearchParams({ view: "true" });
    if (token && !view.result) {
      const { ticket } = await send("POST", `${game}/tickets`, undefined, { token, signal });
      query.set("ticket", ticket);
    }
    signal.throwIfAborted();
    if (view.version >= this.#version) {
      const missed = events.filter(({ seq }) => seq > this.after && seq <= view.seq);
      this.after = view.seq;
      this.#note(view);
      this.listener.onCatchUp(missed, view);
    }
    this.listener.onLink(true);
    if (view.result) this.close();
    if (this.#isClosed) return;
    query.set("after", String(this.after));
    this.#listen(new EventSource(`${game}/events?${query}`), signal);
  }

  /** @param {EventSource} source @param {AbortSignal} signal */
  #listen(source, signal) {
    signal.addEventListener("abort", () => source.close());
    source.addEventListener("message", ({ data }) => this.#takeEvent(JSON.parse(data)));
    source.addEventListener("view", ({ data }) => {
      const view = JSON.parse(data);
      this.#delay = FIRST_RETRY_MS;
      this.#streamedVersion = view.version;
      this.#after(LONGEST_SILENCE_MS, this.refresh);
      this.#takeView(view);
    });
    // Left to itself it would come back with a ticket that has expired.
    source.addEventListener("error", this.lose);
  }

  /** @param {Api.Event} event */
  #takeEvent(event) {
    if (event.seq !== this.after + 1) return;
    this.after = event.seq;
    this.listener.onEvent(event);
  }

  /** @param {Api.View} view */
  #takeView(view) {
    if (view.seq !== this.after || view.version < this.#version) return;
    if (!this.#note(view)) return;
    if (view.result) this.close();
    this.listener.onView(view);
  }

  /** Whether it is news: one view comes both as a reply and on the stream. @param {Api.View} view */
  #note({ version, open_seats, bots }) {
    const before = this.#gist;
    this.#version = version;
    this.#gist = JSON.stringify([version, open_seats, bots]);
    return this.#gist !== before;
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#attempt = new AbortController();
    return this.#attempt.signal;
  }

  /** @param {number} ms @param {() => void} then */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(then, ms);
  }
}
