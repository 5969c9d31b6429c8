import { svg } from "../lib/dom.js";

/**
 * The shape of a board, too small for doors or pieces.
 * @param {string} board A line for each row, in which a letter is floor.
 */
export function thumbnail(board) {
  const rows = board.trimEnd().split("\n");
  const width = Math.max(...rows.map((row) => row.length));
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/[a-z]/gi)].map(({ index: x }) => `M${x} ${y}h.88v.88h-.88z`),
  );
  const viewBox = `0 0 ${width} ${rows.length}`;
  const path = svg("path", { d: squares.join("") });
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": true }, path);
}
