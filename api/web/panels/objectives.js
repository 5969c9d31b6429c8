/** The ways in which the game can end, and how near each is. */

import { h } from "../lib/dom.js";
import { capital, title, words } from "../lib/words.js";
import { isReached } from "./result.js";
import { sideName } from "./sides.js";

/** @typedef {Api.Of<"Objective">} Objective */

/** @param {Api.View} view */
export function objectivesPanel(view) {
  const own = view.seats.find((seat) => seat.name === view.seat)?.side;
  const winners = new Set([own, ...view.seats.map((seat) => seat.side), null]);
  return h(
    "section",
    { class: "objectives", "aria-label": "Objectives" },
    [...winners].map((winner) => {
      const endings = view.objectives.filter((each) => each.winner === winner);
      const items = endings.map((each) => ending(each, isReached(each, view)));
      const heading = winner ? [sideName(winner), " win if"] : "A draw if";
      return items.length > 0 && [h("h3", {}, heading), h("ul", {}, items)];
    }),
  );
}

/**
 * @param {Objective} objective
 * @param {boolean} hasEndedIt
 */
function ending({ text, reason, when }, hasEndedIt) {
  const worthShowing = when.filter((each) => each.goal > 1 || when.length > 1 || !text);
  return h(
    "li",
    { class: hasEndedIt ? "reached" : null },
    text || title(reason),
    hasEndedIt && h("span", { class: "visually-hidden" }, " This ended the game."),
    worthShowing.map(condition),
  );
}

/** @param {Objective["when"][number]} condition */
function condition({ type, progress, goal, met, at_least, ...about }) {
  const subjects = Object.entries(about).map(([key, value]) =>
    words(typeof value === "string" ? value : `${key} ${value}`),
  );
  const name = capital(words(type)) + (subjects.length ? ` (${subjects.join(", ")})` : "");
  const measure =
    goal > 1
      ? [h("progress", { value: progress, max: goal, "aria-label": name }), `${progress}/${goal}`]
      : h("span", {}, met ? "✓ yes" : "no");
  return h("div", { class: met ? "condition met" : "condition" }, h("span", {}, name), measure);
}
