/** Where the decision in hand says that things may go. */

import { svg } from "../../lib/dom.js";
import { cellsPath } from "./ground.js";
import { along, CM, pathThrough, placed } from "./measures.js";

/** @param {Epic.View} view */
export function zoneFigure(view) {
  const { pending, to_act } = view;
  const { box, centre, radius } =
    pending?.zone ?? (pending?.centre ? { ...pending, box: null } : {});
  const props = { class: `hc-epic-zone hc-epic-${to_act}`, "data-mark": "zone" };
  const [west, north, east, south] = (box ?? []).map((length) => length * CM);
  return svg(
    "g",
    {},
    centre && svg("circle", { ...props, transform: placed(centre), r: radius * CM }),
    box &&
      !centre &&
      svg("rect", { ...props, x: west, y: north, width: east - west, height: south - north }),
    pending?.zone?.away && keepOut(view),
    pending?.path && journey(pending),
  );
}

/** Round whatever the zone keeps its distance from. @param {Epic.View} view */
function keepOut({ pending: { zone }, buildings, pieces, to_act }) {
  const foes = pieces.filter(({ at, side, kind }) => at && side !== to_act && kind !== "infantry");
  const shapes =
    zone.from === "buildings"
      ? buildings.map(({ cells, cell }) =>
          svg("path", { d: cellsPath(cells, cell), "stroke-width": 2 * zone.away * CM }),
        )
      : foes.map(({ at, radius }) =>
          svg("circle", { transform: placed(at), r: (radius + zone.away) * CM }),
        );
  return svg("g", { class: "epic-keep-out", "data-mark": "keep-out" }, shapes);
}

/** The move that snap fire may stop. @param {Epic.View["pending"]} pending */
function journey({ path, length }) {
  return svg(
    "g",
    { "data-mark": "journey" },
    svg("path", { class: "hc-epic-path", d: pathThrough(path) }),
    svg("circle", { class: "epic-dot", transform: placed(along(path, length)) }),
  );
}
