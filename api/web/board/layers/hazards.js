/** Smoke, fire, its stacks of markers, and barriers. */

import { svg } from "../../lib/dom.js";
import { caption, drawing } from "../art.js";
import { squareOf } from "../geometry.js";
import { Keyed } from "../keyed.js";

/**
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("../decks.js").Decks} Decks
 * @typedef {{key: string, markers: number}} Stack
 */

/**
 * @param {string} name Of its drawing.
 * @param {(scene: Scene) => Set<string>} squaresOf
 * @param {Decks} decks
 */
export function hazardLayer(name, squaresOf, decks) {
  const drawn = new Keyed((/** @type {string} */ key) => {
    const label = { role: "img", "aria-label": `${name} at ${key}` };
    const props = { [`data-${name}`]: key, transform: decks.onSquare(squareOf(key)), ...label };
    return svg("g", props, drawing(name));
  });
  return {
    element: drawn.element,
    drawn,
    /** @param {Scene} scene */
    update: (scene) => drawn.update([...squaresOf(scene)].map((key) => [key, key])),
  };
}

/** @param {Decks} decks */
export function stacksLayer(decks) {
  const drawn = new Keyed((/** @type {Stack} */ each) => stack(each, decks));
  return {
    element: drawn.element,
    /** @param {Scene} scene */
    update({ stacks, flames }) {
      // One marker on a burning square is told by the fire itself.
      const telling = [...stacks].filter(([key, markers]) => markers > 1 || !flames.has(key));
      drawn.update(telling.map(([key, markers]) => [key, { key, markers }]));
    },
  };
}

/** @param {Stack} stack @param {Decks} decks */
function stack({ key, markers }, decks) {
  return svg(
    "g",
    { "data-stack": key, transform: decks.onSquare(squareOf(key)) },
    drawing("stack", "translate(30 24)"),
    caption(markers, "hc-markers", 30, 38, 1.6),
  );
}
