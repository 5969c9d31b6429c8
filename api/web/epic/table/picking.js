/** What a point of the table holds, for a click, the pointer or the keyboard's cursor. */

import { between, nearest } from "./measures.js";

/**
 * @typedef {object} Place
 * @property {number[]} at It may be off the table.
 * @property {number} slack How far off its aim a click may be, in centimetres.
 * @property {string} [piece]
 * @property {string} [counter]
 * @property {string} [building] A standing one.
 */

/** @param {Epic.View} view @param {number[]} at @param {number} slack @returns {Place} */
export function placeAt({ pieces, counters, buildings }, at, slack) {
  /** @param {{id: string, at: number[], radius: number}[]} things */
  const hit = (things) => {
    const near = things.filter(
      (each) => each.at && between(each.at, at) <= Math.max(each.radius, slack),
    );
    return nearest(near, (each) => each.at, at)?.id;
  };
  const covers = (/** @type {Epic.Building} */ { cells, cell, rubble }) =>
    !rubble &&
    cells.some((centre) => centre.every((each, axis) => Math.abs(each - at[axis]) <= cell / 2));
  return {
    at,
    slack,
    piece: hit(pieces),
    counter: hit(counters),
    building: buildings.find(covers)?.id,
  };
}
