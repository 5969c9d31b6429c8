/** The psychic card game: the trump, the hands, the deck and discards, and the lasting effects. */

import { h } from "../lib/dom.js";
import { counted, title } from "../lib/words.js";
import { briefCard, cardBack, icon } from "./cards.js";
import { sideName } from "./sides.js";
import { unfolding } from "./unfolding.js";

/** @typedef {Api.Of<"PsychicView">} Psychic */

const SUITS = ["psionic", "power", "kinesis", "temporal"];

/**
 * @param {Psychic} psychic
 * @param {string} [heldElsewhere] The side whose hand the page already shows.
 */
export function psychicPanel(psychic, heldElsewhere) {
  const hands = Object.entries(psychic.hands).filter(([side]) => side !== heldElsewhere);
  return h(
    "section",
    { class: "psychic", "aria-label": "Psychic cards" },
    trumpTrack(psychic.trump),
    hands.map(([side, hand]) => handRow(side, hand, psychic)),
    piles(psychic),
    psychic.markers.length > 0 &&
      h("ul", { class: "chips", "aria-label": "Lasting effects" }, psychic.markers.map(marker)),
  );
}

/** @param {string} trump */
function trumpTrack(trump) {
  const stops = SUITS.map((suit) => {
    const isTrump = suit === trump;
    const props = { "data-suit": suit, "aria-current": isTrump, title: title(suit) };
    const name = h("span", { class: isTrump ? null : "visually-hidden" }, title(suit));
    return h("li", props, icon(`suit-${suit}`), name);
  });
  const track = h("ol", { class: "psi-track", "aria-label": "Trump track" }, stops);
  return h("div", { class: "psi-row" }, h("span", { class: "muted" }, "Trump"), track);
}

/** @param {string} side @param {Api.Of<"HandView">} hand @param {Psychic} psychic */
function handRow(side, { size, cards, shown }, psychic) {
  const known = cards ?? shown;
  return h(
    "div",
    { class: "psi-row", "data-hand": side },
    sideName(side),
    known.map((name) => briefCard(psychic.cards[name])),
    Array.from({ length: size - known.length }, cardBack),
    size === 0 && h("span", { class: "muted" }, "no cards"),
  );
}

/** @param {Psychic} psychic */
function piles({ deck, discards, cards }) {
  const sizes = `${counted(deck, "card")} in the deck, ${discards.length} discarded`;
  return unfolding(
    "discards",
    sizes,
    discards.map((name) => briefCard(cards[name])),
  );
}

/** @param {Api.Of<"MarkerView">} marker */
function marker({ power, squares }) {
  return h("li", {}, icon(`marker-${power}`), ` ${title(power)} at ${squares[0]}`);
}
