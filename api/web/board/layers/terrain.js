/** Terrain, and the lower ends of ladders and pitfalls. */

import { svg } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { caption, drawing } from "../art.js";
import { keyOf, levelOf, onLevel, outline } from "../geometry.js";
import { Keyed } from "../keyed.js";

/**
 * @typedef {import("../plan.js").Plan} Plan
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("../scene.js").Feature} Feature
 * @typedef {{feature: Feature, above: Api.Square, below: Api.Square, name: string}} Hole
 * @typedef {{name: string, at: Api.Square, side: number, isOccupied: boolean}} Tag `side` is 1 above and -1 below.
 */

const HOLES = ["ladder", "pitfall"];
const TAG = { within: 31, clearOfAPiece: 52 };

/** @param {Plan} plan */
export function terrainLayer(plan) {
  const shadows = new Keyed((/** @type {Hole} */ hole) => shadow(hole, plan));
  const drawn = new Keyed((/** @type {Feature} */ each) => feature(each, plan));
  return {
    element: svg("g", {}, shadows.element, drawn.element),
    /** @param {Scene} scene */
    update(scene) {
      shadows.update(holesOf(scene, plan).map((hole) => [hole.name, hole]));
      drawn.update(scene.terrain.map((each, index) => [String(index), each]));
    },
  };
}

/** The letter that a hole's two ends share. @param {Plan} plan */
export function tagsLayer(plan) {
  const drawn = new Keyed((/** @type {Tag} */ each) => tag(each, plan));
  return {
    element: svg("g", { "aria-hidden": true }, drawn.element),
    /** @param {Scene} scene */
    update(scene) {
      const occupied = new Set([...scene.pieces.values()].map(({ at }) => at && keyOf(at)));
      const ends = holesOf(scene, plan).flatMap(({ name, above, below }) => [
        { name, at: above, side: 1 },
        { name, at: below, side: -1 },
      ]);
      drawn.update(
        ends.map((end, index) => [
          String(index),
          { ...end, isOccupied: occupied.has(keyOf(end.at)) },
        ]),
      );
    },
  };
}

/**
 * Those that have floor below. The pitfall that a ladder leaves keeps its letter.
 * @param {Scene} scene
 * @param {Plan} plan
 * @returns {Hole[]}
 */
export function holesOf({ terrain }, { letters }) {
  const holes = terrain.filter(({ kind }) => HOLES.includes(kind));
  return [...new Map(holes.map((each) => [keyOf(each.squares[0]), each])).values()]
    .map((feature) => {
      const [above] = feature.squares;
      return { feature, above, below: onLevel(above, levelOf(above) - 1) };
    })
    .filter(({ below }) => letters.has(keyOf(below)))
    .map((hole, index) => ({ ...hole, name: lettersOf(index) }));
}

/**
 * What is on a square, in words.
 * @param {Api.Square} at
 * @param {Scene} scene
 * @param {Plan} plan
 */
export function terrainAt(at, scene, plan) {
  const isHere = (/** @type {Api.Square} */ square) => keyOf(square) === keyOf(at);
  const here = scene.terrain.filter(({ squares }) => squares.some(isHere));
  const overhead = holesOf(scene, plan).filter(({ below }) => isHere(below));
  return [...here.map(named), ...overhead.map(({ feature }) => `${named(feature)} above`)];
}

/** @param {Feature} feature */
function named({ kind, state }) {
  if (kind === "chute" && state === "destroyed") return "open chute";
  return words(state === "intact" ? kind : `${state} ${kind}`);
}

/** @type {(index: number) => string} a to z, then aa. */
const lettersOf = (index) =>
  (index < 26 ? "" : lettersOf(Math.floor(index / 26) - 1)) + (10 + (index % 26)).toString(36);

/** @type {(name: string, state: string, transform: string) => SVGElement} */
const inState = (name, state, transform) =>
  drawing(`${name}-${state}`, transform) ??
  drawing(name, transform) ??
  drawing("terrain", transform);

/** @param {Feature} feature @param {Plan} plan */
function feature(feature, { decks, chutes }) {
  const { kind, state, squares } = feature;
  const label = `${named(feature)} at ${squares.map(keyOf).join(" ")}`;
  const facingAt = (/** @type {Api.Square} */ at) =>
    kind === "chute" ? chutes.get(keyOf(at)) : null;
  return svg(
    "g",
    { "data-terrain": kind, "data-state": state, role: "img", "aria-label": label },
    squares.map((at) => inState(`terrain-${kind}`, state, decks.onSquare(at, facingAt(at)))),
    svg("path", { class: `hc-edge hc-edge-${kind}`, d: outline(squares.map(decks.flat)) }),
  );
}

/** @param {Hole} hole @param {Plan} plan */
function shadow({ feature, below }, { decks }) {
  return svg(
    "g",
    { role: "img", "aria-label": `${named(feature)} above ${keyOf(below)}` },
    inState(`below-${feature.kind}`, feature.state, decks.onSquare(below)),
  );
}

/** @param {Tag} tag @param {Plan} plan */
function tag({ name, at, side, isOccupied }, { decks }) {
  const out = side * (isOccupied ? TAG.clearOfAPiece : TAG.within);
  return svg(
    "g",
    { transform: `${decks.onSquare(at)} translate(${out} ${out})` },
    drawing(side > 0 ? "way-down" : "way-up"),
    caption(name, "hc-way", 0, 8 - 3 * side, 1.4),
  );
}
