/** The API's centimetres and bearings, for drawing and pointing. The server judges every move. */

/** @typedef {number[]} At `[x, y]`, in centimetres. */

/** The drawing's units in a centimetre, as web/art/README.md has it. */
export const CM = 40;

/** @param {At} at */
export function spotOf([x, y]) {
  return { x: x * CM, y: y * CM };
}

/** @param {At} at */
export function placed([x, y]) {
  return `translate(${x * CM} ${y * CM})`;
}

/** @param {At[]} points */
export function pathThrough(points) {
  return `M${points.map(([x, y]) => `${x * CM} ${y * CM}`).join("L")}`;
}

/** @param {At} one @param {At} other */
export function between(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** Whole degrees clockwise from north. @param {At} from @param {At} to */
export function bearing(from, to) {
  return turned(0, (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI);
}

/** @param {number} facing @param {number} degrees */
export function turned(facing, degrees) {
  return ((Math.round(facing + degrees) % 360) + 360) % 360;
}

/** @param {At} at @param {number} facing @param {number} far */
export function ahead([x, y], facing, far) {
  const angle = (facing * Math.PI) / 180;
  return [x + far * Math.sin(angle), y - far * Math.cos(angle)];
}

/** How far along a path each of its points is. @param {At[]} path */
export function milestones(path) {
  let far = 0;
  return path.map((point, index) => {
    far += index && between(path[index - 1], point);
    return far;
  });
}

/** @param {At[]} path @param {number} far */
export function along(path, far) {
  const stones = milestones(path);
  const end = stones.findIndex((stone) => stone > far);
  if (end < 1) return path.at(end);
  const share = (far - stones[end - 1]) / (stones[end] - stones[end - 1]);
  return path[end].map((to, axis) => path[end - 1][axis] * (1 - share) + to * share);
}

/** How far along a path it comes nearest to a point, to a millimetre. @param {At[]} path @param {At} at */
export function nearestAlong(path, at) {
  const steps = Array.from({ length: milestones(path).at(-1) * 10 + 1 }, (_, step) => step / 10);
  return nearest(steps, (far) => along(path, far), at);
}

/**
 * @template Thing
 * @param {Thing[]} things
 * @param {(thing: Thing) => At} placeOf
 * @param {At} at
 * @returns {Thing | undefined}
 */
export function nearest(things, placeOf, at) {
  const gaps = things.map((each) => between(placeOf(each), at));
  return things[gaps.indexOf(Math.min(...gaps))];
}

/** @param {At} at @param {At} table */
export function onTable(at, table) {
  return at.map((each, axis) => Math.max(0, Math.min(each, table[axis])));
}

/** A piece, counter or building. @param {Epic.View} view @param {string | undefined} id */
export function thingOf({ pieces, counters, buildings }, id) {
  return [...pieces, ...counters, ...buildings].find((each) => each.id === id);
}

/** Where it is, or else its carrier. @param {Epic.View} view @param {string | undefined} id @returns {At | undefined} */
export function whereIs(view, id) {
  const carrier = view.pieces.find((each) => each.id === id)?.aboard;
  return thingOf(view, carrier ?? id)?.at ?? undefined;
}
