/** Where all that never moves is drawn. */

import { words } from "../lib/words.js";
import { CHARACTER } from "./art.js";
import { Decks } from "./decks.js";
import { ahead, keyOf, levelOf, meanOf, middleOf, onLevel, SQUARE } from "./geometry.js";
import { Space, squaresIn } from "./space.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {Api.Mission["entries"][number] & {box: Box, mouth: Api.Square}} Bay An entry area.
 * @typedef {"goal" | "zone" | "unused"} Use Named by an ending, deployed in, or neither.
 * @typedef {{name: string, squares: Api.Square[], use: Use, signs: Point[]}} Area
 * @typedef {ReturnType<typeof planOf>} Plan
 */

const BAY_SIZES = ["3x2", "2x3", "2x2", "3x1", "1x3", "2x1", "1x2", "1x1"];
const SIGN_FONT = 42;
const MARGIN = { oneLevel: 35, several: 50 };

/** @param {Api.Mission} mission */
export function planOf(mission) {
  const drawings = [mission.board, ...(mission.levels ?? [])];
  const tiles = drawings.flatMap(tilesOf);
  const floor = tiles.map(({ at }) => at);
  const spaces = drawings.map(() => new Space());
  const take = (/** @type {Api.Square} */ at) => spaces[levelOf(at)].take([onLevel(at, 0)]);
  floor.forEach(take);
  const mouths = mission.entries.map(({ onto, heading }) =>
    spaces[levelOf(onto)].takeNearest(ahead(onLevel(onto, 0), heading, -1)),
  );
  const chutes = mission.chutes ?? [];
  for (const { at, heading } of [...mission.exits, ...chutes]) take(ahead(at, heading));
  const boxes = mission.entries.map(({ onto, heading }, index) =>
    boxFor(mouths[index], heading, spaces[levelOf(onto)]),
  );
  /** @type {(name: string, squares: Api.Square[], sides: string[]) => (Point | null)[]} */
  const signsFor = (name, squares, sides) =>
    spaces.map((space, level) => {
      const own = squares.filter((at) => levelOf(at) === level).map((at) => onLevel(at, 0));
      return signFor(name, own, sides, space);
    });
  const walls = mission.walls.map((wall) => ({
    ...wall,
    signs: signsFor(wall.name, wall.squares, [wall.facing]),
  }));
  const areas = Object.entries(mission.areas).map(([name, { squares }]) => ({
    name,
    squares,
    use: useOf(name, mission),
    signs: signsFor(name, squares, ["north", "south", "west", "east"]),
  }));

  // Until here each level has been laid out as if it were alone.
  const decks = new Decks(spaces.map((space) => space.bounds()));
  const placed = (/** @type {(Point | null)[]} */ signs) =>
    signs.flatMap((sign, level) => (sign ? [decks.moved(sign, level)] : []));
  const bays = mission.entries.map((entry, index) => ({
    ...entry,
    box: decks.moved(boxes[index], levelOf(entry.onto)),
    mouth: onLevel(mouths[index], levelOf(entry.onto)),
  }));
  const { x, y, width, height } = decks.extent;
  const margin = decks.frames.length ? MARGIN.several : MARGIN.oneLevel;
  return {
    mission,
    floor,
    letters: new Map(tiles.map(({ at, letter }) => [keyOf(at), letter])),
    bays: new Map(bays.map((bay) => [bay.name, bay])),
    chutes: new Map(chutes.map(({ at, heading }) => [keyOf(at), heading])),
    walls: walls.map((wall) => ({ ...wall, signs: placed(wall.signs) })),
    areas: areas.map((area) => ({ ...area, signs: placed(area.signs) })),
    decks,
    bounds: {
      x: x - margin,
      y: y - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    },
  };
}

/**
 * @param {string} drawing
 * @param {number} level
 */
function tilesOf(drawing, level) {
  return drawing
    .split("\n")
    .flatMap((row, y) => [...row].map((letter, x) => ({ at: onLevel([x, y], level), letter })))
    .filter(({ letter }) => !"#. ".includes(letter));
}

/**
 * The room for a bay.
 * @param {Api.Square} mouth
 * @param {string} heading
 * @param {Space} space
 * @returns {Box}
 */
function boxFor(mouth, heading, space) {
  let box;
  for (const size of BAY_SIZES) {
    const [width, height] = size.split("x").map(Number);
    const corners = squaresIn({ x: mouth[0] - width + 1, y: mouth[1] - height + 1, width, height });
    const blocks = corners.map(([x, y]) => ({ x, y, width, height }));
    box ??= space.takeBlock(blocks, ahead(mouth, heading, -1), mouth);
  }
  return box;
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
