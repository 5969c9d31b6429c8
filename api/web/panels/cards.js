/** A psychic card's face, in full and in brief, from what the view says of it. */

import { h, svg } from "../lib/dom.js";
import { title, words } from "../lib/words.js";

/** @typedef {Api.Of<"CardView">} Card */

/** A reminder of what each power is for. @type {Record<string, string>} */
const GISTS = {
  aura: "Cancels a kill",
  control: "Moves an enemy",
  miasma: "Bars all cards",
  scan: "Reveals blips",
  smite: "Kills all enemies",
  lightning_arc: "Leaps and kills",
  vortex: "Destroys all",
  hellfire: "Burns all",
  assail: "Throws a model",
  blast: "Hurls a door",
  jinx: "Stops guns, doors",
  switch: "Works a door",
  teleport: "Go anywhere",
  speed: "Restores his AP",
  prescience: "Aids his rolls",
  stasis: "Freezes all",
  warp_time: "Slows all",
};

/**
 * A drawing of the board's sheet, at the size of a letter.
 * @param {string} symbol
 * @param {import("../lib/dom.js").Props} [props]
 */
export function icon(symbol, props = {}) {
  const viewBox = symbol.startsWith("badge-") ? "-19 -19 38 38" : "-50 -50 100 100";
  const frame = { class: "icon", viewBox, "aria-hidden": true, ...props };
  return svg("svg", frame, svg("use", { href: `#hc-${symbol}` }));
}

/** @param {string} suit */
export function suitIcon(suit) {
  return icon(`suit-${suit}`, { "data-suit": suit });
}

/** Its power, and then its bonus and force icon, which tell two of that power apart. @param {Card} card */
export function briefCard(card) {
  const props = { class: "psi-brief", "data-suit": card.suit, title: describeCard(card) };
  const label = { role: "img", "aria-label": describeCard(card) };
  return h("span", { ...props, ...label }, suitIcon(card.suit), title(card.power), corner(card));
}

export function cardBack() {
  return h("span", { class: "psi-back", role: "img", "aria-label": "A hidden card" });
}

/**
 * What goes in an element of the class `psi-card`.
 * @param {Card} card
 * @param {import("../lib/dom.js").Child} note What playing it would do now.
 */
export function cardFace(card, note) {
  return [
    h("span", { class: "psi-band" }, suitIcon(card.suit), h("b", {}, title(card.power))),
    h(
      "span",
      { class: "psi-gist" },
      GISTS[card.power],
      card.unstoppable && h("i", {}, "unstoppable"),
    ),
    h(
      "span",
      { class: "psi-reach" },
      card.area,
      card.targeting && ` · ${card.targeting} ${card.range || "∞"}`,
    ),
    h("span", { class: "psi-foot" }, h("span", { class: "psi-note" }, note), corner(card)),
  ];
}

/** @param {Card} card */
export function describeCard(card) {
  const { power, suit, area, bonus, force, unstoppable } = card;
  const parts = [
    `${title(power)}, of the ${suit} suit`,
    `affects: ${area}`,
    reachOf(card),
    unstoppable && "unstoppable",
    bonus > 0 && `+${bonus} in close assault`,
    force && `a force card for ${force}`,
  ];
  return parts.filter(Boolean).join("; ");
}

/** @param {Card} card */
export function reachOf({ targeting, range }) {
  return targeting && `${words(targeting)}, ${range ? `range ${range}` : "any range"}`;
}

/** @param {Card} card */
function corner({ bonus, force }) {
  return [
    bonus > 0 && h("span", { class: "psi-bonus" }, `+${bonus}`),
    force && h("span", { class: "psi-force", "data-suit": force }, icon(`suit-${force}`)),
  ];
}
