/** What is laid over the table to show the choices. */

import { Keyed } from "../../board/keyed.js";
import { svg } from "../../lib/dom.js";
import { percent } from "../../lib/words.js";
import { arcFigure } from "./arcs.js";
import { CM, placed, thingOf } from "./measures.js";
import { sketch } from "./sketch.js";
import { zoneFigure } from "./zones.js";

/**
 * @typedef {import("./measures.js").At} At
 * @typedef {object} Marks
 * @property {string} [selected] The rest of its detachment is marked too.
 * @property {string[]} [ready]
 * @property {string[]} [about] Those that the question is about.
 * @property {string[]} [seen] By the selected piece.
 * @property {{id: string, kill: number}[]} [targets]
 * @property {import("./arcs.js").Arc[]} [arcs]
 * @property {{at: At, radius: number}} [reach]
 * @property {{at: At, killed: number}[]} [samples]
 * @property {import("./sketch.js").Plan[]} [plans]
 * @property {At} [cursor]
 */

const RING_GAPS = { selected: 16, ready: 16, mate: 16, seen: 16, about: 30, target: 30 };

/** @param {At} table @param {Epic.Ruleset["sizes"]} sizes */
export function marksLayers(table, sizes) {
  const [width, height] = table.map((length) => length * CM);
  const [zone, arcs] = [svg("g"), new Keyed(arcFigure)];
  const [rings, samples] = [new Keyed(ring), new Keyed(sample)];
  const [reach, plans] = [svg("g"), svg("g")];
  /** @type {Epic.View} */
  let zoned;

  /** @param {Marks} marks @param {Epic.View} view */
  function update(marks, view) {
    if (view !== zoned) zone.replaceChildren(zoneFigure(view));
    zoned = view;
    arcs.update((marks.arcs ?? []).map((each) => [each.id, each]));
    samples.update((marks.samples ?? []).map((each) => [`${each.at}`, each]));
    rings.update(ringsOf(marks, view).map((each) => [`${each.kind} ${each.id}`, each]));
    const circle = (
      /** @type {string} */ name,
      /** @type {At} */ at,
      /** @type {number} */ r = null,
    ) => svg("circle", { class: `epic-${name}`, "data-mark": name, transform: placed(at), r });
    reach.replaceChildren(
      marks.reach ? circle("reach", marks.reach.at, marks.reach.radius * CM) : "",
    );
    const sketches = (marks.plans ?? []).map((each) => sketch(each, view, sizes));
    plans.replaceChildren(...sketches, marks.cursor ? circle("cursor", marks.cursor) : "");
  }

  const unspoken = { "aria-hidden": true };
  return {
    // An inner `svg` cuts off what lies beyond the table.
    below: svg("svg", { width, height, ...unspoken }, zone),
    between: svg("svg", { width, height, ...unspoken }, arcs.element, reach, samples.element),
    above: svg("g", unspoken, rings.element, plans),
    update,
  };
}

/** @param {Marks} marks @param {Epic.View} view */
function ringsOf({ selected, ready = [], about = [], seen = [], targets = [] }, view) {
  const mates = view.detachments.find(({ pieces }) => pieces.includes(selected))?.pieces ?? [];
  const kinds = { mate: mates, seen, ready, selected: selected ? [selected] : [] };
  const inner = new Map(
    Object.entries(kinds).flatMap(([kind, ids]) => ids.map((id) => [id, kind])),
  );
  return [
    ...[...inner].map(([id, kind]) => ({ id, kind, kill: 0 })),
    ...about.map((id) => ({ id, kind: "about", kill: 0 })),
    ...targets.map((each) => ({ ...each, kind: "target" })),
  ].flatMap((each) => {
    const carrier = view.pieces.find(({ id }) => id === each.id)?.aboard;
    const thing = thingOf(view, (each.kind === "selected" && carrier) || each.id);
    return thing?.at && "radius" in thing ? [{ ...each, at: thing.at, radius: thing.radius }] : [];
  });
}

/** @param {ReturnType<typeof ringsOf>[number]} shown */
function ring({ id, kind, kill, at, radius }) {
  const props = { class: `epic-ring ${kind}`, "data-mark": kind, "data-of": id };
  const r = radius * CM + RING_GAPS[/** @type {keyof RING_GAPS} */ (kind)];
  const hairs = `M0 ${-r - 20}v40M0 ${r - 20}v40M${-r - 20} 0h40M${r - 20} 0h40`;
  return svg(
    "g",
    { ...props, transform: placed(at) },
    svg("circle", { r }),
    kind === "target" && svg("path", { d: hairs }),
    kill > 0 && svg("text", { class: "epic-text", y: -r, dy: "-0.5em" }, percent(kill)),
  );
}

/** @param {Marks["samples"][number]} shown */
function sample({ at, killed }) {
  const props = { class: killed ? "epic-dot is-risky" : "epic-dot", transform: placed(at) };
  return svg("circle", { ...props, "data-mark": "sample", "data-at": `${at}` });
}
