/** The passing shapes that the effects are made of. Their colours are in effects.css. */

import { svg } from "../lib/dom.js";
import { caption, drawing } from "./art.js";
import { distance } from "./geometry.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {"hit" | "miss" | "fire" | "psi" | "blip"} Tone
 */

const STAR = "M4-48L12-20 36-30 24-6 47 8 20 14 26 40 3 24-14 46-16 18-44 20-24-2-40-26-12-20z";
const KINK = { pitch: 45, depth: 13 };
const CLAWS = "M-38 22L14-40M-26 34l52-62M-12 44l50-60";

/** @type {(...scales: number[]) => string[]} */
const scales = (...sizes) => sizes.map((size) => `scale(${size})`);

/**
 * A word that rises from a place.
 * @param {Stage} stage
 * @param {Point} place
 * @param {string} word
 * @param {Tone} tone
 */
export function shout(stage, place, word, tone, delay = 0) {
  const frames = { opacity: [1, 1, 1, 0], transform: ["translateY(-30px)", "translateY(-62px)"] };
  const text = caption(word, `effect-word effect-${tone}`, 0, 0);
  stage.flash(text, place, frames, 300 - delay, { delay });
}

/**
 * @param {Stage} stage
 * @param {Point} place
 * @param {Tone} tone
 */
export function burst(stage, place, tone, { size = 1, delay = 0 } = {}) {
  const star = svg("path", { class: `effect-burst effect-${tone}`, d: STAR });
  const frames = { opacity: [1, 1, 0], transform: scales(size * 0.3, size) };
  stage.flash(star, place, frames, 200, { delay });
}

/**
 * @param {Stage} stage
 * @param {Point} place
 * @param {Tone} tone
 */
export function ripple(stage, place, tone, size = 1.6, duration = 220) {
  const ring = svg("circle", { class: `effect-line effect-${tone}`, r: 45 });
  stage.flash(ring, place, { opacity: [1, 0.8, 0], transform: scales(0.4, size) }, duration);
}

/**
 * @param {Stage} stage
 * @param {Point} place
 */
export function slash(stage, place, delay = 0) {
  const cuts = svg("path", { class: "effect-line effect-hit", d: CLAWS });
  stage.flash(cuts, place, { opacity: [1, 1, 0], transform: scales(0.6, 1.1) }, 180, { delay });
}

/**
 * A round that flies, with a flash at the muzzle.
 * @param {Stage} stage
 * @param {Point} from
 * @param {Point} to
 * @param {Tone} tone
 */
export function tracer(stage, from, to, tone) {
  const length = distance(from, to) || 1;
  const [x, y] = [to.x - from.x, to.y - from.y];
  const muzzle = { x: from.x + (x * 45) / length, y: from.y + (y * 45) / length };
  const d = `M0 0L${to.x - muzzle.x} ${to.y - muzzle.y}`;
  const line = svg("path", { class: `effect-line effect-tracer effect-${tone}`, d });
  stage.flash(line, muzzle, { opacity: [1, 1, 0], strokeDashoffset: ["0", "-260"] }, 200);
  burst(stage, muzzle, "fire", { size: 0.55 });
}

/**
 * @param {Stage} stage
 * @param {Point} from
 * @param {Point} to
 */
export function jet(stage, from, to) {
  const flight = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(1.2)`;
  const frames = { opacity: [1, 1, 0.6], transform: ["translate(0, 0) scale(0.3)", flight] };
  for (const delay of [0, 25, 50, 75, 100]) {
    stage.flash(svg("g", {}, drawing("flame")), from, frames, 180, { delay });
  }
}

/**
 * @param {Stage} stage
 * @param {Point} from
 * @param {Point} to
 */
export function lightning(stage, from, to) {
  const length = distance(from, to) || 1;
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const kinks = Array.from({ length: Math.floor(length / KINK.pitch) }, (_, index) => {
    const [along, aside] = [(index + 0.5) * KINK.pitch, index % 2 ? KINK.depth : -KINK.depth];
    return `L${along * x - aside * y} ${along * y + aside * x}`;
  });
  const d = `M0 0${kinks.join("")}L${length * x} ${length * y}`;
  const line = svg("path", { class: "effect-line effect-psi", d });
  stage.flash(line, from, { opacity: [1, 0.4, 1, 0] }, 260);
}
