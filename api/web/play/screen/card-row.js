/** The seat's psychic cards and its Farseer's. A card is live if a listed action names it. */

import { h } from "../../lib/dom.js";
import { title } from "../../lib/words.js";
import { cardFace, describeCard } from "../../panels/cards.js";
import { describeFarseerCard, farseerFace } from "../../panels/farseer.js";
import { aimOf, deedOf, termsOf } from "../acting/offers.js";
import { button } from "./buttons.js";
import { wordingOf } from "./prompts.js";

/** @typedef {import("../acting/controls.js").Controls} Controls */

/** Null if the seat on show has no hand. @param {Controls} controls */
export function cardRow(controls) {
  const { hand, session } = controls;
  const { view } = hand;
  const held = view.psychic?.hands[session.seats.sides.get(view.seat)];
  const { farseerCards } = hand;
  if (!(held?.cards || farseerCards) || session.mustHide(view)) return null;
  const psychic = (held?.cards ?? []).map((name, index) => {
    const copy = index - held.cards.indexOf(name);
    const isSeen = copy < held.shown.filter((each) => each === name).length;
    return cardButton(name, copy, isSeen, controls);
  });
  const foreseen = (farseerCards ?? []).map((name, index) => farseerButton(name, index, controls));
  const cards = [...foreseen, ...psychic];
  if (cards.length) return cards;
  return held ? [h("p", { class: "muted" }, "You hold no psychic cards.")] : null;
}

/** @param {string} name @param {number} place @param {Controls} controls */
function farseerButton(name, place, controls) {
  const { hand } = controls;
  const offer = hand.listed.find(({ actions }) => actions[0].option === name);
  const note = offer && (wordingOf(hand).cardUse ?? "Play");
  const label = describeFarseerCard(name);
  return button(farseerFace(name, note), () => controls.take(offer), {
    class: "psi-card",
    "data-suit": "farseer",
    "data-card": name,
    "data-name": `${note} ${name} ${place}`,
    "data-action": offer && JSON.stringify(offer.actions[0]),
    "aria-label": note ? `${note}: ${label}` : label,
    title: label,
    disabled: !offer,
  });
}

/**
 * @param {string} name
 * @param {number} copy Which of the cards of that name it is.
 * @param {boolean} isSeen Whether the enemy knows that it is in the hand.
 * @param {Controls} controls
 */
function cardButton(name, copy, isSeen, controls) {
  const { hand } = controls;
  const card = hand.view.psychic.cards[name];
  const offer = hand.offerOfCard(name);
  const action = offer?.actions[0];
  const note = offer && noteOf(offer, hand.subject);
  const label = [describeCard(card), isSeen && "the enemy has seen it"].filter(Boolean).join("; ");
  const use = offer?.place
    ? { "data-aim": aimOf(action), "aria-pressed": hand.aim === aimOf(action) && copy === 0 }
    : offer && { "data-action": JSON.stringify(action) };
  const seen = isSeen && h("span", { class: "play-seen" }, "seen");
  const press = () => (offer.place ? controls.pickCard(offer) : controls.take(offer));
  return button([...cardFace(card, note), seen], press, {
    class: "psi-card",
    "data-suit": card.suit,
    "data-card": name,
    "data-name": `${action ? deedOf(action) : name} ${copy}`,
    "aria-label": note ? `${note}: ${label}` : label,
    title: label,
    disabled: !offer,
    ...use,
  });
}

/**
 * A cast's price, with its caster if that is not the piece in hand; or else what is done with the card.
 * @param {import("../acting/offers.js").Offer} offer
 * @param {string | undefined} subject
 */
function noteOf(offer, subject) {
  const { type, piece } = offer.actions[0];
  if (!offer.place) return title(type);
  const price = termsOf({ ...offer, kill: 0, killed: 0 }).map(({ text }) => text);
  return [piece !== subject && piece, price.join(" + ") || "free"].filter(Boolean).join(": ");
}
