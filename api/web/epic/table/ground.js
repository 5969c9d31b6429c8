/** The table itself, the sides' edges and the buildings. */

import { drawing } from "../../board/art.js";
import { svg } from "../../lib/dom.js";
import { CM, pathThrough, placed } from "./measures.js";

/** @typedef {import("./measures.js").At} At */

const GRID = 10;
const SHADOW_PER_CM = 3;

/** With a line and a number every 10 cm, since the log gives places in figures. @param {At} table */
export function ground([width, height]) {
  const steps = (/** @type {number} */ length) =>
    Array.from({ length: Math.ceil(length / GRID) - 1 }, (_, step) => (step + 1) * GRID);
  const lines = [
    ...steps(width).map((x) => `M${x * CM} 0v${height * CM}`),
    ...steps(height).map((y) => `M0 ${y * CM}h${width * CM}`),
  ];
  const scale = "epic-text epic-scale";
  return svg(
    "g",
    { "aria-hidden": true },
    svg("rect", { class: "hc-epic-table", width: width * CM, height: height * CM }),
    svg("path", { class: "epic-grid", d: lines.join("") }),
    steps(width).map((x) => svg("text", { class: scale, x: x * CM, dy: "-0.5em" }, x)),
    steps(height).map((y) =>
      svg("text", { class: scale, y: y * CM, dx: "-1.2em", dy: "0.35em" }, y),
    ),
  );
}

/** @param {string} edge @param {At} table */
export function edgePath(edge, [width, height]) {
  const x = edge === "east" ? width : 0;
  const y = edge === "south" ? height : 0;
  return pathThrough([[x, y], ["north", "south"].includes(edge) ? [width, y] : [x, height]]);
}

/** @param {At[]} cells @param {number} size */
export function cellsPath(cells, size) {
  const side = size * CM;
  return cells
    .map(([x, y]) => `M${x * CM - side / 2} ${y * CM - side / 2}h${side}v${side}h${-side}z`)
    .join("");
}

/** @param {Epic.Building & {isTall: boolean}} building */
export function buildingFigure({ id, cells, cell, height, damage, rubble, unstable, isTall }) {
  const d = cellsPath(cells, cell);
  const drop = height * SHADOW_PER_CM;
  const onCell = (/** @type {At} */ at, /** @type {string} */ name) =>
    drawing(`epic-${name}`, `${placed(at)} scale(${(cell * CM) / 100})`);
  const roof = rubble ? "rubble" : isTall ? "tall" : "low";
  const state = rubble ? ", rubble" : unstable ? ", unstable" : "";
  return svg(
    "g",
    { "data-building": id, role: "img", "aria-label": `Building ${id}${state}` },
    !rubble && svg("path", { class: "hc-epic-shadow", d, transform: `translate(${drop} ${drop})` }),
    !rubble && svg("path", { class: unstable ? "hc-epic-walls is-unstable" : "hc-epic-walls", d }),
    cells.map((at) => onCell(at, `cell-${roof}`)),
    !rubble && cells.slice(0, damage).map((at) => onCell(at, "damage")),
    svg(
      "text",
      { class: "epic-text epic-building-id", transform: placed(cells[0]), dy: "0.35em" },
      id,
    ),
  );
}
