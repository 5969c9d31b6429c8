import { parade } from "../epic/parade.js";
import { get } from "../lib/api.js";
import { complain } from "../lib/dialogs.js";
import { h, svg } from "../lib/dom.js";

/**
 * The shape of a board, too small for doors or pieces. Upper levels lie faintly over it.
 * @param {{board: string, levels?: string[]}} mission A drawing has a line for each row, in which a
 *   letter is floor.
 */
export function thumbnail({ board, levels = [] }) {
  const drawings = [board, ...levels].map((drawing) => drawing.trimEnd().split("\n"));
  const width = Math.max(...drawings.flat().map((row) => row.length));
  const height = Math.max(...drawings.map((rows) => rows.length));
  const paths = drawings.map((rows, level) => {
    const squares = rows.flatMap((row, y) =>
      [...row.matchAll(/[a-z]/gi)].map(({ index: x }) => `M${x} ${y}h.88v.88h-.88z`),
    );
    return svg("path", { d: squares.join(""), opacity: level ? 0.5 : null });
  });
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": true }, paths);
}

/** The forces of a scenario that has no board, once they have come. @param {string} name @param {any} ruleset @param {AbortSignal} signal */
export function paradeThumbnail(name, ruleset, signal) {
  const holder = h("span", { class: "thumbnail" });
  get(`v1/missions/${encodeURIComponent(name)}`, { signal })
    .then(async (mission) => holder.append(await parade(mission, ruleset)))
    .catch(complain);
  return holder;
}
