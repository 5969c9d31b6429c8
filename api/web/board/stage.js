/** Runs the animations of one event, which can all be ended at once. */

import { svg } from "../lib/dom.js";
import { onSpot } from "./geometry.js";

/** @typedef {{delay?: number, easing?: string}} Timing */

export class Stage {
  /** @type {Animation[]} */
  #running = [];
  #element;
  #speed;
  #delay;

  /**
   * @param {SVGElement} layer
   * @param {number} speed 1 is normal.
   * @param {number} delay Before anything begins, while the camera gets there.
   */
  constructor(layer, speed, delay) {
    this.#element = layer.appendChild(svg("g"));
    this.#speed = speed;
    this.#delay = delay;
  }

  /**
   * Animates a part of the picture, which is as it was drawn once this is over.
   * @param {Element | null | undefined} element
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} duration In milliseconds, at normal speed.
   * @param {Timing & {fill?: FillMode}} [timing]
   */
  play(element, frames, duration, { delay = 0, easing = "ease-out", fill = "backwards" } = {}) {
    if (!element) return;
    const timing = { duration: duration / this.#speed, delay: (this.#delay + delay) / this.#speed };
    this.#running.push(element.animate(frames, { ...timing, easing, fill }));
  }

  /**
   * Shows something at a place for as long as its animation lasts.
   * @param {SVGElement} element
   * @param {import("./geometry.js").Point} place
   * @param {PropertyIndexedKeyframes} frames They must give its `opacity`.
   * @param {number} duration
   * @param {Timing} [timing]
   */
  flash(element, place, frames, duration, timing) {
    const moving = svg("g", { opacity: 0 }, element);
    this.#element.append(svg("g", { transform: onSpot(place) }, moving));
    this.play(moving, frames, duration, { easing: "linear", ...timing, fill: "none" });
  }

  /**
   * Keeps what has left the picture there until its animation takes it away.
   * @param {SVGElement | undefined} element
   * @param {PropertyIndexedKeyframes} frames
   * @param {number} duration
   */
  dismiss(element, frames, duration) {
    if (!element) return;
    const likeness = svg("g", { transform: element.getAttribute("transform") });
    likeness.append(...element.cloneNode(true).childNodes);
    this.#element.append(likeness);
    this.play(likeness, frames, duration, { easing: "ease-in", fill: "forwards" });
  }

  async finished() {
    await Promise.allSettled(this.#running.map(({ finished }) => finished));
    this.#element.remove();
  }

  end() {
    for (const animation of this.#running) animation.finish();
    this.#element.remove();
  }
}
