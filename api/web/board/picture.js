/** The layers of the board, from the bottom up. */

import { svg } from "../lib/dom.js";
import { areasLayer } from "./layers/areas.js";
import { baysLayer } from "./layers/bays.js";
import { doorsLayer } from "./layers/doors.js";
import { hazardLayer, stacksLayer } from "./layers/hazards.js";
import { hullLayer } from "./layers/hull.js";
import { markersLayer } from "./layers/markers.js";
import { marksLayers } from "./layers/marks.js";
import { objectsLayer } from "./layers/objects.js";
import { openingsLayer } from "./layers/openings.js";
import { piecesLayer } from "./layers/pieces.js";
import { tagsLayer, terrainLayer } from "./layers/terrain.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {{element: SVGElement, update?: (scene: Scene) => void}} Layer
 * @typedef {ReturnType<typeof createPicture>} Picture
 */

/** @param {import("./plan.js").Plan} plan */
export function createPicture(plan) {
  const bays = baysLayer(plan);
  const smoke = hazardLayer("smoke", (scene) => scene.smoke, plan.decks);
  const fire = hazardLayer("fire", (scene) => scene.flames, plan.decks);
  const barriers = hazardLayer("barrier", (scene) => scene.barriers, plan.decks);
  const markers = markersLayer(plan.decks);
  const doors = doorsLayer(plan);
  const pieces = piecesLayer(plan, bays.holders);
  const objects = objectsLayer(plan.decks);
  const marks = marksLayers(plan);
  const effects = svg("g", { "aria-hidden": true });
  /** @type {Layer[]} */
  const layers = [
    hullLayer(plan),
    terrainLayer(plan),
    areasLayer(plan),
    bays,
    openingsLayer(plan),
    markers,
    smoke,
    fire,
    barriers,
    doors,
    { element: marks.below },
    pieces,
    stacksLayer(plan.decks),
    objects,
    tagsLayer(plan),
    { element: marks.above },
    { element: effects },
  ];
  const { x, y, width, height } = plan.bounds;
  const label = { role: "group", "aria-label": `The board of ${plan.mission.name}` };
  return {
    element: svg(
      "svg",
      { class: "board-picture", viewBox: `${x} ${y} ${width} ${height}`, ...label },
      layers.map(({ element }) => element),
    ),
    ...{ plan, markers, smoke, fire, barriers, doors, pieces, objects, marks, effects },
    /** @param {Scene} scene */
    update(scene) {
      for (const layer of layers) layer.update?.(scene);
    },
  };
}
