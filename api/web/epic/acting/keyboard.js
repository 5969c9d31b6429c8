/** Play without a pointer. A cursor stands in for it, and other keys press the button that shows them. */

import { nextAround } from "../../lib/lists.js";
import { helpSheet, isOnBoard, onKeys, pressButton, STEPS } from "../../play/acting/keys.js";
import { onTable, whereIs } from "../table/measures.js";
import { targetsOf } from "./marks.js";

const LONG_STEP = 5;

const ADVICE = [
  "Click a piece to see its weapons' arcs and ranges, and whom it sees.",
  "Click any point to draft a move or a place. The bar gives its length, or why it is refused. A second click plays it.",
  "The dots are a sample of legal places. The dashed circle is as far as the piece may go.",
  "Shift-click for a waypoint, and right-click for the facing. Both also have buttons.",
  "Click beyond an edge to leave the table.",
  "Click a target for each weapon's odds. A second click fires the best.",
  "Fire a detachment at a time: once the next has begun, the last has finished.",
];

const HELP = [
  ["← ↑ → ↓", "Move the cursor 1 cm; with Shift, 5"],
  ["Enter", "Click at the cursor, or confirm the draft"],
  ["N", "Next piece; with Shift, the one before"],
  ["T", "Next target or dot"],
  ["W, Backspace", "Add a waypoint; take a point back"],
  ["F, Q, R", "Face the next click; turn left; turn right"],
  ["1 … 9", "The numbered button"],
  ["E", "Done"],
];

export function showHelp() {
  helpSheet(ADVICE, HELP);
}

/**
 * @param {import("./controls.js").Controls} controls
 * @param {import("../screen/screen.js").Screen} screen
 * @param {Epic.Mission} mission
 * @param {AbortSignal} signal
 */
export function listenToKeys(controls, screen, { table }, signal) {
  const { hand, board } = controls;

  /** @param {number[]} at */
  function moveCursor(at) {
    hand.cursor = at;
    screen.stage.focus({ preventScroll: true });
    board.bringIntoView(at);
    screen.point(board.placeOf(at));
  }

  /** It may go a step beyond the edge, for a piece to leave by. @param {number[]} step @param {number} length */
  function stepCursor(step, length) {
    const start =
      whereIs(hand.view, hand.selected) ?? hand.samples[0]?.at ?? table.map((side) => side / 2);
    const from = onTable(hand.cursor ?? start, table);
    moveCursor(from.map((each, axis) => Math.round((each + step[axis] * length) * 100) / 100));
  }

  /** @param {number} step */
  function nextTarget(step) {
    const targets = targetsOf(hand).map(({ id }) => whereIs(hand.view, id));
    const all = [...targets, ...hand.samples.map(({ at }) => at)];
    const places = [...new Map(all.map((at) => [`${at}`, at])).values()];
    const index = places.findIndex((at) => `${at}` === `${hand.cursor}`);
    const next = nextAround(places, index, step);
    if (next) moveCursor(next);
  }

  /** @param {boolean} isWaypoint */
  function enter(isWaypoint) {
    if (hand.cursor) controls.pick(board.placeOf(hand.cursor), { isWaypoint });
    else if (hand.draft) controls.take(hand.draft);
  }

  /** Whether the key was used. @param {KeyboardEvent} event */
  function handle({ key, shiftKey, target }) {
    const focus = /** @type {HTMLElement} */ (target);
    const letter = key.toUpperCase();
    if (key in STEPS && !focus.closest(".table-side"))
      stepCursor(STEPS[key], shiftKey ? LONG_STEP : 1);
    else if ((key === "Enter" || key === " ") && isOnBoard(focus, screen.stage)) enter(shiftKey);
    else if (key === "Escape") controls.cancel();
    else if (key === "Backspace") controls.shorten();
    else if (letter === "N" && !controls.isStale) controls.selectNext(shiftKey ? -1 : 1);
    else if (letter === "T") nextTarget(shiftKey ? -1 : 1);
    else return key.length === 1 && pressButton(screen.root, letter);
    return true;
  }

  onKeys(handle, signal);
}
