/** A button for each thing that the piece in hand can do, made from the keys of the listed actions. */

import { h } from "../../lib/dom.js";
import { counted, title, words } from "../../lib/words.js";
import { automate, decideForMe, giveOrders } from "../acting/commands.js";
import { distinctPlaces } from "../acting/marks.js";
import { ARROWS, aimOf, shortLabel } from "../acting/offers.js";
import { PURPOSES } from "./army-prompts.js";
import { button, caption, numbered, offerButton, spoken, terms } from "./buttons.js";
import { wordingOf } from "./prompts.js";

/** @typedef {import("../acting/offers.js").Offer} Offer @typedef {import("./screen.js").Screen} Screen */

/** They close a decision, so they keep a place and a key of their own. @type {Record<string, string>} */
const CLOSING_KEYS = { end_turn: "E", pass: "P" };

/** @type {Record<string, string>} */
const NOTES = { hand_over: "and move again later", decay: "roll a die", psi_order: "for psi" };

const MOST_UNFOLDED = 9;
/** A swarm's buttons would bury the board. */
const MOST_PIECE_BUTTONS = 18;

/** @param {Screen} screen */
export function closingButtons(screen) {
  const { hand } = screen.controls;
  return hand.usable.filter(isClosing).map((offer) => {
    const { type } = offer.actions[0];
    const text = (type === "pass" && wordingOf(hand).pass) || title(type);
    const note = type === "end_turn" && hand.view.finished_seats ? "for your seat" : undefined;
    return offerButton(offer, text, screen, { class: "primary", key: CLOSING_KEYS[type], note });
  });
}

/** @param {Screen} screen */
export function actionRow(screen) {
  const { controls } = screen;
  const { hand } = controls;
  const open = hand.usable.filter((offer) => !isClosing(offer) && !hand.isOnCard(offer));
  const types = [...new Set(open.map(({ actions }) => aimOf(actions[0])))];
  if (hand.walks.length && !types.includes("move")) types.unshift("move");
  const deeds = types.flatMap((type) => {
    const offers = open.filter(({ actions }) => aimOf(actions[0]) === type);
    return buttonsFor(type, offers, screen);
  });
  const pieces = hand.isFreeChoice && !hand.subject ? pieceButtons(screen) : [];
  const pay = { key: "C", "aria-pressed": hand.paysWithCp, title: "Keep the action points" };
  return [
    ...numbered([...pieces, ...deeds]),
    hand.mayChoosePayment && button("Pay in CP", () => controls.togglePayment(), pay),
    ...(hand.hint ? [hintButton(hand.hint, screen)] : orderButtons(screen)), // last, to move no other
  ];
}

/** @param {Offer} hint @param {Screen} screen */
function hintButton(hint, screen) {
  const props = { class: "play-hinted", key: "H", "aria-label": `Play the hint: ${spoken(hint)}` };
  return offerButton(hint, "Play the hint", screen, { ...props, "data-name": "hint" });
}

/** @param {Offer} offer */
function isClosing({ actions }) {
  return actions[0].type in CLOSING_KEYS;
}

/** @param {string} type @param {Offer[]} offers @param {Screen} screen */
function buttonsFor(type, offers, screen) {
  const { controls } = screen;
  const { hand } = controls;
  const onSquares = offers.filter(({ place }) => place?.at);
  const needsAim = type === "move" || onSquares.length > 1;
  const direct = offers.filter((offer) => !needsAim || !onSquares.includes(offer));
  const { answer } = wordingOf(hand);
  const buttons = direct.map((offer) => {
    const { text, ...more } = answer?.(offer.actions[0]) ?? { text: textOf(offer, hand) };
    return offerButton(offer, text, screen, { note: NOTES[type], title: PURPOSES[type], ...more });
  });
  const isLong = !answer && buttons.length > MOST_UNFOLDED;
  if (isLong && !needsAim && !hand.isFreeChoice && hand.aim !== type) {
    // A long run of amounts is cut after the first that is sure to kill.
    const shown = direct.findIndex(({ kill }) => kill === 1) + 1 || MOST_UNFOLDED - 1;
    const more = button("More…", () => controls.aimAt(type), { "data-aim": type });
    if (shown < buttons.length) return [...buttons.slice(0, shown), more];
  }
  // Where the decision is about one thing, its squares are marked already.
  if (!needsAim || !hand.isFreeChoice) return buttons;
  const places = counted(distinctPlaces(onSquares).length, "square");
  const walking = hand.piece(hand.subject)?.facing && "and face";
  const { weapon, card } = offers[0]?.actions[0] ?? {};
  const price = (weapon || card) && terms({ ...offers[0], kill: 0, killed: 0 });
  const note = price || h("span", { class: "play-terms" }, type === "move" ? walking : places);
  const text = caption(type === "move" ? "Walk…" : `${title(type)}…`, note);
  const props = { "aria-pressed": hand.aim === type, "data-aim": type, title: PURPOSES[type] };
  return [button(text, () => controls.aimAt(type), props), ...buttons];
}

/**
 * The board shows an action's square while its button is pointed at, so that can go unsaid.
 * @param {Offer} offer
 * @param {import("../acting/hand.js").Hand} hand
 */
function textOf(offer, hand) {
  const { type, piece, cp: _, at, to, facing, corner, entry, option, ...others } = offer.actions[0];
  if (piece && piece !== hand.subject) return offer.label;
  if (option) return piece ? `${title(type)}: ${words(option)}` : title(option);
  if (type === "target" && hand.placeAt(at).piece) return `Target ${hand.placeAt(at).piece}`;
  if (type === "place" && hand.pending.purpose && !facing && at) return `At ${at}`;
  if (to || Object.keys(others).length) return shortLabel(offer);
  if (offer.kill > 0 && hand.doorAt(at)?.state === "closed") return `${title(type)} door`;
  const isAtNobody = offer.kill > 0 && at && [undefined, piece].includes(hand.placeAt(at).piece);
  if (isAtNobody && hand.terrainAt(at)) return `${title(type)} ${hand.terrainAt(at).kind}`;
  const verb = type === "turn" ? "Face" : title(type);
  const way = facing ?? corner ?? entry;
  return way ? `${verb} ${entry ?? ARROWS[way] ?? way}` : verb;
}

/** @param {Screen} screen */
function pieceButtons({ controls }) {
  const { hand } = controls;
  const all = hand.ready.length ? hand.ready : hand.actors;
  const shown = all.length > MOST_PIECE_BUTTONS ? all.slice(0, MOST_UNFOLDED - 1) : all;
  const buttons = shown.map((id) => {
    const { unit, at, entry } = hand.piece(id);
    const where = at ? "" : ` in ${entry}`;
    const note = h("span", { class: "play-terms" }, `${title(unit)}${where}`);
    const choose = () => {
      controls.select(id);
      if (at) controls.board.bringIntoView(at);
    };
    return button(caption(id, note), choose, { "data-select": id });
  });
  if (shown === all) return buttons;
  const rest = `and ${all.length - shown.length} more`;
  return [...buttons, h("p", { class: "play-rest muted" }, rest)];
}

/** The standing orders that would spare the player this question. @param {Screen} screen */
function orderButtons({ controls }) {
  const { orders } = controls.session;
  const { decision, pending, turn_of, seat } = controls.hand.view;
  const quiet = { class: "play-order" };
  if (!orders || !pending) return [];
  if (decision === "react") {
    const isFew = orders.react === "when_target";
    const askLess = () => giveOrders(controls, { react: isFew ? "always" : "when_target" });
    const passAll = () => giveOrders(controls, { react: "pass_this_turn" });
    // Given in one's own phase, it would also pass the reactions of the enemy's.
    const isOwnPhase = controls.session.seats.sides.get(seat) === turn_of;
    return [
      !isOwnPhase && button("Pass all this turn", passAll, quiet),
      button(isFew ? "Ask me always" : "Ask only with a target", askLess, quiet),
    ];
  }
  const isDeploying = decision === "deploy";
  const once = isDeploying ? "Deploy for me" : "Decide for me";
  const { always } = wordingOf(controls.hand);
  if (always) return [button(always, () => automate(controls, decision, true), quiet)];
  return [
    button(once, () => decideForMe(controls, isDeploying), {
      key: "A",
      ...(isDeploying ? {} : quiet),
    }),
    !isDeploying && button("Always decide this", () => automate(controls, decision, true), quiet),
  ];
}
