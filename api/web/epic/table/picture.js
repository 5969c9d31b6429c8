/** The layers of the table, from the bottom up. */

import { Keyed } from "../../board/keyed.js";
import { svg } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { badges, counterFigure, figure, markerFigure, nameTag } from "./figures.js";
import { buildingFigure, edgePath, ground } from "./ground.js";
import { marksLayers } from "./marks.js";
import { CM, placed } from "./measures.js";

/** @typedef {ReturnType<typeof createPicture>} Picture */

/** Room for the scale, and to click beyond an edge. */
const MARGIN = 4.5 * CM;
/** The zoom buttons lie over this. */
const HEADROOM = 7 * CM;
const STATES = /** @type {const} */ (["commander", "engaged", "hiding", "crippled"]);

/** @param {Epic.Mission} mission @param {Epic.Ruleset} ruleset */
export function createPicture({ name, table }, { sizes }) {
  const [width, height] = table.map((length) => length * CM);
  const bounds = {
    x: -MARGIN,
    y: -HEADROOM,
    width: width + 2 * MARGIN,
    height: height + HEADROOM + MARGIN,
  };
  const edges = new Keyed((/** @type {string[]} */ [side, edge]) =>
    svg("path", { class: `hc-epic-edge hc-epic-${side}`, d: edgePath(edge, table) }),
  );
  const buildings = new Keyed(buildingFigure);
  const counters = new Keyed(counter);
  const markers = new Keyed(marker);
  const pieces = new Keyed(piece);
  const labels = new Keyed(label);
  const marks = marksLayers(table, sizes);
  const effects = svg("g", { "aria-hidden": true });
  const element = svg(
    "svg",
    {
      class: "board-picture epic-picture",
      viewBox: Object.values(bounds).join(" "),
      role: "group",
      "aria-label": `The table of ${name}`,
    },
    [ground(table), edges.element, marks.below, buildings.element, marks.between],
    [counters, pieces, markers, labels].map((layer) => layer.element),
    [marks.above, effects],
  );

  /** @param {Epic.View} view */
  function update(view) {
    const standing = view.pieces.filter(({ at }) => at);
    edges.update(Object.entries(view.edges).map((each) => [each[0], each]));
    buildings.update(
      byId(view.buildings.map((each) => ({ ...each, isTall: each.height > sizes.low }))),
    );
    counters.update(byId(view.counters));
    markers.update(byId(view.markers));
    pieces.update(byId(standing));
    labels.update(byId(standing.map((each) => ({ ...each, shown: badgesOf(each, view) }))));
  }

  return { element, bounds, pieces, labels, marks, effects, update };
}

/** @template {{id: string}} Thing @param {Thing[]} things @returns {[string, Thing][]} */
function byId(things) {
  return things.map((each) => [each.id, each]);
}

/** @param {Epic.Piece} shown */
function piece(shown) {
  const { id, side, unit, at, facing } = shown;
  const said = `${id}, ${side} ${words(unit)} at ${at}, facing ${facing}`;
  const props = { "data-piece": id, role: "img", "aria-label": said, transform: placed(at) };
  return svg("g", props, figure(shown));
}

/** @param {Epic.Piece & {shown: ReturnType<typeof badgesOf>}} piece */
function label({ id, kind, at, radius, shown }) {
  const props = { "data-label": id, "data-kind": kind, "aria-hidden": true, transform: placed(at) };
  return svg("g", props, nameTag(id, radius), badges(shown, radius));
}

/** @param {Epic.Piece} piece @param {Epic.View} view */
function badgesOf(piece, { detachments, pieces }) {
  const { ordered, order } = detachments.find(({ id }) => id === piece.detachment);
  const passengers = pieces.filter(
    ({ aboard, status }) => status === "aboard" && aboard === piece.id,
  );
  /** @type {[string, number?][]} */
  const shown = ordered ? [[`order-${order ?? "secret"}`]] : [];
  for (const state of STATES) if (piece[state]) shown.push([`state-${state}`]);
  if (passengers.length) shown.push(["count-passengers", passengers.length]);
  if (piece.shields) shown.push(["count-shields", piece.shields]);
  return shown;
}

/** @param {Epic.View["counters"][number]} shown */
function counter(shown) {
  return tagged(shown, "counter", shown.dummy ? "dummy" : shown.detachment, counterFigure(shown));
}

/** @param {Epic.View["markers"][number]} shown */
function marker(shown) {
  return tagged(shown, "marker", shown.load, markerFigure(shown));
}

/**
 * @param {{id: string, at: number[], radius: number}} thing
 * @param {string} kind
 * @param {string | null} secret
 * @param {SVGElement} drawn
 */
function tagged({ id, at, radius }, kind, secret, drawn) {
  const text = secret ? `${id} ${secret}` : id;
  const props = { [`data-${kind}`]: id, role: "img", "aria-label": `${kind} ${text}` };
  return svg("g", { ...props, transform: placed(at) }, drawn, nameTag(text, radius));
}
