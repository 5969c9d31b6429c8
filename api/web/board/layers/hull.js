/** The decks, their walls, and the seams between their sections. */

import { svg } from "../../lib/dom.js";
import { caption } from "../art.js";
import { ahead, cover, edges, keyOf, outline } from "../geometry.js";

const LEVEL_MARGIN = 38;
const LEVEL_NAME_WIDTH = 300;

/** @param {import("../plan.js").Plan} plan */
export function hullLayer({ floor, letters, decks }) {
  const walls = outline(floor.map(decks.flat));
  const seams = ["east", "south"].map((side) => {
    const lastOfSection = floor.filter((at) => {
      const beyond = letters.get(keyOf(ahead(at, side)));
      return beyond && beyond !== letters.get(keyOf(at));
    });
    return edges(lastOfSection.map(decks.flat), side);
  });
  const paths = {
    "hc-hull": walls,
    "hc-walls": walls,
    "hc-floor": cover(floor.map(decks.flat)),
    "hc-wall-shadow": walls,
    "hc-seam-gap": seams.join(""),
    "hc-seams": seams.join(""),
  };
  const drawn = Object.entries(paths).map(([style, d]) => svg("path", { class: style, d }));
  return { element: svg("g", {}, decks.frames.map(level), drawn) };
}

/**
 * @param {import("../geometry.js").Box} frame
 * @param {number} number
 */
function level(frame, number) {
  const [x, y] = [frame.x - LEVEL_MARGIN, frame.y - LEVEL_MARGIN];
  const [width, height] = [frame.width + 2 * LEVEL_MARGIN, frame.height + 2 * LEVEL_MARGIN];
  const name = frame.width >= LEVEL_NAME_WIDTH ? `Level ${number}` : `L${number}`;
  return svg(
    "g",
    { "data-level": number },
    svg("rect", { class: "hc-level", x, y, width, height, rx: 24 }),
    caption(name, "hc-level-name", x + 24, y + 80),
  );
}
