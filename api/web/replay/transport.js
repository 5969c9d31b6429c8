/** The buttons that move through a replay, and their keys. */

import { h, svg } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {import("./player.js").Player} Player */

const SPEEDS = [0.5, 1, 2, 4, 8];
const SPEED_KEY = "replay-speed";
const ICONS = {
  start: "M2 3h2v10H2zM14 3v10L5 8z",
  turnBack: "M8 3v10L1 8zM15 3v10L8 8z",
  back: "M9.5 2.5 11 4 7 8l4 4-1.5 1.5L4 8z",
  play: "M4 2v12l10-6z",
  pause: "M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z",
  on: "M6.5 2.5 5 4l4 4-4 4 1.5 1.5L12 8z",
  turnOn: "M8 3v10l7-5zM1 3v10l7-5z",
  end: "M12 3h2v10h-2zM2 3v10l9-5z",
};

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function transport(player, signal) {
  const backwards = [
    button("First moment", "Home", ICONS.start, () => player.goTo(0)),
    button("Previous turn", "Shift+ArrowLeft", ICONS.turnBack, () => player.turnBack()),
    button("Step back", "ArrowLeft", ICONS.back, () => player.back()),
  ];
  const play = button("Play", "Space", ICONS.play, () => player.toggle());
  const forwards = [
    button("Step on", "ArrowRight", ICONS.on, () => player.on()),
    button("Next turn", "Shift+ArrowRight", ICONS.turnOn, () => player.turnOn()),
    button("Last moment", "End", ICONS.end, () => player.goTo(player.last)),
  ];
  play.classList.add("primary");
  player.addEventListener("change", () => {
    play.setAttribute("aria-label", player.isPlaying ? "Pause" : "Play");
    play.querySelector("path").setAttribute("d", player.isPlaying ? ICONS.pause : ICONS.play);
    // A button that was truly disabled would drop the keyboard's focus.
    for (const each of backwards) each.ariaDisabled = String(player.place === 0);
    for (const each of forwards) each.ariaDisabled = String(player.place === player.last);
  });
  const buttons = [...backwards, play, ...forwards];
  addEventListener("keydown", (event) => press(buttons, event), { signal });
  return h("div", { class: "replay-transport", role: "group", "aria-label": "Playback" }, buttons);
}

/** @param {Player} player */
export function speedChoice(player) {
  const kept = recall(SPEED_KEY);
  player.speed = SPEEDS.includes(kept) ? kept : 1;
  const choice = h(
    "select",
    { "aria-label": "Speed", title: "Speed" },
    SPEEDS.map((value) => h("option", { value, selected: value === player.speed }, `${value}×`)),
  );
  choice.addEventListener("change", () => {
    player.speed = Number(choice.value);
    remember(SPEED_KEY, player.speed);
  });
  return choice;
}

/**
 * @param {string} label
 * @param {string} keys
 * @param {string} outline
 * @param {() => void} onclick
 */
function button(label, keys, outline, onclick) {
  const hint = `${label} (${keys.replace("Arrow", "")})`;
  return h(
    "button",
    { "aria-label": label, "aria-keyshortcuts": keys, title: hint, onclick },
    svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: outline })),
  );
}

/**
 * @param {HTMLButtonElement[]} buttons
 * @param {KeyboardEvent} event
 */
function press(buttons, event) {
  const keys = (event.shiftKey ? "Shift+" : "") + (event.key === " " ? "Space" : event.key);
  const pressable = ", summary, button:not(.replay-transport *)";
  const owners = `select, dialog, .log-scroller${keys === "Space" ? pressable : ""}`;
  const isOwned = event.target instanceof Element && event.target.closest(owners);
  if (isOwned || event.ctrlKey || event.altKey || event.metaKey) return;
  const pressed = buttons.find((each) => each.getAttribute("aria-keyshortcuts") === keys);
  if (!pressed) return;
  event.preventDefault();
  pressed.click();
}
