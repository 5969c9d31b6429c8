/** The objects that lie on the deck. One that is carried is part of its carrier's figure. */

import { svg } from "../../lib/dom.js";
import { drawing } from "../art.js";
import { keyOf, onSpot } from "../geometry.js";
import { Keyed } from "../keyed.js";
import { objectsInPlay } from "../scene.js";

/** @typedef {import("../scene.js").Item} Item */

/** Each further object on a square is moved by this much, so that all of them show. */
const FAN = 14;

/** @param {import("../decks.js").Decks} decks */
export function objectsLayer({ centreOf }) {
  const drawn = new Keyed(lying);
  return {
    element: drawn.element,
    drawn,
    /** @param {import("../scene.js").Scene} scene */
    update(scene) {
      const standing = [...scene.pieces.values()].filter(({ at }) => at);
      const occupied = new Set(standing.map(({ at }) => keyOf(at)));
      const items = objectsInPlay(scene).filter(({ at, carrier }) => at && !carrier);
      drawn.update(
        items.map((item, index) => {
          const key = keyOf(item.at);
          const below = items.slice(0, index).filter(({ at }) => keyOf(at) === key).length;
          return [
            item.id,
            { item, spot: centreOf(item.at), below, isUnderfoot: occupied.has(key) },
          ];
        }),
      );
    },
  };
}

/** @param {{item: Item, spot: import("../geometry.js").Spot, below: number, isUnderfoot: boolean}} lying */
function lying({ item, spot, below, isUnderfoot }) {
  const label = `${item.label} at ${keyOf(item.at)}${item.armed ? ", armed" : ""}`;
  return svg(
    "g",
    { transform: onSpot(spot), role: "img", "aria-label": label },
    isUnderfoot ? smallObject(item, below) : object(item, `translate(${below * FAN} 0)`),
  );
}

/**
 * As it is drawn over a piece.
 * @param {Item} item
 * @param {number} below How many are drawn there already.
 */
export function smallObject(item, below) {
  return object(item, `translate(${below * FAN} 22) scale(0.55)`);
}

/**
 * @param {Item} item
 * @param {string} transform
 */
function object({ id, kind, damaged, armed }, transform) {
  return svg(
    "g",
    { "data-object": id, transform },
    drawing(`object-${kind}`) ?? drawing("object"),
    damaged && drawing("damaged"),
    armed && drawing("armed"),
  );
}
