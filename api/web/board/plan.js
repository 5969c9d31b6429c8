/** Where all that never moves is drawn. */

import { words } from "../lib/words.js";
import { CHARACTER } from "./art.js";
import { ahead, keyOf, meanOf, middleOf, SQUARE } from "./geometry.js";
import { Space, squaresIn } from "./space.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {Api.Mission["entries"][number] & {box: Box, mouth: Api.Square}} Bay An entry area.
 * @typedef {"goal" | "zone" | "unused"} Use Named by an ending, deployed in, or neither.
 * @typedef {{name: string, squares: Api.Square[], use: Use, sign: Point | null}} Area
 * @typedef {ReturnType<typeof planOf>} Plan
 */

const BAY_SIZES = ["3x2", "2x3", "2x2", "3x1", "1x3", "2x1", "1x2", "1x1"];
const SIGN_FONT = 42;
const MARGIN = 35;

/** @param {Api.Mission} mission */
export function planOf(mission) {
  const tiles = mission.board
    .split("\n")
    .flatMap((row, y) => [...row].map((letter, x) => ({ at: [x, y], letter })))
    .filter(({ letter }) => !"#. ".includes(letter));
  const floor = tiles.map(({ at }) => at);
  const space = new Space();
  space.take(floor);
  const mouths = mission.entries.map((entry) =>
    space.takeNearest(ahead(entry.onto, entry.heading, -1)),
  );
  space.take(mission.exits.map((exit) => ahead(exit.at, exit.heading)));
  const bays = mission.entries.map((entry, index) => bayOf(entry, mouths[index], space));
  const walls = mission.walls.map((wall) => ({
    ...wall,
    sign: signFor(wall.name, wall.squares, [wall.facing], space),
  }));
  const areas = Object.entries(mission.areas).map(([name, { squares }]) => ({
    name,
    squares,
    use: useOf(name, mission),
    sign: signFor(name, squares, ["north", "south", "west", "east"], space),
  }));
  const { x, y, width, height } = space.bounds();
  return {
    mission,
    floor,
    letters: new Map(tiles.map(({ at, letter }) => [keyOf(at), letter])),
    bays: new Map(bays.map((bay) => [bay.name, bay])),
    walls,
    areas,
    bounds: {
      x: x - MARGIN,
      y: y - MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN,
    },
  };
}

/**
 * @param {Api.Mission["entries"][number]} entry
 * @param {Api.Square} mouth
 * @param {Space} space
 * @returns {Bay}
 */
function bayOf(entry, mouth, space) {
  let box;
  for (const size of BAY_SIZES) {
    const [width, height] = size.split("x").map(Number);
    const corners = squaresIn({ x: mouth[0] - width + 1, y: mouth[1] - height + 1, width, height });
    const blocks = corners.map(([x, y]) => ({ x, y, width, height }));
    box ??= space.takeBlock(blocks, ahead(mouth, entry.heading, -1), mouth);
  }
  return { ...entry, box, mouth };
}

/**
 * @param {string} area
 * @param {Api.Mission} mission
 * @returns {Use}
 */
function useOf(area, mission) {
  const conditions = mission.victory.flatMap((ending) => ending.when);
  if (conditions.some((condition) => condition.area === area)) return "goal";
  return mission.squads.some((squad) => squad.area === area) ? "zone" : "unused";
}

/**
 * Where a name is written: beside its squares, or nowhere if there is no room.
 * @param {string} name
 * @param {Api.Square[]} squares
 * @param {string[]} sides
 * @param {Space} space
 * @returns {Point | null}
 */
function signFor(name, squares, sides, space) {
  if (!squares.length) return null;
  const length = words(name).length * CHARACTER * SIGN_FONT;
  const width = Math.ceil((length + 30) / SQUARE);
  const middle = meanOf(squares.map(([x, y]) => ({ x, y })));
  const blocks = sides.flatMap((side) =>
    squares
      .map((at) => ahead(at, side))
      .filter((at) => space.isFree(at))
      .flatMap(([x, y]) => squaresIn({ x: x - width + 1, y, width, height: 1 }))
      .map(([x, y]) => ({ x, y, width, height: 1 })),
  );
  const box = space.takeBlock(blocks, [middle.x, middle.y]);
  return box ? middleOf(box) : null;
}
