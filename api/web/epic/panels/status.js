/** Where the battle stands: the phase, the detachments with their orders, and the tallies. */

import { h } from "../../lib/dom.js";
import { counted, title, words } from "../../lib/words.js";
import { resultText } from "../../panels/result.js";
import { sideName } from "../../panels/sides.js";
import { icon } from "../table/figures.js";

const IN_THE_FIGHT = ["table", "aboard", "reserve", "hidden"];

/** @param {Epic.View} view */
export function statusPanel(view) {
  const { result, to_act, decision, first_player } = view;
  const turn = view.phase === "setup" ? 0 : view.turn;
  const bot = view.bots?.[to_act];
  return h(
    "section",
    { class: "status", "aria-label": "Status" },
    h(
      "header",
      {},
      h("h2", {}, turn ? `Turn ${turn}` : "Set-up"),
      turn > 0 && h("span", { class: "muted" }, result ? "Game over" : phaseOf(view)),
    ),
    result
      ? h("p", { class: "status-result" }, resultText(/** @type {any} */ (view)))
      : h("p", {}, sideName(to_act), bot && ` (${bot} bot)`, ` to decide: ${words(decision)}`),
    view.seats.map(({ side }) => force(view, side, turn > 0 && side === first_player)),
  );
}

/** @param {Epic.View} view */
export function summary(view) {
  return [view.phase === "setup" ? "Set-up" : `Turn ${view.turn} · ${view.phase}`];
}

/** @param {Epic.View} view */
export function objectivesPanel({ objectives }) {
  const items = objectives.map(({ text }) => h("li", {}, text));
  return h(
    "section",
    { class: "objectives", "aria-label": "Objectives" },
    h("h3", {}, "Victory"),
    h("ul", {}, items),
  );
}

/** @param {Epic.View["detachments"][number]} detachment */
export function orderText({ ordered, order }) {
  if (!ordered) return "";
  return order === "none" ? "no orders" : words(order ?? "secret orders");
}

/** @param {Epic.View} view */
function phaseOf({ phase, segment }) {
  return `${title(phase)}${segment ? `: ${words(segment)}` : ""}`;
}

/** @param {Epic.View} view @param {Epic.Piece["side"]} side @param {boolean} isFirst */
function force(view, side, isFirst) {
  const { losses, escaped, points } = view.tallies[side];
  const { count, counters } = view.support[side];
  const notes = [
    isFirst && "goes first",
    `${losses} lost`,
    escaped && `${escaped} left`,
    points && counted(points, "point"),
  ];
  const support = counters ? counters.map(words).join(", ") : counted(count, "counter");
  const rows = view.detachments
    .filter((each) => each.side === side)
    .map((each) => detachmentChip(each, view));
  return h(
    "div",
    { class: "epic-force" },
    h("p", { class: "muted" }, sideName(side), " ", notes.filter(Boolean).join(" · ")),
    h("ul", { class: "chips" }, rows),
    count > 0 && h("p", { class: "muted" }, `Support: ${support}`),
  );
}

/** @param {Epic.View["detachments"][number]} detachment @param {Epic.View} view */
function detachmentChip(detachment, { pieces, phase }) {
  const { id, ordered, order } = detachment;
  const all = pieces.filter((each) => each.detachment === id);
  const left = all.filter(({ status }) => IN_THE_FIGHT.includes(status));
  const units = [...new Set(all.map(({ unit }) => words(unit)))].join(", ");
  const isAbsent =
    left.length > 0 && left.every(({ status }) => ["reserve", "hidden"].includes(status));
  const during = orderText(detachment) || (isAbsent && left[0].status);
  const state = left.length > 0 && (phase === "setup" ? units : during);
  return h(
    "li",
    { "data-detachment": id, class: left.length ? null : "is-lost", title: units },
    ordered && left.length > 0 && icon(`order-${order ?? "secret"}`),
    h("b", {}, id),
    ` ${left.length}/${all.length}`,
    state && ` ${state}`,
  );
}
