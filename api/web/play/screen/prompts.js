/** Whose decision it is, and what to click. A decision that has no words here is asked by its name. */

import { counted, title, words } from "../../lib/words.js";
import { reachOf } from "../../panels/cards.js";
import { diceOf } from "../../panels/dice.js";
import { resultText } from "../../panels/result.js";
import { ARMY_WORDINGS } from "./army-prompts.js";
import { CARD_WORDINGS, channelWording } from "./card-prompts.js";

/**
 * @typedef {import("../acting/hand.js").Hand} Hand
 * @typedef {Hand["pending"] & Pick<Api.View, "broods"> &
 *   {who: string, hasCard: boolean, isCardGame: boolean}} Facts
 *
 * @typedef {object} Wording
 * @property {string} ask
 * @property {string} [how]
 * @property {string} [pass] What to pass means here.
 * @property {string} [always] What the standing order does.
 * @property {string} [cardUse] What a click does to a Farseer's card.
 * @property {(action: Api.Action) => {text: string, note?: string, picture?: Element}} [answer] Its button.
 */

/** The questions that come often, and that a seat may pass without taking the screen. */
export const PASSED_UNSEEN = ["react", "force", "disperse", "foresee", "snap_fire"];
/** Those of them whose names are no verbs. @type {Record<string, string>} */
const DEEDS = { force: "play a force card", foresee: "play a Farseer's card" };

const SQUARE = "Click a marked square.";

/** By the `purpose` of a placing. @type {Record<string, (who: string) => Wording>} */
const PLACINGS = {
  ambush: () => ({ ask: "Lay the ambush counter" }),
  assail: (who) => ({
    ask: `Where is ${who} thrown to?`,
    how: "Click a marked square. Its own leaves it there.",
  }),
  dodge: (who) => ({ ask: `Where does ${who} get out of the way to?` }),
  tumble: (who) => ({ ask: `Where does the falling ${who} land?` }),
  retreat: (who) => ({
    ask: `Does ${who} retreat?`,
    how: "Click a marked square, or stay.",
    pass: "Stay",
  }),
};

/** @type {Record<string, (facts: Facts) => Wording>} */
const WORDINGS = {
  ...CARD_WORDINGS,
  ...ARMY_WORDINGS,
  act: () => ({ ask: "Your turn" }),
  react: ({ free_shot }) =>
    free_shot
      ? { ask: `Does ${free_shot} take the free shot?`, how: "Click a target, or pass." }
      : { ask: "React?" },
  deploy: ({ who }) => ({ ask: `Deploy ${who}`, how: "Click a marked square, then a facing." }),
  carry: () => ({ ask: "Choose the carrier", how: "Click one of the marked pieces." }),
  reinforce: ({ who }) => ({ ask: `Bring on ${who}`, how: "Click a marked entry area." }),
  place: ({ who, purpose, blip, remaining }) =>
    purpose
      ? { how: SQUARE, ...(PLACINGS[purpose]?.(who) ?? { ask: `Place ${who}: ${words(purpose)}` }) }
      : { ask: `Blip ${blip} converts: ${counted(remaining, "model")} to place`, how: SQUARE },
  ambush: () => ({
    ask: "Take an ambush counter in place of one blip?",
    how: "You lay it at the end of this turn.",
    pass: "Take the blip",
  }),
  face: ({ who, purpose }) => ({
    ask: `Which way does ${who} face?`,
    how: "Click that way, or an arrow.",
    pass: purpose === "assail" ? "Knock it down" : "Stay down",
  }),
  move_object: ({ remaining }) => ({
    ask: `Steer it: ${counted(remaining, "step")} left`,
    pass: "Stop here",
  }),
  substitute: ({ blip, unit }) => ({ ask: `Show ${blip} as a ${words(unit)}?`, pass: "No" }),
  inspire: ({ who }) => ({ ask: `Does ${who} turn psi into command points?`, pass: "No" }),
  buy_time: ({ who }) => ({ ask: `Does ${who} buy more time?`, pass: "No" }),
  hold_fire: ({ who }) => ({ ask: `Does ${who} fire on overwatch?`, pass: "Fire" }),
  overkill: ({ who }) => ({ ask: `Where does the spare hit of ${who} go?`, pass: "Nowhere" }),
  extend_flame: ({ who }) => ({ ask: `More flames from ${who}?`, pass: "No more" }),
  template: ({ at }) => ({ ask: `Which way does the template lie from ${at}?` }),
  channel: (facts) =>
    facts.isCardGame
      ? channelWording(facts)
      : { ask: `Does ${facts.who} add psi to the fight?`, pass: "No" },
  detonate: ({ who, attacker }) => ({
    ask: `Does ${who} detonate, or defend against ${attacker}?`,
    pass: "Defend",
  }),
  parry: ({ who }) => ({ ask: `Does ${who} parry?`, pass: "Keep the dice" }),
  reroll: ({ who }) => ({ ask: `Does ${who} roll again?`, pass: "Keep the dice" }),
};

/** @param {Hand} hand @returns {Wording} */
export function wordingOf(hand) {
  const { decision, broods, psychic } = hand.view;
  const piece = hand.piece(hand.pending.piece);
  const hiding = piece?.count == null ? "" : ` (it hides ${piece.count})`;
  const who = piece ? `${words(piece.unit)} ${piece.id}${hiding}` : hand.pending.piece;
  const hasCard = hand.listed.some((offer) => hand.cardOf(offer));
  const facts = { ...hand.pending, who, hasCard, broods, isCardGame: !!psychic };
  return WORDINGS[decision]?.(facts) ?? { ask: `Decide: ${words(decision)}` };
}

/**
 * @param {import("../acting/controls.js").Controls} controls
 * @param {import("./layout.js").Parts["question"]} ask
 * @returns {import("./layout.js").Prompt}
 */
export function promptOf(controls, ask) {
  const { hand, session } = controls;
  const prompt = interlude(hand, session) ?? ask(controls);
  return { ...prompt, detail: fight(hand.pending) || prompt.detail };
}

/** The dice of a fight that waits for a decision. @param {Api.View["pending"]} pending */
function fight({ attacker, defender, dice, defence_dice, score, defence_score }) {
  if (!dice?.length) return null;
  return [
    [`${attacker} attacks with `, diceOf({ dice }), ` for ${score}. `],
    [`${defender} defends with `, diceOf({ defence_dice }), ` for ${defence_score}.`],
  ].flat();
}

/** Unless this screen's seat is asked. @param {Hand} hand @param {import("../following/session.js").Session} session */
function interlude(hand, session) {
  const { view } = hand;
  if (view.result) return { headline: "The game is over", detail: resultText(view) };
  if (session.mustHide(view)) return { headline: "Hiding secrets…", detail: "One moment." };
  if (session.awaited) {
    if (PASSED_UNSEEN.includes(view.decision)) {
      const deed = DEEDS[view.decision] ?? words(view.decision);
      const headline = `${title(session.awaited)}: ${deed}?`;
      return { headline, detail: `Take the screen to ${deed}, or pass from here.` };
    }
    const headline = `Pass the screen to ${title(session.awaited)}`;
    return { headline, detail: "For now it shows only what both sides know." };
  }
  return hand.listed.length ? undefined : waitingFor(view);
}

/** @param {{hand: Hand}} controls */
export function question({ hand }) {
  const { view } = hand;
  const { ask, how } = wordingOf(hand);
  const headline = `${title(view.seat)}: ${ask.charAt(0).toLowerCase()}${ask.slice(1)}`;
  const hint = hand.hint && `Hint: ${hand.hint.label}.`;
  const warning = lossIn(hand);
  return { headline, detail: hand.notice || hint || how || advice(hand, !!warning), warning };
}

/** What the active piece gives up if the one in hand acts. @param {Hand} hand */
function lossIn({ usable, subject, view }) {
  const dear = usable.find(({ ap_lost, actions }) => ap_lost > 0 && actions[0].piece);
  return dear && `If ${subject} acts, ${view.active} loses its last ${dear.ap_lost} AP.`;
}

/** @param {Api.View} view */
function waitingFor({ seat, to_act, decision, bots, open_seats = [], clock }) {
  if (open_seats.includes(to_act) || (clock && open_seats.length)) {
    const headline = `Waiting for someone to join as ${open_seats.map(title).join(" and ")}`;
    return { headline, detail: "Send them the link, which is also under Settings." };
  }
  const who = bots?.[to_act] ? `${title(to_act)} (${bots[to_act]} bot)` : title(to_act);
  const isWatching = !seat || bots?.[seat];
  return {
    headline: `Waiting for ${who}${decision === "act" ? "" : `: ${words(decision)}`}`,
    detail: `${isWatching ? "You are watching" : `You play ${title(seat)}`}. Click a piece to see what it sees.`,
  };
}

/** @param {Hand} hand @param {boolean} isBrief To leave room for a warning. */
function advice(hand, isBrief) {
  const { subject, aim, aimed, view } = hand;
  if (!hand.isFreeChoice) return aimed.length > 1 ? SQUARE : "Choose below.";
  if (aim === "move") return "Click where to go, then choose the facing.";
  const card = aim && aimed.length > 0 && hand.cardOf(aimed[0]);
  if (card) {
    const reach = card.targeting ? ` (${reachOf(card)})` : "";
    return `${subject} casts ${title(card.power)}${reach}: click a marked square.`;
  }
  if (aim) return `${title(aim)}: click a marked square.`;
  const orEnd = view.pending ? "pass" : "end the turn";
  const hasCard = hand.usable.some((offer) => hand.isOnCard(offer));
  if (!hand.actors.length && hasCard) return `Click a card, or ${orEnd}.`;
  if (!hand.actors.length) return `None of your pieces can do anything now, so ${orEnd}.`;
  if (!subject)
    return `Click one of your ${hand.ready.length ? "marked " : ""}pieces, or ${orEnd}.`;
  const hasTarget = aimed.some((offer) => hand.isAttack(offer));
  const hasSquare = hand.walks.length > 0 || aimed.some(({ actions }) => actions[0].to);
  const marked = [hasTarget && "a target", hasSquare && "a square"].filter(Boolean).join(" or ");
  const below = hasCard ? "a card or a button" : "below";
  const ways = marked ? `click ${marked}, or choose ${below}` : `choose ${below}`;
  if (view.pending) return `${subject} saw the enemy act: ${ways}.`;
  if (hand.piece(subject).dancing) return `${subject} dances, and pays nothing to go on: ${ways}.`;
  if (view.free_shot === subject && hasTarget) return `${subject} has a free shot: ${ways}.`;
  return `${subject} has ${hand.piece(subject).ap} AP${isBrief ? "" : `: ${ways}`}.`;
}
