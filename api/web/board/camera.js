/**
 * What part of the picture is seen. It zooms by sizing the picture and pans by scrolling its
 * viewport, so a pan repaints little, and a screen reader can bring a piece into view by itself.
 */

import { middleOf, SQUARE } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {{point: Point, scale: number}} Viewpoint
 */

/** The sizes of a square, in pixels. */
const LARGEST_FITTED = 84;
const LARGEST = 150;
/** How far past its edge a zoomed board can be pulled, to get a corner from under the buttons. */
const SLACK = 56;
/** A fitted board leaves this much new height unused, since a bar may soon take it back. */
const JITTER = 120;

export class Camera {
  /** Pixels to each of the drawing's units. */
  scale = 1;
  isFitted = true;
  /** While the user drags it, it follows nothing else. */
  isHeld = false;
  #viewport;
  #picture;
  #bounds;
  #corner;
  #size = { x: 0, y: 0 };
  #padding = { x: 0, y: 0 };
  #frame = 0;

  /**
   * @param {HTMLElement} viewport
   * @param {SVGElement} picture
   * @param {import("./geometry.js").Box} bounds
   * @param {HTMLElement} [corner] What a fitted board keeps clear of.
   */
  constructor(viewport, picture, bounds, corner) {
    this.#viewport = viewport;
    this.#picture = picture;
    this.#bounds = bounds;
    this.#corner = corner;
  }

  get hasRoom() {
    return this.#size.x > 0 && this.#size.y > 0;
  }

  get fittedScale() {
    const within = (/** @type {number} */ across, /** @type {number} */ down) =>
      Math.min(
        (this.#size.x - 2 * across) / this.#bounds.width,
        (this.#size.y - 2 * down) / this.#bounds.height,
      );
    const { offsetWidth = 0, offsetHeight = 0 } = this.#corner ?? {};
    const clear = Math.max(within(offsetWidth, 0), within(0, offsetHeight), within(0, 0) / 2);
    return Math.min(clear, LARGEST_FITTED / SQUARE);
  }

  /** @returns {Viewpoint | null} Null while the whole board is fitted. */
  get viewpoint() {
    return this.isFitted ? null : { point: this.#pointIn(this.#middle), scale: this.scale };
  }

  /** Takes the viewport's new size. */
  resize() {
    const size = { x: this.#viewport.clientWidth, y: this.#viewport.clientHeight };
    // A bar that grows below the board must not move the squares from under a finger.
    const keepsTop = size.x === this.#size.x;
    const growth = size.y - this.#size.y;
    if (keepsTop && this.isFitted && this.hasRoom && growth >= 0 && growth < JITTER) return;
    const anchor = () => (keepsTop ? { x: 0, y: 0 } : this.#middle);
    const point = this.#pointIn(anchor());
    this.#size = size;
    if (this.isFitted) this.fit();
    else this.#hold(point, anchor(), this.scale);
  }

  fit() {
    this.lookAt(middleOf(this.#bounds), 0);
  }

  /**
   * @param {Point} point
   * @param {number} scale
   */
  lookAt(point, scale) {
    this.stop();
    this.#hold(point, this.#middle, scale);
  }

  /**
   * @param {number} factor
   * @param {Point} [client] The place on the screen that stays still.
   */
  zoom(factor, client) {
    this.stop();
    const pixel = client ? this.#fromClient(client) : this.#middle;
    this.#hold(this.#pointIn(pixel), pixel, this.scale * factor);
  }

  /**
   * @param {Point} pixels
   * @param {number} [duration] In milliseconds.
   */
  pan({ x, y }, duration = 0) {
    this.stop();
    const { scrollLeft, scrollTop } = this.#viewport;
    const start = performance.now();
    const step = () => {
      const part = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
      const eased = 1 - (1 - part) ** 3;
      this.#viewport.scrollTo(scrollLeft + x * eased, scrollTop + y * eased);
      if (part < 1) this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  /**
   * The pan that brings the points well into view, or null if they can be seen already.
   * @param {Point[]} points Of those that do not fit together, the first counts.
   */
  panTo(points) {
    if (this.isFitted || this.isHeld || !points.length) return null;
    const pixels = points.map((point) => this.#pixelOf(point));
    const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const size = this.#size[axis];
      const margin = Math.min(size / 4, this.scale * SQUARE);
      const places = pixels.map((pixel) => pixel[axis]);
      const [low, high] = [Math.min(...places), Math.max(...places)];
      const [from, to] = high - low > size - 2 * margin ? [places[0], places[0]] : [low, high];
      return from >= margin && to <= size - margin ? 0 : (from + to - size) / 2;
    });
    return x || y ? { x, y } : null;
  }

  /** @param {Point} client */
  pointAt(client) {
    return this.#pointIn(this.#fromClient(client));
  }

  /** @param {Point} point */
  clientOf(point) {
    const [{ x, y }, { left, top }] = [
      this.#pixelOf(point),
      this.#viewport.getBoundingClientRect(),
    ];
    return { x: left + x, y: top + y };
  }

  get #middle() {
    return { x: this.#size.x / 2, y: this.#size.y / 2 };
  }

  /**
   * Draws the picture at a scale, with one of its points at a pixel of the viewport.
   * @param {Point} point
   * @param {Point} pixel
   * @param {number} scale
   */
  #hold(point, pixel, scale) {
    if (!this.hasRoom) return;
    const least = this.fittedScale;
    this.scale = Math.min(Math.max(scale, least), LARGEST / SQUARE);
    this.isFitted = this.scale <= least * 1.001;
    const [width, height] = [this.#bounds.width * this.scale, this.#bounds.height * this.scale];
    const pad = (/** @type {number} */ spare) => Math.max(spare / 2, this.isFitted ? 0 : SLACK);
    this.#padding = { x: pad(this.#size.x - width), y: pad(this.#size.y - height) };
    const padding = `${this.#padding.y}px ${this.#padding.x}px`;
    Object.assign(this.#picture.style, { width: `${width}px`, height: `${height}px`, padding });
    const now = this.#pixelOf(point);
    this.#viewport.scrollBy(now.x - pixel.x, now.y - pixel.y);
  }

  /** @param {Point} client */
  #fromClient({ x, y }) {
    const { left, top } = this.#viewport.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  /** @param {Point} point */
  #pixelOf({ x, y }) {
    return {
      x: (x - this.#bounds.x) * this.scale + this.#padding.x - this.#viewport.scrollLeft,
      y: (y - this.#bounds.y) * this.scale + this.#padding.y - this.#viewport.scrollTop,
    };
  }

  /** @param {Point} pixel */
  #pointIn({ x, y }) {
    const origin = this.#pixelOf({ x: 0, y: 0 });
    return { x: (x - origin.x) / this.scale, y: (y - origin.y) / this.scale };
  }
}
