/** The squares that take clicks, and the pieces, each inside its square or entry area. */

import { svg } from "../../lib/dom.js";
import { describe, figure, likenessOf } from "../figure.js";
import { keyOf, levelOf, onSpot, SQUARE } from "../geometry.js";
import { Keyed } from "../keyed.js";
import { objectsInPlay } from "../scene.js";
import { spotsIn } from "./bays.js";

/**
 * @typedef {import("../geometry.js").Spot} Spot
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("../scene.js").Piece} Piece
 */

/**
 * @param {import("../plan.js").Plan} plan
 * @param {Map<string, SVGElement>} bays The element of each entry area.
 */
export function piecesLayer(plan, bays) {
  const squares = new Map(plan.floor.map((at) => [keyOf(at), square(at, plan.decks)]));
  const drawn = new Keyed(piece, ({ look }) =>
    look.at ? squares.get(keyOf(look.at)) : bays.get(look.entry),
  );
  const layer = {
    element: svg("g", {}, [...squares.values()], drawn.element),
    drawn,
    /** @type {Map<string, Spot>} Where each piece that is drawn stands. */
    spots: new Map(),
    /** @param {Scene} scene */
    update(scene) {
      layer.spots = spotsOf(scene, plan);
      drawn.update(
        [...layer.spots].map(([id, spot]) => [id, { spot, look: lookOf(id, scene, plan) }]),
      );
    },
  };
  return layer;
}

/**
 * @param {Api.Square} at
 * @param {import("../decks.js").Decks} decks
 */
function square(at, decks) {
  const [x, y] = decks.flat(at);
  return svg("g", { "data-at": keyOf(at) }, clickable(x * SQUARE, y * SQUARE));
}

/** @type {(x: number, y: number) => SVGElement} */
const clickable = (x, y) =>
  svg("rect", { class: "board-hit", x, y, width: SQUARE, height: SQUARE });

/**
 * @param {Scene} scene
 * @param {import("../plan.js").Plan} plan
 */
function spotsOf(scene, plan) {
  const pieces = [...scene.pieces.values()];
  const spots = new Map(
    pieces.filter(({ at }) => at).map(({ id, at }) => [id, plan.decks.centreOf(at)]),
  );
  const offBoard = pieces.filter(({ at }) => !at);
  for (const [name, bay] of plan.bays) {
    const waiting = offBoard.filter(({ entry }) => entry === name);
    if (!waiting.length) continue;
    for (const [index, spot] of spotsIn(bay, waiting.length).entries()) {
      spots.set(waiting[index].id, { ...spot, level: levelOf(bay.onto) });
    }
  }
  return spots;
}

/**
 * @param {string} id
 * @param {Scene} scene
 * @param {import("../plan.js").Plan} plan
 * @returns {import("../figure.js").Look}
 */
function lookOf(id, scene, plan) {
  const piece = scene.pieces.get(id);
  const team = scene.seats.filter(({ side }) => side === piece.side).map(({ name }) => name);
  const isInTeam = team.length > 1 && team.includes(piece.seat);
  return {
    ...piece,
    likeness: likenessOf(piece.unit, plan.mission),
    ap: piece.side === scene.acting ? piece.ap : undefined,
    seat: isInTeam ? team.indexOf(piece.seat) + 1 : undefined,
    isActive: id === scene.active,
    carries: objectsInPlay(scene).filter(({ carrier }) => carrier === id),
  };
}

/** @param {{spot: Spot, look: import("../figure.js").Look}} piece */
function piece({ spot, look }) {
  const data = { "data-piece": look.id, "data-unit": look.unit, "data-facing": look.facing };
  return svg(
    "g",
    { ...data, transform: onSpot(spot), role: "img", "aria-label": describe(look) },
    figure(look),
    clickable(-SQUARE / 2, -SQUARE / 2),
  );
}
