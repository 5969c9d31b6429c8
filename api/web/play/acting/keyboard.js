/** Play without a pointer. A cursor stands in for it, and other keys press the button that shows them. */

import { levelOf, onLevel } from "../../board/geometry.js";
import { nextAround } from "../../lib/lists.js";
import { helpSheet, isOnBoard, onKeys, pressButton, STEPS } from "./keys.js";
import { distinctPlaces } from "./marks.js";
import { isSamePlace } from "./offers.js";

const HELP = [
  ["← ↑ → ↓", "Move the cursor, or move in a menu"],
  ["Enter", "Click the cursor's square"],
  ["Shift Enter", "List all that can be done there, with each facing"],
  ["N", "Next piece; with Shift, the one before"],
  ["T", "Next target or marked square"],
  ["L", "Move the cursor up a level; with Shift, down"],
  ["1 … 9", "The numbered button"],
  ["C", "Pay with command points"],
  ["E", "End the turn"],
];

const ADVICE = [
  "Click a piece to see what it sees, where it can go and what it can hit.",
  "Click a numbered square to walk there. The number is the cost.",
  "To choose the facing too, right-click the square, or press Walk first.",
  "Click a target or a door for a menu. A second click takes its first entry.",
  "To cast a psychic card, click it, and then a marked square.",
  "AP are a piece's action points, and CP are command points.",
];

export function showHelp() {
  helpSheet(ADVICE, HELP);
}

/**
 * @param {import("./controls.js").Controls} controls
 * @param {{root: HTMLElement, stage: HTMLElement, point: (place: import("./offers.js").Place) => void}} screen
 * @param {Api.Mission} mission
 * @param {AbortSignal} signal
 */
export function listenToKeys(controls, { root, stage, point }, mission, signal) {
  const { hand, board } = controls;
  const levels = [mission.board, ...(mission.levels ?? [])].map((each) => each.split("\n"));
  const last = [
    Math.max(...levels.flat().map((row) => row.length)) - 1,
    Math.max(...levels.map((rows) => rows.length)) - 1,
    levels.length - 1,
  ];

  /** @param {Api.Square} at */
  function moveCursor(at) {
    hand.cursor = at.map((each, axis) => Math.max(0, Math.min(each, last[axis])));
    stage.focus({ preventScroll: true });
    board.bringIntoView(hand.cursor);
    point(hand.placeAt(hand.cursor));
  }

  /** @param {number[]} step Across, down, and through the levels. */
  function stepCursor([dx, dy, up = 0]) {
    const standing = hand.view.pieces.find(({ at }) => at)?.at ?? [0, 0];
    const from = hand.cursor ?? hand.piece(hand.selected)?.at;
    if (!from) return moveCursor(hand.aimed[0]?.place.at ?? standing);
    const level = (levelOf(from) + up + levels.length) % levels.length;
    moveCursor(onLevel([from[0] + dx, from[1] + dy], level));
  }

  /** @param {number} step */
  function nextTarget(step) {
    const attacks = hand.aim || !hand.isFreeChoice ? [] : hand.aimed.filter(({ kill }) => kill);
    const places = distinctPlaces(attacks.length ? attacks : hand.aimed).filter(({ at }) => at);
    const index = places.findIndex((place) => isSamePlace(place, { at: hand.cursor }));
    const next = nextAround(places, index, step);
    if (next) moveCursor(next.at);
  }

  /** @param {string} key */
  function press(key) {
    const within = hand.menu && /\d/.test(key) ? root.querySelector(".play-menu") : root;
    return pressButton(within, key);
  }

  /** Whether the key was used. @param {KeyboardEvent} event */
  function handle({ key, shiftKey, target }) {
    const focus = /** @type {HTMLElement} */ (target);
    const letter = key.length === 1 ? key.toUpperCase() : key;
    if (key in STEPS && !hand.menu && !focus.closest(".table-side")) stepCursor(STEPS[key]);
    else if ((key === "Enter" || key === " ") && isOnBoard(focus, stage) && hand.cursor) {
      controls.pick(hand.placeAt(hand.cursor), { wantsMenu: shiftKey });
    } else if (key === "Escape") controls.cancel();
    else if (letter === "N" && !controls.isStale) controls.selectNext(shiftKey ? -1 : 1);
    else if (letter === "T" && !hand.menu) nextTarget(shiftKey ? -1 : 1);
    else if (letter === "L" && !hand.menu) stepCursor([0, 0, shiftKey ? -1 : 1]);
    else return key.length === 1 && press(letter);
    return true;
  }

  onKeys(handle, signal);
}
