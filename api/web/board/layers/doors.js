/** Doors and bulkheads, each lying across its corridor. */

import { svg } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { drawing } from "../art.js";
import { ahead, keyOf } from "../geometry.js";
import { Keyed } from "../keyed.js";

/** @param {import("../plan.js").Plan} plan */
export function doorsLayer({ mission, letters, bays, decks }) {
  const mouths = new Set([...bays.values()].map((bay) => keyOf(bay.mouth)));
  /** @type {(at: Api.Square, sides: string[]) => number} */
  const waysOut = (at, sides) =>
    sides.map((side) => keyOf(ahead(at, side))).filter((key) => letters.has(key) || mouths.has(key))
      .length;
  const drawn = new Keyed((/** @type {import("../scene.js").Door} */ each) =>
    door(each, waysOut(each.at, ["east", "west"]) > waysOut(each.at, ["north", "south"]), decks),
  );
  const terminals = mission.doors
    .filter(({ terminal }) => terminal)
    .map(({ terminal }) => drawing("terminal", decks.onSquare(terminal)));
  return {
    element: svg("g", {}, terminals, drawn.element),
    drawn,
    /** @param {import("../scene.js").Scene} scene */
    update: (scene) => drawn.update(scene.doors),
  };
}

/**
 * @param {import("../scene.js").Door} door
 * @param {boolean} isTurned
 * @param {import("../decks.js").Decks} decks
 */
function door({ at, state, bulkhead, scrambled }, isTurned, decks) {
  const kind = bulkhead ? `${words(bulkhead)} bulkhead` : "door";
  const label = `${state} ${kind} at ${keyOf(at)}${scrambled ? ", scrambled" : ""}`;
  const leaf = drawing(`${bulkhead ? "bulkhead" : "door"}-${state}`) ?? drawing("door-closed");
  return svg(
    "g",
    { "data-door": keyOf(at), "data-state": state, role: "img", "aria-label": label },
    svg("g", { transform: decks.onSquare(at, isTurned ? "east" : "north") }, leaf),
    scrambled && drawing("scrambled", decks.onSquare(at)),
  );
}
