/** Pans and zooms by wheel, drag, pinch, buttons and keys. */

import { h } from "../lib/dom.js";
import { distance, meanOf } from "./geometry.js";

/**
 * @typedef {import("./camera.js").Camera} Camera
 * @typedef {import("./geometry.js").Point} Point
 */

/** A press that moves fewer pixels than this is a click. */
const WOBBLE = { mouse: 5, touch: 10 };
const FLING = { milliseconds: 450, reach: 150, within: 60 };
const ZOOM_STEP = 1.4;

/** @type {{key: string, sign: string, label: string, act: (camera: Camera) => void}[]} */
const CONTROLS = [
  { key: "+", sign: "+", label: "Zoom in", act: (camera) => camera.zoom(ZOOM_STEP) },
  { key: "-", sign: "−", label: "Zoom out", act: (camera) => camera.zoom(1 / ZOOM_STEP) },
  { key: "0", sign: "Fit", label: "Fit the whole board", act: (camera) => camera.fit() },
];

/**
 * @param {HTMLElement} viewport The camera's.
 * @param {HTMLElement} buttons An empty element for them.
 * @param {Camera} camera
 * @param {AbortSignal} signal
 */
export function steer(viewport, buttons, camera, signal) {
  for (const { key, sign, label, act } of CONTROLS) {
    const props = { type: "button", "aria-label": label, title: `${label} (${key})` };
    buttons.append(h("button", { ...props, onclick: () => act(camera) }, sign));
  }
  document.addEventListener("keydown", (event) => pressKey(event, camera), { signal });
  viewport.addEventListener("wheel", (event) => turnWheel(event, camera), { passive: false });
  followPointers(viewport, camera, signal);
}

/**
 * @param {KeyboardEvent} event
 * @param {Camera} camera
 */
function pressKey(event, camera) {
  const target = /** @type {Element} */ (event.target);
  const isTyping = target.closest?.("input:not([type=range]), textarea, select, dialog");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  CONTROLS.find(({ key }) => key === event.key.replace("=", "+"))?.act(camera);
}

/**
 * @param {WheelEvent} event
 * @param {Camera} camera
 */
function turnWheel(event, camera) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  const rate = event.ctrlKey ? 0.01 : 0.002; // a touchpad's pinch comes as small turns with Ctrl
  camera.zoom(Math.exp(Math.max(-0.4, Math.min(0.4, -pixels * rate))), event);
}

/**
 * @param {HTMLElement} viewport
 * @param {Camera} camera
 * @param {AbortSignal} signal
 */
function followPointers(viewport, camera, signal) {
  /** @type {Map<number, Point>} Where each pressed pointer last moved the board. */
  const pressed = new Map();
  let isDrag = false;
  let speed = { x: 0, y: 0, time: 0 };

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button > 1) return;
    if (event.isPrimary) pressed.clear();
    pressed.set(event.pointerId, { x: event.x, y: event.y });
    isDrag = pressed.size > 1;
    speed = { x: 0, y: 0, time: event.timeStamp };
    camera.stop();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const last = pressed.get(event.pointerId);
    if (!last) return;
    isDrag ||=
      distance(last, event) > (event.pointerType === "mouse" ? WOBBLE.mouse : WOBBLE.touch);
    if (!isDrag) return;
    viewport.classList.add("dragged");
    camera.isHeld = true;
    const before = [...pressed.values()];
    pressed.set(event.pointerId, { x: event.x, y: event.y });
    const after = [...pressed.values()];
    const [from, to] = [meanOf(before), meanOf(after)];
    const shift = { x: from.x - to.x, y: from.y - to.y };
    camera.pan(shift);
    if (after.length > 1) {
      camera.zoom(distance(after[0], after[1]) / (distance(before[0], before[1]) || 1), to);
    } else {
      const elapsed = Math.max(8, event.timeStamp - speed.time);
      speed = { x: shift.x / elapsed, y: shift.y / elapsed, time: event.timeStamp };
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pressed.delete(event.pointerId) || pressed.size) return;
    viewport.classList.remove("dragged");
    camera.isHeld = false;
    const isFling = event.pointerType !== "mouse" && event.timeStamp - speed.time < FLING.within;
    if (isDrag && isFling) {
      camera.pan({ x: speed.x * FLING.reach, y: speed.y * FLING.reach }, FLING.milliseconds);
    }
  }

  /** @param {MouseEvent} event */
  function swallowDrag(event) {
    if (isDrag && event.detail) event.stopImmediatePropagation();
  }

  viewport.addEventListener("pointerdown", press);
  viewport.addEventListener("click", swallowDrag, { capture: true });
  // On the document, so that a drag goes on outside the board.
  document.addEventListener("pointermove", move, { signal });
  document.addEventListener("pointerup", release, { signal });
  document.addEventListener("pointercancel", release, { signal });
}
