/** A button for each thing that can be done without a click on the table. */

import { h } from "../../lib/dom.js";
import { title } from "../../lib/words.js";
import { automate, decideForMe } from "../../play/acting/commands.js";
import { button, caption, numbered } from "../../play/screen/buttons.js";
import { keyOf } from "../acting/hand.js";
import { whereIs } from "../table/measures.js";
import { actionButton } from "./buttons.js";
import { askForDesign } from "./design.js";
import { confirmButton, shapingButtons } from "./draft-row.js";
import { labelOf } from "./labels.js";
import { wordingOf } from "./prompts.js";

/**
 * @typedef {import("./screen.js").Screen} Screen
 * @typedef {import("../acting/controls.js").Controls} Controls
 * @typedef {import("../acting/hand.js").Hand} Hand
 */

/** They close a decision, so they keep a place and a key of their own. @type {Record<string, string>} */
const CLOSING_KEYS = { done: "E", pass: "P" };
/** The others are a click on their target away. */
const BEST_SHOTS = 4;

/** @param {Screen} screen */
export function closingButtons(screen) {
  const { hand } = screen.controls;
  const closing = hand.listed
    .map(({ actions }) => actions[0])
    .filter(({ type }) => type in CLOSING_KEYS);
  return closing.map((action) => {
    const isPlain = closing.length > 1 || hand.view.decision === "deploy";
    const text =
      (isPlain && action.type === "pass" ? "No room" : wordingOf(hand).close) ?? title(action.type);
    return actionButton(action, screen, {
      text,
      class: hand.draft ? null : "primary",
      key: CLOSING_KEYS[action.type],
    });
  });
}

/** @param {Screen} screen */
export function actionRow(screen) {
  const { controls } = screen;
  const { hand } = controls;
  const { draft, hint } = hand;
  const direct = directActions(hand);
  const isListed = draft && direct.some((each) => keyOf(each) === keyOf(draft));
  const buttons = direct.map((action) =>
    actionButton(action, screen, {
      class: isListed && keyOf(action) === keyOf(draft) ? "primary" : null,
    }),
  );
  const hinted = { text: "Play the hint", class: "play-hinted", key: "H", "data-name": "hint" };
  return [
    ...numbered([
      ...(draft && !isListed ? [confirmButton(screen)] : []),
      ...buttons,
      ...toolButtons(screen),
    ]),
    ...shapingButtons(controls),
    ...(draft ? [] : pieceButtons(controls)),
    hint ? actionButton(hint.actions[0], screen, hinted) : !draft && defaultButton(controls),
  ];
}

/** @param {Hand} hand @returns {Epic.Action[]} */
function directActions(hand) {
  const { view, draft, subject, attacks, chosenTool } = hand;
  const listed = hand.usable.filter(({ place }) => !place).map(({ actions }) => actions[0]);
  const plain = listed.filter(({ type }) => !(type in CLOSING_KEYS) && type !== "buy_custom");
  if (view.decision === "move") {
    return draft ? [] : [{ type: "hold", piece: subject }, ...plain.filter(({ feat }) => feat)];
  }
  if (view.decision !== "fire") return plain;
  if (chosenTool) return [];
  const shots = attacks.map(({ action }) => action);
  if (draft) return shots.filter(({ target }) => target === draft.target);
  const atPieces = shots.filter(({ target }) => hand.piece(target));
  return [...atPieces.slice(0, BEST_SHOTS), ...plain.filter(({ weapon }) => !weapon)];
}

/** Each then wants a click on the table. @param {Screen} screen */
function toolButtons({ controls, content }) {
  const { hand } = controls;
  const { tools, tool, draft, view } = hand;
  const listed = hand.usable.map(({ actions }) => actions[0]);
  /** @param {Epic.Action} each @param {string} text @param {() => void} onclick */
  const made = (each, text, onclick) =>
    button(text, onclick, {
      "aria-pressed": !!tool && keyOf(tool) === keyOf(each),
      "data-tool": JSON.stringify(each),
    });
  /** A place that has been drafted is kept. @param {Epic.Action} each */
  const offered = (each) =>
    made(each, `${labelOf(each)}…`, () =>
      controls.takeUp(each, hand.draft?.to && { ...each, to: hand.draft.to }),
    );
  if (view.decision === "buy") {
    const design = () => askForDesign(controls, /** @type {any} */ (content.ruleset));
    return listed.some(({ units }) => units) ? [button("Custom detachment…", design)] : [];
  }
  if (view.decision !== "fire") return tools.length > 1 ? tools.map(offered) : [];
  if (!draft || hand.chosenTool) {
    const weapons = new Set(listed.filter(({ targets }) => targets).map(({ weapon }) => weapon));
    const sprays = [...weapons].map((weapon) => ({
      type: /** @type {const} */ ("spray"),
      piece: hand.subject,
      weapon,
    }));
    return [...tools, ...sprays].map(offered);
  }
  const bursting = hand.sight?.weapons.filter(({ burst }) => burst).map(({ id }) => id) ?? [];
  return directActions(hand)
    .filter(({ weapon }) => hand.selected === hand.subject && bursting.includes(weapon))
    .map((shot) => {
      const aim = () => controls.takeUp(shot, { ...shot, at: whereIs(view, shot.target) });
      return made(shot, `Place the burst: ${labelOf(shot)}…`, aim);
    });
}

/** For those that cannot be clicked on the table. @param {Controls} controls */
function pieceButtons(controls) {
  const { hand } = controls;
  const { view, actors, subject } = hand;
  const pieces = view.decision === "deploy" ? [] : actors.map((id) => hand.piece(id));
  const isOrders = view.decision === "orders";
  return pieces
    .filter(
      ({ id, at, detachment }) =>
        !at && (isOrders ? detachment !== hand.piece(subject)?.detachment : id !== subject),
    )
    .map(({ id, unit, aboard, detachment }) => {
      const note = h("span", { class: "play-terms" }, aboard ? `in ${aboard}` : title(unit));
      return button(caption(isOrders ? detachment : id, note), () => controls.choose(id), {
        "data-select": id,
      });
    });
}

/** @param {any} controls */
function defaultButton(controls) {
  const { phase, decision } = controls.hand.view;
  const props = { key: "A", class: "play-order" };
  // The sides place buildings by turns, so the rest of them take a standing order.
  if (decision === "place_building" && controls.session.orders) {
    return button("Place the rest for me", () => automate(controls, decision, true), props);
  }
  const isChore = phase === "setup" && ["deploy", "hide"].includes(decision);
  return button(
    isChore ? "Place the rest for me" : "Decide for me",
    () => decideForMe(controls, isChore),
    props,
  );
}
