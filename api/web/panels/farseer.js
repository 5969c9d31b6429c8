/** The Farseer's cards: their faces, and what the status panel tells of a side's deck. */

import { h } from "../lib/dom.js";
import { capital, counted, words } from "../lib/words.js";
import { cardBack, icon } from "./cards.js";
import { sideName } from "./sides.js";
import { unfolding } from "./unfolding.js";

/** @typedef {Api.Of<"FarseerView">} Farseer */

/**
 * A reminder of each card: the badge that it leaves, its target, and what it is for.
 * @type {Record<string, [symbol: string, target: string, gist: string]>}
 */
const CARDS = {
  "battle-fate": ["badge-fated", "a squad", "Aids its rolls"],
  guide: ["badge-guided", "an Eldar", "One sure shot"],
  doom: ["badge-marked", "an enemy", "Easier to kill"],
  "temporal-freeze": ["badge-frozen", "an enemy", "It cannot act"],
  "storm-of-silence": ["badge-screams", "a Banshee", "A second turn"],
  "shadow-stalker": ["badge-stalking", "Scorpions", "Foils overwatch"],
  "temporal-haste": ["badge-haste", "an Eldar", "Halves a cost"],
  "crystal-seer": ["suit-psionic", "keeps until played", "Draws a card"],
  "mind-war": ["suit-temporal", "the enemy", "Shortens his turn"],
  "force-of-asuryan": ["badge-bonus_ap", "a squad", "Bonus points"],
};

/** @param {string} name */
function reminderOf(name) {
  const [symbol, target, gist] = Object.hasOwn(CARDS, name) ? CARDS[name] : ["suit-psionic"];
  return { symbol, target, gist };
}

/** "force-of-asuryan" is "Force of Asuryan". @param {string} name */
export function farseerTitle(name) {
  return words(name).replace(/\b(?!of\b)\w/g, capital);
}

/** All of the hand that the viewer knows. @param {Farseer} farseer */
export function knownCards({ cards, shown, crystal_seer }) {
  return [...(cards ?? shown), ...(crystal_seer ? ["crystal-seer"] : [])];
}

/**
 * What goes in an element of the class `psi-card`.
 * @param {string} name
 * @param {string | undefined} note What pressing it would do now.
 */
export function farseerFace(name, note) {
  const { symbol, target, gist } = reminderOf(name);
  return [
    h("span", { class: "psi-band" }, icon(symbol), h("b", {}, farseerTitle(name))),
    h("span", { class: "psi-gist" }, gist),
    h("span", { class: "psi-reach" }, target),
    h("span", { class: "psi-foot" }, h("span", { class: "psi-note" }, note)),
  ];
}

/** @param {string} name */
export function describeFarseerCard(name) {
  const { target, gist } = reminderOf(name);
  return [farseerTitle(name), target, gist?.toLowerCase()].filter(Boolean).join("; ");
}

/** @param {string} name */
function briefCard(name) {
  const props = { class: "psi-brief", "data-suit": "farseer", title: describeFarseerCard(name) };
  return h("span", props, icon(reminderOf(name).symbol), farseerTitle(name));
}

/**
 * @param {string} side
 * @param {Farseer} farseer
 * @param {boolean} isHeldElsewhere Whether the page already shows the hand.
 */
export function farseerPanel(side, farseer, isHeldElsewhere) {
  const { deck, discards, size, cards, shown } = farseer;
  const hidden = Array.from({ length: size - (cards ?? shown).length }, cardBack);
  const hand = isHeldElsewhere ? [] : [...knownCards(farseer).map(briefCard), ...hidden];
  const sizes = `${counted(deck, "card")} in the deck, ${discards.length} discarded`;
  return h(
    "section",
    { class: "psychic", "data-farseer": side, "aria-label": `The Farseer of the ${side}` },
    h("div", { class: "psi-row" }, h("span", {}, sideName(side), ": Farseer"), hand),
    unfolding(`farseer ${side}`, sizes, discards.map(briefCard)),
  );
}
