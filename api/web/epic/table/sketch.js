/** An action that has not been played, drawn where it would happen. */

import { svg } from "../../lib/dom.js";
import { counterFigure, figure, markerFigure } from "./figures.js";
import { cellsPath, edgePath } from "./ground.js";
import {
  ahead,
  along,
  bearing,
  between,
  CM,
  pathThrough,
  placed,
  turned,
  whereIs,
} from "./measures.js";

/**
 * @typedef {import("./measures.js").At} At
 * @typedef {{action: Epic.Action, tone: "draft" | "pointed" | "hint", text?: string, isRefused?: boolean}} Plan
 */

/**
 * Where the action would leave what it moves or places, if it says.
 * @param {Epic.Action} action
 * @param {Epic.View} view
 * @returns {{at: At, facing: number} | undefined}
 */
export function poseOf(action, view) {
  const { type, path = [], to, target, facing, reverse } = action;
  const piece = view.pieces.find(({ id }) => id === action.piece);
  if (to) return { at: to, facing: facing ?? piece?.facing ?? 0 };
  if (!piece?.at || target || !["move", "exit"].includes(type)) return undefined;
  const [at, before] = [piece.at, ...path].reverse();
  const heading = before ? turned(bearing(before, at), reverse ? 180 : 0) : piece.facing;
  return { at, facing: facing ?? heading };
}

/** The point that the action is about. @param {Epic.Action} action @param {Epic.View} view @returns {At | undefined} */
export function focusOf(action, view) {
  if (action.type === "snap_fire") return along(view.pending.path, action.after ?? 0);
  const aim = action.target ?? action.targets?.at(-1) ?? action.counter;
  return poseOf(action, view)?.at ?? action.at ?? whereIs(view, aim ?? action.piece);
}

/** @param {Plan} plan @param {Epic.View} view @param {Epic.Ruleset["sizes"]} sizes */
export function sketch({ action, tone, text, isRefused }, view, sizes) {
  const { path = [], targets = [], at, edge } = action;
  const from = whereIs(view, action.piece);
  const [pose, focus] = [poseOf(action, view), focusOf(action, view)];
  const others = targets.slice(0, -1).map((id) => whereIs(view, id));
  const lines = from && focus ? [[from, ...path, focus], ...others.map((to) => [from, to])] : [];
  const ring = (/** @type {At} */ centre, /** @type {number} */ r) =>
    svg("circle", { class: "epic-area", transform: placed(centre), r: r * CM });
  return svg(
    "g",
    { class: `epic-plan ${tone}${isRefused ? " is-refused" : ""}`, "data-mark": tone },
    lines.map((points) => svg("path", { class: "epic-line", d: pathThrough(points) })),
    path.map((point) => svg("circle", { class: "epic-dot", transform: placed(point) })),
    edge && svg("path", { class: "epic-line wide", d: edgePath(edge, view.table) }),
    at && ring(at, sizes.burst),
    pose && ghost(action, pose, view, sizes),
    focus && !pose && svg("circle", { class: "epic-aim", transform: placed(focus) }),
    text &&
      focus &&
      svg("text", { class: "epic-text", transform: placed(focus), dy: "-1.6em" }, text),
  );
}

/**
 * @param {Epic.Action} action
 * @param {{at: At, facing: number}} pose
 * @param {Epic.View} view
 * @param {Epic.Ruleset["sizes"]} sizes
 */
function ghost({ type, piece: id }, { at, facing }, { pieces, pending, to_act }, sizes) {
  if (type === "place_building") {
    const origin = [0, 0];
    const cells = pending.cells.map((cell) =>
      ahead(at, bearing(origin, cell) + facing, between(origin, cell)),
    );
    return svg("path", { class: "epic-area", d: cellsPath(cells, sizes.cell) });
  }
  const piece = pieces.find((each) => each.id === id);
  const own = type === "nominate" ? pending.radius : sizes[pending?.kind];
  const radius = piece?.radius ?? own ?? sizes.counter;
  return svg(
    "g",
    { transform: placed(at) },
    svg("circle", { class: "epic-area", r: radius * CM + 8 }),
    svg(
      "g",
      { class: "epic-ghost" },
      piece && figure({ ...piece, facing }),
      type === "hide" && counterFigure({ side: to_act, radius }),
      type === "place_marker" && markerFigure({ kind: pending.kind, radius }),
    ),
  );
}
