/** The entry areas, and where in them the waiting pieces stand. */

import { svg } from "../../lib/dom.js";
import { CHARACTER, caption } from "../art.js";
import { middleOf, SQUARE } from "../geometry.js";
import { Keyed } from "../keyed.js";

/**
 * @typedef {import("../plan.js").Bay} Bay
 * @typedef {import("../scene.js").Scene} Scene
 */

const INSET = 16;
const NAME = { height: 40, font: 36 };

/** @param {import("../plan.js").Plan} plan */
export function baysLayer({ bays }) {
  const holders = new Map(
    [...bays.keys()].map((name) => {
      const props = { "data-entry": name, role: "group", "aria-label": `entry area ${name}` };
      return [name, svg("g", props, svg("g"))];
    }),
  );
  const drawn = new Keyed(bay, ({ name }) => holders.get(name).firstElementChild);
  return {
    element: svg("g", {}, [...holders.values()]),
    holders,
    /** @param {Scene} scene */
    update(scene) {
      drawn.update(
        [...bays].map(([name, each]) => [name, { ...each, state: stateOfEntry(scene, name) }]),
      );
    },
  };
}

/**
 * @param {Scene} scene
 * @param {string} name
 */
export function stateOfEntry({ sealed, locked }, name) {
  if (sealed.has(name)) return "sealed";
  return locked.has(name) ? "locked" : "open";
}

/**
 * The rectangle that is drawn.
 * @param {Bay} bay
 */
export function frameOf({ box: { x, y, width, height } }) {
  return { x: x + INSET, y: y + INSET, width: width - 2 * INSET, height: height - 2 * INSET };
}

/** @param {Bay & {state: string}} bay */
function bay(bay) {
  const frame = frameOf(bay);
  const room = (frame.width - 12) / (CHARACTER * NAME.font);
  const name = bay.state === "open" ? bay.name : `${bay.name} ${bay.state}`;
  return svg(
    "g",
    { "data-state": bay.state },
    svg("rect", { class: `hc-bay hc-bay-${bay.state}`, ...frame, rx: 14 }),
    caption(name, "hc-bay-name", middleOf(frame).x, frame.y + NAME.height - 4, room),
  );
}

/**
 * Rows of places, as large as will fit.
 * @param {Bay} bay
 * @param {number} count
 * @returns {import("../geometry.js").Spot[]}
 */
export function spotsIn(bay, count) {
  const frame = frameOf(bay);
  const room = { ...frame, y: frame.y + NAME.height, height: frame.height - NAME.height };
  const grids = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [count - index, Math.ceil(count / (count - index))];
    return { columns, rows, pitch: Math.min(SQUARE, room.width / columns, room.height / rows) };
  });
  const { columns, rows, pitch } = grids.reduce((best, each) =>
    each.pitch > best.pitch ? each : best,
  );
  const middle = middleOf(room);
  return grids.map((_, index) => ({
    x: middle.x + ((index % columns) - (columns - 1) / 2) * pitch,
    y: middle.y + (Math.floor(index / columns) - (rows - 1) / 2) * pitch,
    scale: (0.96 * pitch) / SQUARE,
  }));
}
