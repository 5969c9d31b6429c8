/** The ways through the hull's walls: exits, walls that can be broken, and the mouths of bays. */

import { svg } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { caption, drawing } from "../art.js";
import { ahead, angleOf, keyOf } from "../geometry.js";
import { Keyed } from "../keyed.js";
import { stateOfEntry } from "./bays.js";

/**
 * @typedef {import("../plan.js").Plan} Plan
 * @typedef {Plan["walls"][number] & {isBreached: boolean}} Wall
 * @typedef {import("../plan.js").Bay & {state: string}} Mouth
 */

/** @param {Plan} plan */
export function openingsLayer(plan) {
  const walls = new Keyed((/** @type {Wall} */ each) => wall(each, plan));
  const mouths = new Keyed((/** @type {Mouth} */ each) => mouth(each, plan));
  const exits = plan.mission.exits.map((each) => exit(each, plan));
  return {
    element: svg("g", {}, exits, walls.element, mouths.element),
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

/** @param {Api.Mission["exits"][number]} exit @param {Plan} plan */
function exit({ at, heading }, { decks }) {
  return svg(
    "g",
    { transform: decks.onSquare(at), role: "img", "aria-label": `exit at ${keyOf(at)}` },
    drawing("exit"),
    heading && drawing("exit-heading", `rotate(${angleOf(heading)})`),
    caption("EXIT", "hc-exit-name", 0, 10),
  );
}

/** @param {Wall} wall @param {Plan} plan */
function wall({ name, squares, facing, signs, isBreached }, { decks }) {
  return svg(
    "g",
    { "data-wall": name },
    squares.map((at) => drawing(isBreached ? "wall-breached" : "wall", decks.onSquare(at, facing))),
    signs.map(({ x, y }) => caption(words(name), "hc-wall-name", x, y + 12)),
  );
}

/** @param {Mouth} bay @param {Plan} plan */
function mouth({ onto, heading, mouth, state }, { decks }) {
  const behind = ahead(onto, heading, -1);
  const [from, to] = [decks.centreOf(mouth), decks.centreOf(ahead(onto, heading, -0.5))];
  return svg(
    "g",
    {},
    keyOf(mouth) !== keyOf(behind) &&
      svg("path", { class: "hc-bay-link", d: `M${from.x} ${from.y}L${to.x} ${to.y}` }),
    drawing(state === "open" ? "entry" : `entry-${state}`, decks.onSquare(onto, heading)),
  );
}
