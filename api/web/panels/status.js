/** Where the game stands: the turn, who is to act, the command points and the tallies. */

import { h } from "../lib/dom.js";
import { title, words } from "../lib/words.js";
import { armyPanels } from "./armies.js";
import { psychicPanel } from "./psychic.js";
import { resultText } from "./result.js";
import { sideName } from "./sides.js";

const MOST_PIPS = 12;
/** The decisions whose names read well after "to". */
const VERBS = ["act", "react", "deploy", "reinforce", "discard", "parry"];

/** @param {Api.View} view @param {string} [heldElsewhere] The side whose hand the page already shows. */
export function statusPanel(view, heldElsewhere) {
  const pools = view.turn ? Object.entries(view.command_points) : [];
  return h(
    "section",
    { class: "status", "aria-label": "Status" },
    h(
      "header",
      {},
      h("h2", {}, view.turn ? `Turn ${view.turn}` : "Set-up"),
      view.turn > 0 && h("span", { class: "muted" }, phase(view)),
    ),
    view.result ? h("p", { class: "status-result" }, resultText(view)) : toAct(view),
    pools.length > 0 &&
      h(
        "dl",
        { class: "pools" },
        pools.map(([name, pool]) => poolRow(name, pool, pools.length > 1)),
      ),
    h("ul", { class: "tallies" }, tallies(view)),
    view.psychic && psychicPanel(view.psychic, heldElsewhere),
    view.armies && armyPanels(view, heldElsewhere),
  );
}

/** For a phone, where the status is folded away. @param {Api.View} view */
export function summary({ turn, command_points, tallies }) {
  if (!turn) return ["Set-up"];
  const pools = Object.entries(command_points);
  if (pools.filter(([name]) => name in tallies).length > 1) {
    const each = pools.map(([name, pool]) => `${title(name)} ${pointsLeft(pool) ?? "?"}`);
    return [`Turn ${turn}`, `CP: ${each.join(", ")}`];
  }
  const left = pools.map(([, pool]) => pointsLeft(pool)).filter((points) => points !== null);
  return [`Turn ${turn}${left.length ? ` · ${left.join(" + ")} CP` : ""}`];
}

/** Null if it is a secret. @param {Api.Of<"CommandPoints">} pool */
function pointsLeft({ drawn, granted = 0, spent }) {
  return drawn === null ? null : drawn + granted - spent;
}

/** @param {Api.View} view */
function phase(view) {
  return view.result ? "Game over" : `${title(view.turn_of)} · ${words(view.phase)} phase`;
}

/** @param {Api.View} view */
function toAct(view) {
  const seat = view.seats.find((each) => each.name === view.to_act);
  const bot = view.bots?.[seat.name];
  const player = seat.name === view.seat ? null : bot && ` (${bot} bot)`;
  const deed = VERBS.includes(view.decision) ? view.decision : `decide: ${words(view.decision)}`;
  return h("p", {}, sideName(seat.side, seat.name), player, ` to ${deed}`);
}

/**
 * @param {string} name
 * @param {Api.Of<"CommandPoints">} pool
 * @param {boolean} isOneOfMany
 */
function poolRow(name, pool, isOneOfMany) {
  const { spent, granted, seat } = pool;
  const owner = isOneOfMany ? `Command points: ${title(name)}` : "Command points";
  const left = pointsLeft(pool);
  const total = left === null ? null : left + spent;
  const amount = total === null ? `hidden, ${spent} spent` : `${left} of ${total}`;
  return h(
    "div",
    { "data-pool": name },
    h("dt", {}, owner, seat && ` (${words(seat)})`),
    h(
      "dd",
      {},
      pips(total, spent),
      total === 0 ? "none" : amount,
      granted > 0 && `, ${granted} granted`,
    ),
  );
}

/**
 * @param {number | null} total Null if it is a secret.
 * @param {number} spent
 */
function pips(total, spent) {
  const length = total ?? spent;
  if (length > MOST_PIPS) return null;
  const left = length - spent;
  return h(
    "span",
    { class: "pips", "aria-hidden": true },
    total === null && h("i", { class: "secret" }),
    Array.from({ length }, (_, place) => h("i", { class: place < left ? "left" : null })),
  );
}

/** @param {Api.View} view */
function tallies(view) {
  return Object.entries(view.tallies).map(([side, { losses, escaped, in_disarray }]) => {
    const notes = [`${losses} lost`, escaped && `${escaped} escaped`, in_disarray && "in disarray"];
    return h("li", {}, sideName(side), " ", notes.filter(Boolean).join(", "));
  });
}
