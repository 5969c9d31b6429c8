/** A button for each level, since a board that is zoomed in shows only one of them. */

import { h } from "../lib/dom.js";
import { levelOf, middleOf, SQUARE } from "./geometry.js";

/**
 * That of the level in the middle of the view is pressed.
 * @param {HTMLElement} viewport The camera's.
 * @param {import("./camera.js").Camera} camera
 * @param {import("./decks.js").Decks} decks
 */
export function levelButtons(viewport, camera, decks) {
  const buttons = decks.frames.map((_, level) => {
    const label = `Show level ${level}`;
    const props = {
      type: "button",
      class: "board-level",
      "aria-label": label,
      title: label,
      "aria-pressed": false,
    };
    return h("button", { ...props, onclick: () => show(level) }, `L${level}`);
  });

  const levelInView = () => camera.viewpoint && levelOf(decks.squareAt(camera.viewpoint.point));

  /** The same place on that level, or from a fitted board the whole of it. @param {number} level */
  function show(level) {
    const frame = decks.frames[level];
    if (camera.viewpoint) {
      const { point, scale } = camera.viewpoint;
      const { x, y } = decks.beside({ ...point, scale, level: levelInView() }, { level });
      camera.lookAt(
        { x: within(x, frame.x, frame.width), y: within(y, frame.y, frame.height) },
        scale,
      );
    } else {
      const across = viewport.clientWidth / (frame.width + SQUARE);
      camera.lookAt(
        middleOf(frame),
        Math.min(across, viewport.clientHeight / (frame.height + SQUARE)),
      );
    }
    press();
  }

  function press() {
    const shown = levelInView();
    for (const [level, button] of buttons.entries()) button.ariaPressed = String(level === shown);
  }

  if (buttons.length) viewport.addEventListener("scroll", press);
  return buttons;
}

/** @type {(wanted: number, start: number, length: number) => number} */
const within = (wanted, start, length) => Math.min(Math.max(wanted, start), start + length);
