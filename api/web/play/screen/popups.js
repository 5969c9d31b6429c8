/** What opens beside a square: the menu of things to do there, and the note on what a click would do. */

import { fill, h } from "../../lib/dom.js";
import { title } from "../../lib/words.js";
import { ARROWS, gaitOf, shortLabel } from "../acting/offers.js";
import { button, numbered, offerButton, terms } from "./buttons.js";

const MARGIN = 6;

/** @typedef {import("../acting/offers.js").Offer} Offer @typedef {import("./screen.js").Screen} Screen */

/** @param {Screen} screen */
export function createMenu(screen) {
  const props = { role: "group", "aria-label": "What to do there", hidden: true };
  const element = h("div", { class: "play-menu", ...props, onkeydown: moveFocus });
  /** @type {import("../acting/hand.js").Hand["menu"]} */
  let drawn;

  function draw() {
    const { controls, stage } = screen;
    const { hand } = controls;
    const { menu } = hand;
    if (menu === drawn) return;
    drawn = menu;
    if (element.contains(document.activeElement)) stage.focus({ preventScroll: true });
    element.hidden = !menu;
    if (!menu) return fill(element);
    const { place, offers } = menu;
    const piece = hand.piece(place.piece);
    const thing = hand.doorAt(place.at)
      ? "door"
      : place.at && controls.board.terrainAt(place.at)[0];
    const square = `${thing ? `${title(thing)} ` : ""}${place.at ?? place.entry}`;
    const where = piece ? `${title(piece.unit)} ${piece.id}` : square;
    const close = button("✕", () => controls.cancel(), { class: "quiet", "aria-label": "Cancel" });
    const buttons = offers.map((offer) => offerButton(offer, textOf(offer), screen));
    if (piece) buttons.push(button(`Look at ${piece.id}`, () => controls.select(piece.id)));
    const heading = h("h3", {}, hand.subject ? `${hand.subject} → ${where}` : where);
    fill(element, h("header", {}, heading, close), numbered(buttons), loss(offers[0], hand));
    follow();
    buttons[0].focus({ preventScroll: true });
  }

  /** The board may have been panned or zoomed. */
  function follow() {
    if (drawn) placeBeside(element, drawn.place.at, screen);
  }

  /** @param {KeyboardEvent} event */
  function moveFocus(event) {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...element.querySelectorAll(":scope > button")];
    const index = (buttons.indexOf(document.activeElement) + step) % buttons.length;
    /** @type {HTMLElement} */ (buttons.at(index)).focus();
  }

  return { element, draw, follow };
}

/** @param {Screen} screen */
export function createTip(screen) {
  const element = h("div", { class: "play-tip", hidden: true, "aria-hidden": true });

  /** @param {Offer} [offer] @param {Api.Square} [at] */
  function show(offer, at) {
    element.hidden = !offer || !at;
    if (element.hidden) return;
    fill(element, shortLabel(offer), " ", terms(offer), loss(offer, screen.controls.hand));
    placeBeside(element, at, screen);
  }

  return { element, show };
}

/** @param {Offer} offer */
function textOf(offer) {
  if (!offer.facing) return shortLabel(offer);
  const arrow = ARROWS[offer.facing] ?? "";
  return `${arrow} ${offer.isWalk ? gaitOf(offer.actions) : title(offer.actions[0].type)}, facing ${offer.facing}`;
}

/** @param {Offer} offer @param {import("../acting/hand.js").Hand} hand */
function loss({ ap_lost }, { view }) {
  return ap_lost > 0 && h("p", { class: "muted" }, `${view.active} loses its last ${ap_lost} AP.`);
}

/**
 * At the corner of the square that is away from the piece, so that the path stays in sight.
 * @param {HTMLElement} element
 * @param {Api.Square | undefined} at
 * @param {{controls: any, stage: HTMLElement}} screen
 */
export function placeBeside(element, at, { controls: { board, hand }, stage }) {
  const room = stage.getBoundingClientRect();
  const square = at ? board.boundsOf(at) : room;
  const from = hand.piece(hand.subject)?.at;
  const { offsetWidth: width, offsetHeight: height } = element;
  const [before, above] = [square.left - width, square.top - height];
  const isBefore = before > 0 && (from?.[0] > at?.[0] || square.right + width > room.right);
  const isAbove = above > 0 && (from?.[1] > at?.[1] || square.bottom + height > innerHeight);
  const [left, top] = [isBefore ? before : square.right, isAbove ? above : square.bottom];
  element.style.setProperty("--left", `${within(left, innerWidth - width)}px`);
  element.style.setProperty("--top", `${within(top, innerHeight - height)}px`);
}

/** @param {number} wanted @param {number} most */
function within(wanted, most) {
  return Math.max(MARGIN, Math.min(wanted, most - MARGIN));
}
