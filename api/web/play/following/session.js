/** This browser's part in one game: the seat that it follows, and the changes that it sends. */

import { get, Problem, send } from "../../lib/api.js";
import { complain, toast } from "../../lib/dialogs.js";
import { title } from "../../lib/words.js";
import { Feed } from "./feed.js";
import { Playback } from "./playback.js";
import { Seats } from "./seats.js";

/**
 * @typedef {object} Watcher
 * @property {() => void} onStale What is on the screen can no longer be acted on.
 * @property {(events: Api.Event[]) => void} onHistory Replaces the log.
 * @property {(events: Api.Event[]) => void} onEvents
 * @property {(view: Api.View, isLatest: boolean) => void} onView
 * @property {(view: Api.View) => void} onClock At once, however far behind the animation is.
 * @property {() => void} onChange Of `seat`, `isLinked`, `isSending` or `orders`.
 * @property {() => void} onDeleted
 */

export class Session {
  /** Null while it watches. @type {string | null} */
  seat = null;
  /** The seat that waits behind the curtain. @type {string | undefined} */
  awaited;
  /** @type {Api.Of<"Orders"> | undefined} */
  orders;
  isLinked = true;
  isSending = false;
  /** @type {Feed | undefined} */
  #feed;
  /** Each side's own, since events hold its secrets. @type {Map<string | undefined, Api.Event[]>} */
  #histories = new Map();
  #ordersAsOf = "";
  #defaulted = 0;

  /**
   * @param {string} id
   * @param {Api.View} view A spectator's.
   * @param {import("../page.js").Board} board
   * @param {AbortSignal} signal
   */
  constructor(id, view, board, signal) {
    this.id = id;
    this.path = `v1/games/${encodeURIComponent(id)}`;
    this.signal = signal;
    this.seats = new Seats(id, view);
    this.#defaulted = view.clock?.defaulted ?? 0;
    this.playback = new Playback(board, {
      onStart: () => this.watcher.onStale(),
      onEvents: (events) => this.watcher.onEvents(events),
      onView: (shown, isLatest) => this.#show(shown, isLatest),
    });
    signal.addEventListener("abort", () => this.#stop());
  }

  /** @param {Watcher} watcher @param {Api.View} view */
  begin(watcher, view) {
    this.watcher = watcher;
    this.sit(this.seats.after(view).seat);
  }

  /** Follow the game as that seat, on the one stream. @param {string | null} seat */
  sit(seat) {
    this.#stop();
    this.seat = seat;
    this.awaited = this.orders = undefined;
    this.#ordersAsOf = "";
    this.watcher.onStale();
    this.watcher.onChange();
    const token = this.seats.tokenOf(seat);
    const side = this.seats.sides.get(seat);
    const history = this.#histories.get(side) ?? [];
    this.#histories.set(side, history);
    let isNew = true;
    /** @param {Api.View} view */
    const onView = (view) => {
      this.watcher.onClock(view);
      this.#noteTimeout(view);
      this.playback.add({ view });
    };
    this.#feed = new Feed(this.path, token, history.length, {
      onView,
      onCatchUp: (missed, view) => {
        for (const event of missed) history.push(event);
        if (isNew || missed.length) {
          this.playback.clear();
          this.watcher.onHistory(history);
        }
        isNew = false;
        onView(view);
      },
      onEvent: (event) => {
        history.push(event);
        this.playback.add({ event });
      },
      onLink: (isUp) => this.#update({ isLinked: isUp }),
      onRefused: (problem) => this.#refused(problem, token),
    });
  }

  /** Whether it has the secrets of a seat that has given up the screen. @param {Api.View} view */
  mustHide(view) {
    return !!view.seat && this.seats.isCurtained(view.seat, this.seat);
  }

  refresh() {
    this.#feed.refresh();
  }

  /** @param {string} route @param {import("../../lib/api.js").Options} [options] */
  ask(route, options) {
    const token = this.seats.tokenOf(this.seat);
    return get(`${this.path}/${route}`, { token, signal: this.signal, ...options });
  }

  /**
   * It is sent until it is answered, and takes effect once. The reply, unless it is a refusal.
   * What is said to another seat than the one on show never reaches the screen.
   * @param {string} route
   * @param {object} body
   * @param {{method?: string, seat?: string}} [options]
   * @returns {Promise<(Api.Of<"Outcome"> & {orders?: Api.Of<"Orders">}) | undefined>}
   */
  async change(route, body, { method = "POST", seat = this.seat } = {}) {
    const feed = seat === this.seat ? this.#feed : undefined;
    const onRetry = () => this.#update({ isLinked: false });
    const options = { token: this.seats.tokenOf(seat), signal: this.signal, retry: true, onRetry };
    this.#update({ isSending: true });
    try {
      const outcome = await send(method, `${this.path}/${route}`, body, options);
      feed?.accept(outcome);
      if (feed === this.#feed) this.orders = outcome.orders ?? this.orders;
      await undefined; // the playback has then begun, so the old choices are not offered again
      if (!this.isLinked) this.refresh();
      return outcome;
    } catch (error) {
      this.fail(error);
    } finally {
      this.#update({ isSending: false });
    }
  }

  /** A refusal means that the screen is behind the game. @param {Error} error */
  fail(error) {
    if (!(error instanceof Problem)) return complain(error);
    if (error.code === "stale_version") toast("The game had moved on, so that was not played.");
    else if (![401, 404].includes(error.status)) complain(error);
    this.#ordersAsOf = "";
    this.refresh();
  }

  /** For a reply that the screen cannot do without. */
  retryLater() {
    this.#feed.lose();
  }

  /** @param {Api.View} view @param {boolean} isLatest */
  #show(view, isLatest) {
    const { seat, awaited } = this.seats.after(view);
    const isStaying = !isLatest || seat === this.seat;
    this.awaited = isLatest ? awaited : undefined;
    this.watcher.onView(view, isLatest && isStaying);
    if (!isStaying) this.sit(seat);
    else if (isLatest) this.#readOrders(view);
  }

  /** @param {Api.View} view */
  #noteTimeout({ clock }) {
    if (!(clock?.defaulted > this.#defaulted)) return;
    this.#defaulted = clock.defaulted;
    toast("The time to decide ran out, so the default move was played.");
  }

  /** Again in each turn, since an order to pass ends with its turn. @param {Api.View} view */
  async #readOrders(view) {
    const asOf = `${view.seat} ${view.turn}`;
    if (!view.seat || view.result || asOf === this.#ordersAsOf) return;
    this.#ordersAsOf = asOf;
    try {
      const orders = await this.ask("orders");
      if (asOf === this.#ordersAsOf) this.#update({ orders });
    } catch {
      this.#ordersAsOf = ""; // the next view tries again
    }
  }

  /** @param {Problem} problem @param {string | undefined} token */
  #refused(problem, token) {
    if (problem.status === 404 || !token) {
      this.#stop();
      return this.watcher.onDeleted();
    }
    this.seats.noteRefusal(token);
    const isRenewed = !!this.seats.tokenOf(this.seat);
    const lost = `The token of ${title(this.seat)} has been replaced`;
    if (!isRenewed) toast(`${lost}, so this browser no longer plays that seat.`, "error");
    this.sit(isRenewed ? this.seat : null);
  }

  /** @param {Partial<Pick<Session, "isLinked" | "isSending" | "orders">>} changes */
  #update(changes) {
    Object.assign(this, changes);
    if (!this.signal.aborted) this.watcher.onChange();
  }

  #stop() {
    this.#feed?.close();
    this.playback.clear();
  }
}
