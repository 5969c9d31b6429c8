/** The deck, its walls, and the seams between its sections. */

import { svg } from "../../lib/dom.js";
import { ahead, cover, edges, keyOf, outline } from "../geometry.js";

/** @param {import("../plan.js").Plan} plan */
export function hullLayer({ floor, letters }) {
  const walls = outline(floor);
  const seams = ["east", "south"].map((side) => {
    const lastOfSection = floor.filter((at) => {
      const beyond = letters.get(keyOf(ahead(at, side)));
      return beyond && beyond !== letters.get(keyOf(at));
    });
    return edges(lastOfSection, side);
  });
  const paths = {
    "hc-hull": walls,
    "hc-walls": walls,
    "hc-floor": cover(floor),
    "hc-wall-shadow": walls,
    "hc-seam-gap": seams.join(""),
    "hc-seams": seams.join(""),
  };
  const drawn = Object.entries(paths).map(([style, d]) => svg("path", { class: style, d }));
  return { element: svg("g", {}, drawn) };
}
