/** What the table shows of the hand. */

import { termsOf } from "../screen/labels.js";
import { hueOf } from "../table/arcs.js";
import { turned } from "../table/measures.js";
import { poseOf } from "../table/sketch.js";

/** @typedef {import("./hand.js").Hand} Hand @typedef {import("../table/sketch.js").Plan} Plan */

/** @param {import("./controls.js").Controls} controls @returns {import("../table/marks.js").Marks} */
export function marksOf({ hand, trials, isStale }) {
  const { view, pending, selected, cursor, draft, previewed, hint } = hand;
  if (isStale) return { selected };
  const subject = hand.piece(hand.subject);
  const isMoving = view.decision === "move" && subject?.at && subject.move_left > 0;
  /** @param {Epic.Action | undefined} action @param {Plan["tone"]} tone @returns {Plan[]} */
  const planned = (action, tone) => {
    const verdict = trials.of(action);
    const text =
      tone === "draft" && action?.path && verdict ? termsOf(action, verdict)[0]?.text : "";
    return action ? [{ action, tone, text, isRefused: !!verdict?.refusal }] : [];
  };
  return {
    selected,
    cursor,
    ready: view.pieces.map(({ id }) => id).filter((id) => hand.mayActWith(id)),
    about: [pending.piece, pending.vehicle, pending.target, ...(pending.pieces ?? [])].filter(
      Boolean,
    ),
    seen: hand.sight?.visible,
    targets: targetsOf(hand),
    arcs: arcsOf(hand),
    reach: isMoving ? { at: subject.at, radius: subject.move_left } : undefined,
    samples: hand.samples.map(({ at, killed }) => ({ at, killed })),
    plans: [
      ...planned(hint?.actions[0], "hint"),
      ...planned(previewed, "pointed"),
      ...planned(draft, "draft"),
    ],
  };
}

/** Each with the odds of the best attack on it. @param {Hand} hand */
export function targetsOf({ attacks }) {
  const best = new Map(attacks.toReversed().map(({ action, kill }) => [action.target, kill]));
  return [...best].map(([id, kill]) => ({ id, kill })).reverse();
}

/** They go with a drafted move, to show what it would cover. @param {Hand} hand @returns {import("../table/arcs.js").Arc[]} */
function arcsOf(hand) {
  const { view, sight, draft, previewed } = hand;
  const piece = hand.piece(hand.selected);
  if (!sight || !piece) return [];
  const pose = (draft?.piece === piece.id && poseOf(draft, view)) || piece;
  const shot = [previewed, draft].find((each) => each?.weapon && each.piece === piece.id);
  const foes = view.pieces.filter(
    ({ at, side, id }) => at && side !== piece.side && (!shot?.target || id === shot.target),
  );
  const isAtStands = foes.length > 0 && foes.every(({ kind }) => kind === "infantry");
  return sight.weapons.map(({ id, facing, arc, ranges: { vehicle, infantry } }) => {
    const isSpent = shot ? shot.weapon !== id : piece.fired.includes(id);
    return {
      id,
      arc,
      hue: hueOf(piece, id),
      apex: pose.at,
      facing: turned(facing, pose.facing - piece.facing),
      ranges: ((isAtStands ? infantry : vehicle) ?? infantry ?? vehicle ?? []).filter(Boolean),
      radius: piece.radius,
      stress: isSpent ? "dim" : shot ? "lit" : "",
    };
  });
}
