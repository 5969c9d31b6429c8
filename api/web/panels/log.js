/** The game's events, by turn. Only the latest are in the page, so a long game stays quick. */

import { fill, h } from "../lib/dom.js";
import { title, words } from "../lib/words.js";
import { diceOf } from "./dice.js";

const ROWS = 100;
const NEAR_THE_END_PX = 24;

/**
 * No text tells a secret, so it is added for a seat whose event holds it.
 * @type {Map<string, (event: any) => string | false>}
 */
const SECRETS = new Map([
  [
    "blip_drawn",
    ({ count, hides }) =>
      count != null && `It hides ${count}${hides ? ` (${words(String(hides))})` : ""}.`,
  ],
  ["card_drawn", ({ card }) => card != null && `It is ${card}.`],
  ["farseer_drew", ({ option }) => option != null && `It is ${option}.`],
  ["command_points_drawn", ({ drawn }) => drawn != null && `They have ${drawn}.`],
  ["order_given", ({ order }) => told(order)],
  ["counter_placed", ({ detachment }) => detachment != null && `It hides ${detachment}.`],
  ["support_bought", ({ support }) => told(support)],
  ["support_called", ({ support }) => told(support)],
  ["support_lost", ({ support }) => told(support)],
  ["marker_placed", ({ load }) => told(load)],
]);

/** @param {unknown} secret */
function told(secret) {
  return !!secret && `${title(String(secret))}.`;
}

export function createLog() {
  /** @type {Api.Event[]} */
  let all = [];
  let firstShown = 0;
  const turns = h("div", { class: "log-turns", role: "log", "aria-label": "Events" });
  const earlier = h(
    "button",
    { class: "quiet", hidden: true, onclick: showEarlier },
    "Earlier events",
  );
  // Its flow is reversed, so its end is at a `scrollTop` of 0 whatever its size, even while hidden.
  const scroller = h(
    "div",
    { class: "log-scroller", tabindex: 0, role: "group", "aria-label": "Log", onscroll: offerEnd },
    h("div", {}, earlier, turns),
  );
  const latest = h("button", { class: "log-latest", hidden: true, onclick: toEnd }, "↓ Latest");
  const element = h("section", { class: "log" }, scroller, latest);

  const isFollowing = () => scroller.scrollTop > -NEAR_THE_END_PX;

  function offerEnd() {
    latest.hidden = isFollowing();
  }

  function toEnd() {
    scroller.scrollTop = 0;
  }

  /** A screen reader is told only of new events. @param {number} first */
  function drawFrom(first) {
    firstShown = Math.max(first, 0);
    earlier.hidden = firstShown === 0;
    turns.setAttribute("aria-live", "off");
    fill(turns);
    append(all.slice(firstShown));
  }

  function showEarlier() {
    const place = scroller.scrollTop;
    drawFrom(firstShown - 2 * ROWS);
    scroller.scrollTop = place;
    if (earlier.hidden) scroller.focus();
  }

  /** @param {Api.Event[]} events */
  function append(events) {
    for (const event of events) {
      if (startsTurn(event)) turns.append(group(event));
      else if (!turns.lastChild) turns.append(group(all.slice(0, firstShown).findLast(startsTurn)));
      turns.lastElementChild.append(row(event));
    }
  }

  function trim() {
    for (; firstShown < all.length - 2 * ROWS; firstShown++) {
      const oldest = turns.firstElementChild;
      oldest.querySelector(".log-row").remove();
      if (!oldest.querySelector(".log-row")) oldest.remove();
      earlier.hidden = false;
    }
  }

  /** @param {Api.Event[]} events */
  function add(events) {
    const wasFollowing = isFollowing();
    for (const event of events) all.push(event);
    if (wasFollowing && events.length > ROWS) return drawFrom(all.length - ROWS);
    const place = wasFollowing ? 0 : scroller.scrollTop + scroller.scrollHeight;
    turns.setAttribute("aria-live", "polite");
    append(events);
    if (wasFollowing) trim();
    scroller.scrollTop = wasFollowing ? 0 : place - scroller.scrollHeight;
  }

  /** @param {Api.Event[]} events */
  function reset(events) {
    all = [...events];
    drawFrom(all.length - ROWS);
    toEnd();
  }

  return { element, add, reset };
}

/** @param {Api.Event} event */
function startsTurn(event) {
  return ["turn_started", "turn_began"].includes(event.type);
}

/** @param {Api.Event} [start] None before the first turn. */
function group(start) {
  return h("div", { class: "log-turn" }, h("h3", {}, start ? `Turn ${start.turn}` : "Set-up"));
}

/** @param {Api.Event} event */
function row(event) {
  const secret = SECRETS.get(event.type)?.(event);
  return h(
    "p",
    { class: "log-row", "data-type": event.type, "data-side": event.side, "data-seq": event.seq },
    h("span", {}, event.text, secret && [" ", h("em", {}, secret)], takenBack(event)),
    diceOf(event),
  );
}

/** Events do not say which action they came of, so the action itself is struck out. @param {Api.Event} event */
function takenBack({ type, action }) {
  if (type !== "undone" || !action) return null;
  const { piece, type: deed, cp: _, ...rest } = /** @type {Api.Action} */ (action);
  return [
    " ",
    h("s", {}, [piece ?? [], words(deed), ...Object.values(rest).map(String)].flat().join(" ")),
  ];
}
