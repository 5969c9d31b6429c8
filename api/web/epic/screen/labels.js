/** Actions, and what the server says of them, in words. One that is not known goes by its keys. */

import { h } from "../../lib/dom.js";
import { percent, title, words } from "../../lib/words.js";

/** @typedef {import("../acting/trials.js").Verdict} Verdict */

/** @type {Record<string, string>} */
const FLAGS = {
  more: "and go on",
  reverse: "in reverse",
  keep: "and keep it",
  live: "live",
  elite: "elite",
  reserve: "in reserve",
};

/** @type {Record<string, (action: Epic.Action) => string>} */
const LABELS = {
  place_building: () => "Place it",
  buy: ({ kind }) => title(kind),
  buy_custom: ({ units }) => title(units.join(", ")),
  buy_support: ({ support }) => title(support),
  edge: ({ edge }) => title(edge),
  hide: ({ detachment }) => (detachment ? `Hide ${detachment}` : "Lay a dummy"),
  order: ({ order }) => (order === "none" ? "No orders" : title(order)),
  move: ({ target, path }) => (target ? `Move into ${target}` : path?.length ? "Move" : "Turn"),
  exit: () => "Leave the table",
  embark: ({ target }) => `Board ${target}`,
  disembark: () => "Get off",
  enter: () => "Go in",
  hold: () => "Hold",
  heroic: ({ feat }) => `Heroic action: ${words(feat)}`,
  snap_fire: ({ after }) => (after === undefined ? "Fire" : `Fire after ${length(after)}`),
  fire: ({ weapon, target }) => `${title(weapon)} at ${target}`,
  spray: ({ weapon, targets }) =>
    `Spray ${words(weapon)}${targets ? ` at ${targets.join(", ")}` : ""}`,
  fire_support: () => "Call down the support",
  casualty: () => "Lose it",
  pair: ({ target }) => `Fight ${target}`,
  primary: () => "Lead the fight",
  assault_titan: ({ weapon }) => `Assault with ${weapon ? `the ${words(weapon)}` : "grenades"}`,
  disband: ({ piece }) => `Disband ${piece}`,
};

/** Without its piece. @param {Epic.Action} action */
export function labelOf(action) {
  const { type, piece: _, mode, to: _to, facing: _facing, ...rest } = action;
  const names = Object.values(rest).filter((value) => typeof value === "string");
  const deed = LABELS[type]?.(action) ?? [title(type), ...names.map(words)].join(" ");
  const flags = Object.entries(rest).flatMap(([key, value]) =>
    value === true ? [FLAGS[key] ?? words(key)] : [],
  );
  return [deed, ...(mode ? [mode] : []), ...flags].join(", ");
}

/** @param {Epic.Action} action @param {Verdict} verdict */
export function termsOf({ type }, { cost, range, needed, cover, kill, killed }) {
  return [
    {
      kind: "ap",
      text: type.startsWith("buy") ? `${cost} points` : length(cost),
      applies: cost > 0,
    },
    { kind: "kill", text: `${percent(kill)} kill`, applies: kill > 0 },
    { kind: "risk", text: `${percent(killed)} death`, applies: killed > 0 },
    {
      kind: "ap",
      text: `${needed}+ at ${length(range)}${cover ? ", in cover" : ""}`,
      applies: needed > 0,
    },
  ].filter(({ applies }) => applies);
}

/** @param {Epic.Action} action @param {Verdict | undefined} verdict */
export function terms(action, verdict = {}) {
  const each = termsOf(action, verdict).map(({ kind, text }) => [
    h("span", { class: kind }, text),
    " ",
  ]);
  return h("span", { class: "play-terms" }, each);
}

/** @param {number} centimetres */
export function length(centimetres) {
  return `${Math.round(centimetres * 10) / 10} cm`;
}
