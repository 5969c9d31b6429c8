/** A scenario's picture for the lobby: the two forces, drawn up face to face. */

import { loadArt } from "../board/art.js";
import { svg } from "../lib/dom.js";
import { figure } from "./table/figures.js";
import { CM, placed } from "./table/measures.js";

/** @typedef {{kind?: string, units?: string[], count?: number, option?: string}} Force */

const PITCH = 3.5;

/** @param {Epic.Mission} mission @param {Epic.Ruleset} ruleset */
export async function parade(mission, ruleset) {
  await loadArt(["epic.svg"]);
  const armies = ruleset.sides.map((side) =>
    armyOf(side, mission, ruleset).filter((unit) => unit in ruleset.units),
  );
  const most = Math.max(1, ...armies.map((army) => army.length));
  const ranks = Math.max(1, Math.round(Math.sqrt(most / 2)));
  const across = Math.ceil(most / ranks);
  const figures = armies.map((army, index) =>
    army.map((unit, place) => {
      const rank = Math.floor(place / across);
      const width = Math.min(across, army.length - rank * across);
      const at = [
        ((place % across) - (width - 1) / 2) * PITCH,
        (index ? -1 : 1) * (rank + 0.8) * PITCH,
      ];
      const model = {
        ...ruleset.units[unit],
        unit,
        side: ruleset.sides[index],
        facing: index * 180,
      };
      return svg("g", { transform: placed(at) }, figure(model));
    }),
  );
  const [width, height] = [across + 1, 2 * ranks + 1.2].map((places) => places * PITCH * CM);
  const far = { x: -2 * width, y: -2 * width, width: 4 * width, height: 4 * width };
  const props = {
    class: "epic-parade",
    viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
  };
  return svg(
    "svg",
    { ...props, "aria-hidden": true },
    svg("rect", { class: "hc-epic-table", ...far }),
    figures,
  );
}

/** @param {string} side @param {Epic.Mission} mission @param {Epic.Ruleset} ruleset @returns {string[]} */
function armyOf(side, { sides, start }, ruleset) {
  if (sides) return unitsOf(/** @type {Force[]} */ (sides[side]?.forces ?? []), ruleset);
  const pieces = /** @type {{side: string, unit: string}[]} */ (start?.pieces ?? []);
  return pieces.filter((each) => each.side === side).map(({ unit }) => unit);
}

/** Those that need no option. @param {Force[]} forces @param {Epic.Ruleset} ruleset */
function unitsOf(forces, { detachments }) {
  return forces
    .filter(({ option }) => !option)
    .flatMap(({ kind, units, count = 1 }) => {
      const one =
        units ??
        Object.entries(detachments[kind]?.units ?? {}).flatMap(([unit, many]) =>
          Array(many).fill(unit),
        );
      return Array(count).fill(one).flat();
    });
}
