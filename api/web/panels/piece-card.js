/** One piece: its state from the view, and what it can do from the rule set's own data. */

import { h } from "../lib/dom.js";
import { counted, title, words } from "../lib/words.js";
import { sideName } from "./sides.js";
import { costs, traits } from "./traits.js";

/**
 * @typedef {Api.Of<"Rulesets">["glossary"]} Glossary
 * @typedef {import("./traits.js").Table} Table
 */

/** The keys of a piece that are not told as chips. */
const UNTOLD = ["id", "side", "unit", "at", "ap", "weapons", "entry", "hides", "acted"];

/** @type {Record<string, (value: any, piece: Api.Piece) => string>} */
const CHIPS = {
  count: (count, { hides }) =>
    count === null ? "contents hidden" : `hides ${count} ${words(hides ?? "")}`.trim(),
  sustained: ({ shots }) => `sustained fire: ${counted(shots, "shot")}`,
  grenades: (grenades) => counted(grenades, "grenade"),
  fired: (rounds) => `${counted(rounds, "round")} fired`,
  hauled: (squares) => `has hauled ${counted(squares, "square")}`,
  foresight: (ends) => `foresight until ${counted(ends, "turn end")} from now`,
  doomed: () => "dies without an Aura",
  recharging: () => "recharging",
  assaulted: (ids) => (ids.length ? `has assaulted ${ids.join(", ")}` : "has assaulted"),
  committed: ({ type }) => `will ${words(type)}`,

  wounds: (left) => `${counted(left, "wound")} left`,
  aim: (bonus) => `aiming: +${bonus}`,
  idle_ap: (points) => `${points} AP wasted`,
  drowsy: () => "may doze off",
  steps: (steps) => `has taken ${counted(steps, "step")}`,
  laboured: (points) => `${points} AP spent on other than moving`,
  surcharge: (points) => `a shot on the move costs ${points} AP`,
  used: () => "has used its knack this turn",
  rested: () => "gave the last solo",
  may_follow: () => "may step after its kill",
  stance: () => "defensive stance",
  stuck: () => "weapon stuck",
  storming: () => "shuriken storm",
  orders: (orders) => {
    const each = Object.entries(orders).map(([order, count]) => `${order} ×${count}`);
    return `orders: ${each.join(", ")}`;
  },
  locked: () => "must go on with its assault",
  screams: (count) => `hit by ${counted(count, "scream")}`,
  fated: () => "Battle Fate",
  marked: () => "Doom",
  stalking: () => "Shadow Stalker",
  haste: (deed) => `pays half to ${deed}`,
  half_point: () => "half a point in hand",
  bonus_ap: (points) => `${points} bonus AP for the squad`,
};

/** @type {Record<string, (value: any) => string>} */
const WEAPON_FIGURES = {
  dice: (dice) => (dice === 1 ? "1 die" : `${dice} dice`),
  needed: (needed) => `needs ${needed}`,
  bonus: (bonus) => (bonus > 0 ? `+${bonus}` : `${bonus}`),
  min_range: (range) => `no nearer than ${range}`,
  range: (range) => `range ${range}`,
  overwatch_range: (range) => `overwatch ${range}`,
  ammo: (ammo) => counted(ammo, "shot"),
};

/** A weapon's key that begins so is its score against one class of target. */
const VERSUS = "vs_";
const BEYOND_ANY_DIE = 7;

/** A card is made anew for each view, and must not fold up under its reader. */
let isUnfolded = false;

/**
 * @param {Api.Piece} piece
 * @param {Api.Ruleset} ruleset
 * @param {Glossary} [glossary]
 */
export function pieceCard(piece, ruleset, glossary = {}) {
  const unit = ruleset.units[piece.unit];
  const weapons = (piece.weapons ?? [])
    .filter((name) => name in ruleset.weapons)
    .flatMap((name) => [name, ...(ruleset.weapons[name].modes ?? [])]);
  return h(
    "section",
    { class: "piece-card", "data-side": piece.side, "aria-label": `Piece ${piece.id}` },
    h(
      "header",
      {},
      h("h2", {}, sideName(piece.side, piece.unit), " ", h("span", { class: "muted" }, piece.id)),
      h("span", { class: "points", title: "Action points" }, points(piece, unit)),
    ),
    h("ul", { class: "chips" }, chips(piece)),
    weapons.map((name) => weaponLine(name, ruleset.weapons[name])),
    unit && abilities(unit, weapons, ruleset, glossary),
  );
}

/**
 * @param {Api.Piece} piece
 * @param {Table} [unit]
 */
function points(piece, unit) {
  return unit?.ap >= piece.ap ? `${piece.ap}/${unit.ap} AP` : `${piece.ap} AP`;
}

/** @param {Api.Piece} piece */
function chips(piece) {
  const offBoard = piece.entry ? `in entry area ${piece.entry}` : "waiting";
  const states = Object.entries(piece)
    .filter(([key]) => !UNTOLD.includes(key))
    .map(([key, value]) => {
      const text = CHIPS[key]?.(value, piece) ?? plainChip(key, value);
      return text && h("li", { "data-key": key }, text);
    });
  return [h("li", {}, piece.at ? `at ${piece.at.join(",")}` : offBoard), ...states];
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function plainChip(key, value) {
  if (value === null || value === false) return null;
  return value === true || typeof value === "object" ? words(key) : words(`${key} ${value}`);
}

/**
 * @param {string} name
 * @param {Table} weapon
 */
function weaponLine(name, weapon) {
  const figures = Object.entries(WEAPON_FIGURES)
    .filter(([key]) => weapon[key])
    .map(([key, tell]) => tell(weapon[key]));
  const scores = scoreKeys(weapon).map((key) => {
    const score = weapon[key] < BEYOND_ANY_DIE ? weapon[key] : "immune";
    return `${words(key.slice(VERSUS.length))}\u00a0${score}`;
  });
  const against = scores.length > 0 && h("small", {}, `Against ${scores.join(", ")}`);
  return h(
    "p",
    { class: "weapon" },
    h("b", {}, title(name)),
    " ",
    figures.join(" · "),
    " ",
    against,
  );
}

/** @param {Table} weapon */
function scoreKeys(weapon) {
  return Object.keys(weapon).filter((key) => key.startsWith(VERSUS) && weapon[key]);
}

/**
 * @param {Table} unit
 * @param {string[]} weapons
 * @param {Api.Ruleset} ruleset
 * @param {Glossary} glossary
 */
function abilities(unit, weapons, ruleset, glossary) {
  const ofWeapons = weapons.map((name) => {
    const weapon = ruleset.weapons[name];
    const alike = Object.values(ruleset.weapons).filter((each) => each.kind === weapon.kind);
    const idle = "flame" in weapon.costs ? [] : ["spread"]; // every gun has the key
    const told = ["kind", "modes", ...idle, ...Object.keys(WEAPON_FIGURES), ...scoreKeys(weapon)];
    const parts = [
      costs(weapon.costs, glossary.weapon_costs),
      traits(weapon, alike, told, glossary.weapons),
    ];
    return parts.some(Boolean) && [h("h3", {}, words(name)), ...parts];
  });
  const details = h(
    "details",
    { open: isUnfolded },
    h("summary", {}, "Costs and abilities"),
    costs(unit.costs, glossary.unit_costs),
    traits(unit, Object.values(ruleset.units), ["side", "prefix", "ap", "weapons"], glossary.units),
    ofWeapons,
  );
  details.addEventListener("toggle", () => {
    isUnfolded = details.open;
  });
  return details;
}
