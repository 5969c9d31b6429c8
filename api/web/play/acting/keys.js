/** What the keyboard does in every game. */

import { dialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";

/** @type {Record<string, number[]>} */
export const STEPS = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

const COMMON_KEYS = [
  ["P", "Pass"],
  ["A", "Have it decided for you"],
  ["U", "Undo one step"],
  ["H", "A hint; again to play it"],
  ["S", "Skip the animation"],
  ["Esc", "Cancel"],
  ["+ − 0", "Zoom"],
  ["?", "This sheet"],
];

/** @param {string[]} advice @param {string[][]} keys Each with its purpose. */
export function helpSheet(advice, keys) {
  const points = advice.map((each) => h("li", {}, each));
  const rows = [...keys, ...COMMON_KEYS].map(([key, purpose]) => [
    h("dt", {}, key),
    h("dd", {}, purpose),
  ]);
  dialog(
    "How to play",
    h(
      "div",
      { class: "stack play-help", tabindex: 0 },
      h("p", {}, "The bar under the board always says whose decision it is, and what to click."),
      h("ul", {}, points),
      h("dl", {}, rows),
    ),
  );
}

/** Whether there is a button that shows this key. @param {Element} within @param {string} key */
export function pressButton(within, key) {
  const buttons = within.querySelectorAll(`button[aria-keyshortcuts="${CSS.escape(key)}"]`);
  const button = [...buttons].at(-1); // "Play the hint" takes the key from "Hint"
  if (button instanceof HTMLElement && !button.closest("[inert], [hidden]")) button.click();
  return !!button;
}

/** @param {HTMLElement} focus @param {HTMLElement} stage */
export function isOnBoard(focus, stage) {
  return focus === document.body || (stage.contains(focus) && !focus.closest("button"));
}

/** @param {(event: KeyboardEvent) => boolean} handle Says whether it used the key. @param {AbortSignal} signal */
export function onKeys(handle, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const focus = /** @type {HTMLElement} */ (event.target);
    const isTyping = focus.matches("select, textarea, input:not([type=checkbox], [type=radio])");
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const isHeld = event.repeat && !(event.key in STEPS);
    if (isTyping || isChord || isHeld || document.querySelector("dialog[open]")) return;
    if (!event.defaultPrevented && handle(event)) event.preventDefault();
  }

  document.addEventListener("keydown", onKey, { signal });
}
