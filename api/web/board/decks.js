/** Where each level lies on the one board. Python's `pictures/decks.py` has the same places. */

import { angleOf, levelOf, onLevel, SQUARE } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./geometry.js").Spot} Spot
 * @typedef {{shift: Point, frame: Box}} Deck
 */

const GAP = SQUARE;
const NAME_HEIGHT = SQUARE;
/** The shape that the whole board should fit. */
const SCREEN = { width: 3, height: 2 };

/** Side by side their rows line up, and stacked their columns do. Level 0 never moves. */
export class Decks {
  /** @type {Deck[]} */
  #decks;

  /** @param {Box[]} extents Of each level, as if it were alone. */
  constructor(extents) {
    const named = extents.map((box) => ({
      ...box,
      y: box.y - NAME_HEIGHT,
      height: box.height + NAME_HEIGHT,
    }));
    const [wide, tall] = [abreast(extents.length > 1 ? named : extents), stacked(named)];
    this.#decks = screenNeeded(wide) <= screenNeeded(tall) ? wide : tall;
    /** Round each level and its name. A board of one level has none. */
    this.frames = extents.length > 1 ? this.#decks.map(({ frame }) => frame) : [];
    this.extent = round(this.#decks.map(({ frame }) => frame));
  }

  /** A mission that is being written may name a level that it lacks. @param {Api.Square} at */
  has = (at) => levelOf(at) in this.#decks;

  /**
   * @template {Point} Thing
   * @param {Thing} thing In the units of its own level.
   * @param {number} level
   * @returns {Thing}
   */
  moved(thing, level) {
    const { shift } = this.#decks[level] ?? this.#decks[0];
    return { ...thing, x: thing.x + shift.x, y: thing.y + shift.y };
  }

  /** The square of the whole board on which it is drawn. @param {Api.Square} at */
  flat = (at) => {
    const { x, y } = this.moved({ x: at[0] * SQUARE, y: at[1] * SQUARE }, levelOf(at));
    return [x / SQUARE, y / SQUARE];
  };

  /** @type {(at: Api.Square) => Spot} */
  centreOf = (at) => {
    const [x, y] = this.flat(at);
    return { x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE, scale: 1, level: levelOf(at) };
  };

  /**
   * The transform that puts a drawing on a square.
   * @param {Api.Square} at
   * @param {string} [facing]
   */
  onSquare(at, facing) {
    const { x, y } = this.centreOf(at);
    return `translate(${x} ${y}) rotate(${angleOf(facing)})`;
  }

  /**
   * The place straight above or below a spot, on the level of another.
   * @param {Spot} spot
   * @param {{level?: number}} other
   * @returns {Spot}
   */
  beside(spot, { level = 0 }) {
    const origin = this.moved({ x: 0, y: 0 }, spot.level ?? 0);
    return this.moved({ ...spot, x: spot.x - origin.x, y: spot.y - origin.y, level }, level);
  }

  /** On the nearest level. It need not be floor. @param {Point} point */
  squareAt({ x, y }) {
    const outside = this.#decks.map(
      ({ frame }) =>
        Math.max(frame.x - x, x - frame.x - frame.width, 0) +
        Math.max(frame.y - y, y - frame.y - frame.height, 0),
    );
    const level = outside.indexOf(Math.min(...outside));
    const { shift } = this.#decks[level];
    return onLevel(
      [x - shift.x, y - shift.y].map((each) => Math.floor(each / SQUARE)),
      level,
    );
  }
}

/** @type {(extents: Box[]) => Deck[]} */
function abreast(extents) {
  const whole = round(extents);
  let left = extents[0].x;
  return extents.map(({ x, width }) => {
    const deck = { shift: { x: left - x, y: 0 }, frame: { ...whole, x: left, width } };
    left += width + GAP;
    return deck;
  });
}

/** @type {(extents: Box[]) => Deck[]} */
function stacked(extents) {
  const whole = round(extents);
  let bottom = extents[0].y + extents[0].height;
  return extents.map(({ y, height }) => {
    const top = bottom - height;
    bottom = top - GAP;
    return { shift: { x: 0, y: top - y }, frame: { ...whole, y: top, height } };
  });
}

/** @param {Deck[]} decks */
function screenNeeded(decks) {
  const { width, height } = round(decks.map(({ frame }) => frame));
  return Math.max(width * SCREEN.height, height * SCREEN.width);
}

/** @param {Box[]} boxes */
function round(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
