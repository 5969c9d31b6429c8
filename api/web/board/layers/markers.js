/** The lasting effects of psychic powers, each of which fills a section. */

import { svg } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { drawing } from "../art.js";
import { keyOf, outline } from "../geometry.js";
import { Keyed } from "../keyed.js";

/** @typedef {import("../scene.js").Marker} Marker */

/** @param {import("../decks.js").Decks} decks */
export function markersLayer(decks) {
  const drawn = new Keyed((/** @type {Marker} */ { power, squares }) => {
    const label = `${words(power)} at ${squares.map(keyOf).join(" ")}`;
    return svg(
      "g",
      { "data-marker": power, role: "img", "aria-label": label },
      squares.map((at) => drawing(`marker-${power}`, decks.onSquare(at))),
      svg("path", { class: `hc-edge hc-edge-${power}`, d: outline(squares.map(decks.flat)) }),
    );
  });
  return {
    element: drawn.element,
    drawn,
    /** @param {import("../scene.js").Scene} scene */
    update: (scene) => drawn.update(scene.markers),
  };
}

/**
 * The power that lies on a square, in words.
 * @param {Api.Square} at
 * @param {import("../scene.js").Scene} scene
 */
export function markerAt(at, { markers }) {
  const here = [...markers.values()].filter(({ squares }) =>
    squares.map(keyOf).includes(keyOf(at)),
  );
  return here.map(({ power }) => words(power));
}
