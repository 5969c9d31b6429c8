/** Where the camera starts, when the whole board would be too small to play on. */

import { distance, meanOf, middleOf, SQUARE } from "./geometry.js";

/** A square's size in pixels: the least that is left fitted, and else what it is zoomed to. */
const SIZES = {
  touch: { least: 32, zoomed: 38 },
  mouse: { least: 30, zoomed: 42 },
  watching: { least: 20, zoomed: 34 },
};

/**
 * @param {import("./camera.js").Camera} camera
 * @param {import("./picture.js").Picture} picture
 * @param {import("./scene.js").Scene} scene
 * @param {string | null} seat The viewer's.
 */
export function openOn(camera, picture, scene, seat) {
  const isSmall = matchMedia("(pointer: coarse), (width < 760px)").matches;
  const { least, zoomed } = isSmall ? SIZES.touch : SIZES[seat ? "mouse" : "watching"];
  if (camera.fittedScale * SQUARE >= least) return;
  const points = placesOf(picture, scene, seat);
  const middle = meanOf(points);
  // The middle of scattered pieces may be empty space.
  const [nearest] = points.toSorted(
    (one, other) => distance(one, middle) - distance(other, middle),
  );
  camera.lookAt(nearest, zoomed / SQUARE);
}

/**
 * The viewer's pieces, or else where they will come.
 * @param {import("./picture.js").Picture} picture
 * @param {import("./scene.js").Scene} scene
 * @param {string | null} seat
 */
function placesOf({ pieces, plan }, scene, seat) {
  const side = scene.seats.find(({ name }) => name === seat)?.side ?? "marines";
  const drawn = [...scene.pieces.values()].filter(({ id }) => pieces.spots.has(id));
  const spotsOf = (/** @type {typeof drawn} */ some) => some.map(({ id }) => pieces.spots.get(id));
  const zone = plan.areas.find(({ name }) => name === plan.mission.squads[0]?.area);
  const candidates = [
    spotsOf(drawn.filter((piece) => seat && piece.seat === seat)),
    spotsOf(drawn.filter((piece) => piece.side === side)),
    side === "marines" ? (zone?.squares ?? []).map(plan.decks.centreOf) : [],
    [...plan.bays.values()].map(({ box }) => middleOf(box)),
    plan.floor.map(plan.decks.centreOf),
    [middleOf(plan.bounds)],
  ];
  return candidates.find((points) => points.length);
}
