/** Squares, in the drawing's units. The paths take squares that `Decks.flat` has placed. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Point & {scale: number, level?: number}} Spot Where a piece is drawn, and how large.
 */

export const SQUARE = 100;

/** @type {Record<string, Api.Square>} Clockwise, from the way that the drawings face. */
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
export const FACINGS = Object.keys(STEPS);

/** @param {Api.Square} at */
export function keyOf(at) {
  return onLevel(at, levelOf(at)).join(",");
}

/** @param {Api.Square} at */
export function levelOf(at) {
  return at[2] ?? 0;
}

/**
 * @param {Api.Square} at
 * @param {number} level
 */
export function onLevel([x, y], level) {
  return level ? [x, y, level] : [x, y];
}

/** @param {string} key */
export function squareOf(key) {
  return key.split(",").map(Number);
}

/**
 * @param {Api.Square} at
 * @param {string} facing
 */
export function ahead(at, facing, steps = 1) {
  const [across, down] = STEPS[facing] ?? [0, 0];
  return onLevel([at[0] + across * steps, at[1] + down * steps], levelOf(at));
}

/** @param {string | null | undefined} facing */
export function angleOf(facing) {
  return Math.max(0, FACINGS.indexOf(facing)) * 90;
}

/** @param {Box} box */
export function middleOf(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {Point[]} points
 * @returns {Point}
 */
export function meanOf(points) {
  const mean = (/** @type {"x" | "y"} */ axis) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/**
 * Valid both as an attribute and, with `px` as the unit, in CSS.
 * @param {Point & {scale?: number}} spot
 */
export function onSpot({ x, y, scale = 1 }, unit = "") {
  return `translate(${x}${unit}, ${y}${unit}) scale(${scale})`;
}

/**
 * A path that covers the squares.
 * @param {Api.Square[]} squares
 */
export function cover(squares) {
  const strips = runsOf(squares, "east").map(([[x, y], length]) => {
    const width = length * SQUARE;
    return `M${x * SQUARE} ${y * SQUARE}h${width}v${SQUARE}h${-width}z`;
  });
  return strips.join("");
}

/**
 * A path along each edge between one of the squares and one outside them.
 * @param {Api.Square[]} squares
 */
export function outline(squares) {
  const inside = new Set(squares.map(keyOf));
  const sides = FACINGS.map((side) => {
    const exposed = squares.filter((at) => !inside.has(keyOf(ahead(at, side))));
    return edges(exposed, side);
  });
  return sides.join("");
}

/**
 * A path along one side of each square.
 * @param {Api.Square[]} squares
 * @param {string} side
 */
export function edges(squares, side) {
  const isLevel = side === "north" || side === "south";
  const lines = runsOf(squares, isLevel ? "east" : "south").map(([at, length]) => {
    const [x, y] = side === "south" || side === "east" ? ahead(at, side) : at;
    return `M${x * SQUARE} ${y * SQUARE}${isLevel ? "h" : "v"}${length * SQUARE}`;
  });
  return lines.join("");
}

/**
 * The first square and the length of each unbroken line: long strokes paint faster than many.
 * @param {Api.Square[]} squares
 * @param {string} way
 * @returns {[Api.Square, number][]}
 */
function runsOf(squares, way) {
  const keys = new Set(squares.map(keyOf));
  const firsts = squares.filter((at) => !keys.has(keyOf(ahead(at, way, -1))));
  return firsts.map((first) => {
    let length = 1;
    while (keys.has(keyOf(ahead(first, way, length)))) length += 1;
    return [first, length];
  });
}
