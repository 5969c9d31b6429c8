/** The empty space round the floor, in which entry areas and names find room. */

import { keyOf, SQUARE } from "./geometry.js";

/** @typedef {import("./geometry.js").Box} Box */

export class Space {
  /** @type {Map<string, Api.Square>} */
  #taken = new Map();

  /** @param {Api.Square[]} squares */
  take(squares) {
    for (const at of squares) this.#taken.set(keyOf(at), at);
  }

  /** @param {Api.Square} at */
  isFree(at) {
    return !this.#taken.has(keyOf(at));
  }

  /** @param {Api.Square} at */
  takeNearest(at) {
    for (let radius = 0; ; radius += 1) {
      const away = (/** @type {Api.Square} */ to) => Math.hypot(to[0] - at[0], to[1] - at[1]);
      const free = ring(at, radius).filter((each) => this.isFree(each));
      const [nearest] = free.sort((one, other) => away(one) - away(other));
      if (!nearest) continue;
      this.take([nearest]);
      return nearest;
    }
  }

  /**
   * Takes the free block whose middle is nearest to `aim`, if any is free.
   * @param {Box[]} blocks In squares.
   * @param {Api.Square} aim
   * @param {Api.Square} [own] A square that the caller has taken already.
   * @returns {Box | undefined} In the drawing's units.
   */
  takeBlock(blocks, aim, own) {
    const away = (/** @type {Box} */ { x, y, width, height }) =>
      Math.hypot(x + (width - 1) / 2 - aim[0], y + (height - 1) / 2 - aim[1]);
    const isOpen = (/** @type {Api.Square} */ at) =>
      this.isFree(at) || (own && keyOf(at) === keyOf(own));
    const block = blocks
      .toSorted((one, other) => away(one) - away(other))
      .find((each) => squaresIn(each).every(isOpen));
    if (!block) return undefined;
    this.take(squaresIn(block));
    return enlarged(block);
  }

  /** The box round all that is taken, in the drawing's units. */
  bounds() {
    const squares = this.#taken.size ? [...this.#taken.values()] : [[0, 0]];
    const [xs, ys] = [squares.map((at) => at[0]), squares.map((at) => at[1])];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return enlarged({ x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y });
  }
}

/** @param {Box} block */
function enlarged({ x, y, width, height }) {
  return { x: x * SQUARE, y: y * SQUARE, width: width * SQUARE, height: height * SQUARE };
}

/** @param {Box} block */
export function squaresIn({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, index) => [
    x + (index % width),
    y + Math.floor(index / width),
  ]);
}

/**
 * @param {Api.Square} centre
 * @param {number} radius
 */
function ring([x, y], radius) {
  const squares = [];
  for (let down = -radius; down <= radius; down += 1) {
    const stride = Math.abs(down) === radius ? 1 : 2 * radius;
    for (let across = -radius; across <= radius; across += stride) {
      squares.push([x + across, y + down]);
    }
  }
  return squares;
}
