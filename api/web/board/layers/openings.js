/** The ways through the hull's walls: exits, walls that can be broken, and the mouths of bays. */

import { svg } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { caption, drawing } from "../art.js";
import { ahead, angleOf, centreOf, keyOf, onSquare } from "../geometry.js";
import { Keyed } from "../keyed.js";
import { stateOfEntry } from "./bays.js";

/** @typedef {import("../plan.js").Plan} Plan */

/** @param {Plan} plan */
export function openingsLayer(plan) {
  const walls = new Keyed(wall);
  const mouths = new Keyed(mouth);
  return {
    element: svg("g", {}, plan.mission.exits.map(exit), walls.element, mouths.element),
    /** @param {import("../scene.js").Scene} scene */
    update(scene) {
      const { breached } = scene;
      walls.update(
        plan.walls.map((each) => [each.name, { ...each, isBreached: breached.has(each.name) }]),
      );
      mouths.update(
        [...plan.bays].map(([name, bay]) => [name, { ...bay, state: stateOfEntry(scene, name) }]),
      );
    },
  };
}

/** @param {Api.Mission["exits"][number]} exit */
function exit({ at, heading }) {
  return svg(
    "g",
    { transform: onSquare(at), role: "img", "aria-label": `exit at ${keyOf(at)}` },
    drawing("exit"),
    heading && drawing("exit-heading", `rotate(${angleOf(heading)})`),
    caption("EXIT", "hc-exit-name", 0, 10),
  );
}

/** @param {Plan["walls"][number] & {isBreached: boolean}} wall */
function wall({ name, squares, facing, sign, isBreached }) {
  return svg(
    "g",
    { "data-wall": name },
    squares.map((at) => drawing(isBreached ? "wall-breached" : "wall", onSquare(at, facing))),
    sign && caption(words(name), "hc-wall-name", sign.x, sign.y + 12),
  );
}

/** @param {import("../plan.js").Bay & {state: string}} bay */
function mouth({ onto, heading, mouth, state }) {
  const behind = ahead(onto, heading, -1);
  const [from, to] = [centreOf(mouth), centreOf(ahead(onto, heading, -0.5))];
  return svg(
    "g",
    {},
    keyOf(mouth) !== keyOf(behind) &&
      svg("path", { class: "hc-bay-link", d: `M${from.x} ${from.y}L${to.x} ${to.y}` }),
    drawing(state === "open" ? "entry" : `entry-${state}`, onSquare(onto, heading)),
  );
}
