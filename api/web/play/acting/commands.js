/** What a player may ask for besides an action: an undo, a hint, resigning, and standing orders. */

import { complain, confirm } from "../../lib/dialogs.js";
import { title } from "../../lib/words.js";
import { ofChoice } from "./offers.js";

/** @typedef {import("./controls.js").Controls} Controls */

/** @param {Controls} controls */
export function mayUndo({ session, hand: { view }, isStale }) {
  const { seats, isSending } = session;
  const isOurs = seats.plays(view.may_undo, view) && !seats.isCurtained(view.seat, view.may_undo);
  return isOurs && !isStale && !isSending;
}

/** @param {Controls} controls */
export function undo(controls) {
  const { version, may_undo } = controls.hand.view;
  if (mayUndo(controls)) controls.session.change("undo", { version }, { seat: may_undo });
}

/** Ask for a hint, and show it. @param {Controls} controls */
export async function hint(controls) {
  const { hand, session } = controls;
  if (!controls.mayAct || hand.awaitsHint) return;
  if (hand.hint) return showHint(controls);
  hand.awaitsHint = true;
  controls.redraw();
  try {
    const { version, level: _, ...choice } = await session.ask("hint");
    if (!controls.mayAct || version !== hand.view.version) return;
    hand.hint = ofChoice(choice);
    showHint(controls);
  } catch (error) {
    complain(error);
  } finally {
    hand.awaitsHint = false;
    controls.redraw();
  }
}

/** @param {Controls} controls */
function showHint(controls) {
  const { hand } = controls;
  controls.select(hand.hint.actions[0].piece ?? hand.selected);
  controls.reveal(hand.hint.place?.at ?? hand.piece(hand.selected)?.at);
}

/** @param {Controls} controls */
export async function resign({ session, hand: { view } }) {
  const { seat, seats } = session;
  const isPerson = (/** @type {string} */ name) =>
    !view.bots?.[name] && !view.open_seats?.includes(name);
  const hasTeammate = view.seats.some(
    ({ name, side }) => name !== seat && side === seats.sides.get(seat) && isPerson(name),
  );
  const outcome = hasTeammate ? "A bot takes the seat for good." : "The game ends, and you lose.";
  if (await confirm(`Resign as ${title(seat)}? ${outcome}`, "Resign")) {
    await session.change("resign", {}, { seat });
  }
}

/** @param {Controls} controls @param {object} orders @param {string} [seat] By default, the one on show. */
export function giveOrders({ session }, orders, seat) {
  return session.change("orders", orders, { method: "PATCH", seat });
}

/** @param {Controls} controls @param {string} decision @param {boolean} isAutomatic */
export function automate(controls, decision, isAutomatic) {
  const others = controls.session.orders.automatic.filter((each) => each !== decision);
  return giveOrders(controls, { automatic: isAutomatic ? [...others, decision] : others });
}

/**
 * Have the server answer the question in hand, and with `repeat` each of its kind that follows.
 * @param {Controls} controls
 * @param {boolean} repeat
 */
export function decideForMe({ session, hand, mayAct }, repeat) {
  if (mayAct) session.change("default-move", { version: hand.view.version, repeat });
}

/** For the seat that waits behind the curtain. @param {Controls} controls */
export function passUnseen({ session, hand }) {
  const body = { version: hand.view.version, actions: [{ type: "pass" }] };
  session.change("actions", body, { seat: session.awaited });
}
