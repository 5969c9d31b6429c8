/** The weapons' arcs and ranges, as the API gives them. */

import { svg } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { ahead, CM, placed } from "./measures.js";

/**
 * @typedef {object} Arc
 * @property {string} id The weapon's.
 * @property {number} hue
 * @property {number[]} apex
 * @property {number} facing
 * @property {number} arc
 * @property {number[]} ranges From the edge of the base.
 * @property {number} radius The base's.
 * @property {"lit" | "dim" | ""} stress
 */

const HUES = 4;
/** In ems. Each kind of weapon has a line of its own for its labels. */
const LINE = 1.5;

/** "las-cannon-2" is a "las-cannon". @param {string} id */
export function weaponName(id) {
  return id.replace(/-\d+$/, "");
}

/** Like weapons share a colour, on the table and on the card. @param {Epic.Piece} piece @param {string} id */
export function hueOf({ weapons }, id) {
  return [...new Set(weapons.map(weaponName))].indexOf(weaponName(id)) % HUES;
}

/** @param {Arc} arc */
export function arcFigure({ id, hue, apex, facing, arc, ranges, radius, stress }) {
  const bands = ranges.map((range) => {
    const d = wedge(facing, arc, (range + radius) * CM);
    return svg("path", { d, "data-range": range });
  });
  const tags = ranges.map((range, index) => {
    const transform = placed(ahead([0, 0], facing, range + radius));
    const text = `${index ? "" : `${words(weaponName(id))}: `}${range} cm`;
    return svg("text", { class: "epic-text", transform, dy: `${0.35 + LINE * hue}em` }, text);
  });
  const props = { class: `epic-arc ${stress}`, "data-hue": hue, transform: placed(apex) };
  return svg(
    "g",
    { ...props, "data-mark": "arc", "data-weapon": id, "data-arc": arc },
    bands,
    tags,
  );
}

/** @param {number} facing @param {number} arc @param {number} far */
function wedge(facing, arc, far) {
  const [from, middle, to] = [-arc / 2, 0, arc / 2].map((aside) =>
    ahead([0, 0], facing + aside, far),
  );
  const rim = `${from}A${far} ${far} 0 0 1 ${middle}A${far} ${far} 0 0 1 ${to}`;
  return arc >= 360 ? `M${rim}` : `M0 0L${rim}z`;
}
