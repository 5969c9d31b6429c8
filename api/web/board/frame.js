/** What any picture is shown in: a viewport with its camera and buttons, and the running animations. */

import { h } from "../lib/dom.js";
import { Camera } from "./camera.js";
import { steer } from "./gestures.js";
import { Stage } from "./stage.js";

/** @typedef {import("./geometry.js").Point} Point */

const PAN_MILLISECONDS = 200;

export class Frame {
  #life = new AbortController();
  /** @type {Set<Stage>} */
  #stages = new Set();
  #resizes;
  #element;

  /**
   * @param {HTMLElement} container
   * @param {SVGElement} picture
   * @param {import("./geometry.js").Box} bounds
   * @param {{still?: boolean, keepsClear?: boolean, onResize: () => void}} options `keepsClear` is of
   *   the buttons, when it is fitted.
   */
  constructor(container, picture, bounds, { still = false, keepsClear = true, onResize }) {
    this.viewport = h("div", { class: "board-viewport" }, picture);
    this.buttons = still ? undefined : h("div", { class: "board-buttons" });
    this.camera = new Camera(this.viewport, picture, bounds, keepsClear ? this.buttons : undefined);
    const props = { class: still ? "board still" : "board" };
    this.#element = container.appendChild(h("div", props, this.viewport, this.buttons));
    if (!still) steer(this.viewport, this.buttons, this.camera, this.signal);
    this.#resizes = new ResizeObserver(onResize);
    this.#resizes.observe(this.viewport);
  }

  /** Aborts when it is destroyed. */
  get signal() {
    return this.#life.signal;
  }

  /** Takes the viewport's new size. @param {Point} [kept] Stays in view, if it was. */
  resize(kept) {
    const wasSeen = kept && !this.camera.panTo([kept]);
    this.camera.resize();
    if (wasSeen) this.showOneOf([kept]);
  }

  /** @param {Point[]} points */
  showOneOf(points) {
    const pans = points.map((point) => this.camera.panTo([point]));
    if (!pans.length || pans.includes(null)) return;
    const length = (/** @type {Point} */ { x, y }) => Math.hypot(x, y);
    const [shortest] = pans.sort((one, other) => length(one) - length(other));
    this.camera.pan(shortest, isInstant() ? 0 : PAN_MILLISECONDS);
  }

  /**
   * Turns to the places, and resolves when the effects have been played.
   * @param {Point[]} places
   * @param {SVGElement} layer
   * @param {number} speed
   * @param {(stage: Stage) => void} perform
   */
  async play(places, layer, speed, perform) {
    const pan = this.camera.panTo(places);
    const instant = isInstant() || !Number.isFinite(speed);
    if (pan) this.camera.pan(pan, instant ? 0 : PAN_MILLISECONDS / speed);
    if (instant) return;
    const stage = new Stage(layer, speed, pan ? PAN_MILLISECONDS : 0);
    this.#stages.add(stage);
    perform(stage);
    await stage.finished();
    this.#stages.delete(stage);
  }

  skip = () => {
    for (const stage of this.#stages) stage.end();
    this.#stages.clear();
  };

  destroy = () => {
    this.skip();
    this.#life.abort();
    this.#resizes.disconnect();
    this.camera.stop();
    this.#element.remove();
  };
}

/** A hidden page draws no frames, so nothing waits for them there. */
function isInstant() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
