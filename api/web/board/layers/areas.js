/** The named areas: goals always, deployment zones until play begins, the rest on a bare mission. */

import { svg } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { caption } from "../art.js";
import { cover, outline } from "../geometry.js";
import { Keyed } from "../keyed.js";

/** @param {import("../plan.js").Plan} plan */
export function areasLayer({ areas, decks }) {
  const drawn = new Keyed((/** @type {number} */ index) => area(areas[index], decks));
  return {
    element: drawn.element,
    /** @param {import("../scene.js").Scene} scene */
    update({ isSetUp, isBare }) {
      const isShown = { goal: true, zone: isSetUp, unused: isBare };
      drawn.update(areas.flatMap(({ name, use }, index) => (isShown[use] ? [[name, index]] : [])));
    },
  };
}

/**
 * @param {import("../plan.js").Area} area
 * @param {import("../decks.js").Decks} decks
 */
function area({ name, squares, use, signs }, { flat }) {
  const style = use === "goal" ? "hc-goal" : "hc-zone";
  return svg(
    "g",
    { "data-area": name },
    svg("path", { class: style, d: cover(squares.map(flat)) }),
    svg("path", { class: `${style}-edge`, d: outline(squares.map(flat)) }),
    signs.map(({ x, y }) => caption(words(name), `${style}-name`, x, y + 12)),
  );
}
