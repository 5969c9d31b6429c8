/** What each event changes on the table before the next view comes, and how it is played. */

import { burst, ripple, shout, slash, tracer } from "../../board/sparks.js";
import { bearing, CM, milestones, spotOf, whereIs } from "./measures.js";

/**
 * @typedef {import("../../board/stage.js").Stage} Stage
 * @typedef {import("../../board/geometry.js").Point} Point
 * @typedef {object} Cue
 * @property {Epic.Event} event
 * @property {import("./picture.js").Picture} picture
 * @property {Point} [own] Where the event's piece was, or else its building or its place.
 * @property {Point} [other] Where its target is.
 * @property {SVGElement} [was] Its piece's drawing before it.
 */

const MILLISECONDS_PER_CM = 22;
const SHORTEST_MOVE_MS = 160;
const REMOVALS = ["destroyed", "exited", "embarked"];

/** @param {Epic.View} view @param {Epic.Event} event @returns {Epic.View} */
export function afterEvent(view, { type, piece: id, path, to, facing }) {
  const at = REMOVALS.includes(type) ? null : (path?.at(-1) ?? to);
  if (!id || at === undefined) return view;
  const change = (/** @type {Epic.Piece} */ piece) => ({
    ...piece,
    at,
    facing: facing ?? piece.facing,
  });
  return { ...view, pieces: view.pieces.map((each) => (each.id === id ? change(each) : each)) };
}

/** @param {Epic.Event} event @param {Epic.View} before @param {Cue["picture"]} picture @returns {Cue} */
export function cueOf(event, before, picture) {
  const { piece, pieces = [], target, building, to, at } = event;
  const [own, other] = [
    to ?? whereIs(before, piece ?? pieces[0] ?? building),
    event.burst ?? at ?? whereIs(before, target ?? pieces[1]),
  ].map((place) => place && spotOf(place));
  return { event, picture, own: own ?? other, other: other ?? own, was: picture.pieces.get(piece) };
}

/** @type {(stage: Stage, cue: Cue) => void} */
const clash = (stage, { other }) => slash(stage, other);
/** @type {(stage: Stage, cue: Cue) => void} */
const arrive = (stage, { own }) => ripple(stage, own, "miss", 2.4);
/** @type {(stage: Stage, cue: Cue) => void} */
const blast = (stage, { own }) => burst(stage, own, "fire", { size: 3 });

/** @type {Record<string, (stage: Stage, cue: Cue) => void>} */
export const EFFECTS = {
  moved: drive,
  shot(stage, { event, own, other }) {
    const tone = event.hits ? "hit" : "miss";
    tracer(stage, own, other, tone);
    if (event.hits) burst(stage, other, tone, { size: event.burst ? 2.2 : 1.3, delay: 100 });
    shout(stage, other, tone.toUpperCase(), tone);
  },
  destroyed(stage, cue) {
    stage.dismiss(cue.was, { opacity: [1, 0] }, 380);
    blast(stage, cue);
  },
  saving_throw: (stage, { event, own }) => event.saved && shout(stage, own, "SAVED", "miss"),
  exited: (stage, { was }) => stage.dismiss(was, { opacity: [1, 0] }, 250),
  shield_lost: (stage, { own }) => ripple(stage, own, "psi", 4),
  support_fired: (stage, { other }) => burst(stage, other, "fire", { size: 4 }),
  ...each(["rammed", "overran", "stomped", "close_assault", "titan_assaulted"], clash),
  ...each(
    ["deployed", "disembarked", "entered", "regrouped", "building_placed", "counter_placed"],
    arrive,
  ),
  ...each(["building_damaged", "collapsed", "titan_damaged", "mine_flipped"], blast),
};

/** @param {string[]} types @param {(stage: Stage, cue: Cue) => void} effect */
function each(types, effect) {
  return Object.fromEntries(types.map((type) => [type, effect]));
}

/** @param {Stage} stage @param {Cue} cue */
function drive(stage, { event: { piece, path }, picture }) {
  const stones = milestones(path);
  const length = stones.at(-1);
  if (!length) return;
  const duration = Math.max(length * MILLISECONDS_PER_CM, SHORTEST_MOVE_MS);
  const offset = stones.map((stone) => stone / length);
  const transform = path.map(([x, y]) => `translate(${x * CM}px, ${y * CM}px)`);
  const drawn = picture.pieces.get(piece);
  for (const part of [drawn, picture.labels.get(piece)]) {
    stage.play(part, { transform, offset }, duration, { easing: "linear" });
  }
  const legs = path.slice(1).map((to, index) => `rotate(${bearing(path[index], to)}deg)`);
  const turns = { transform: [...legs, legs.at(-1)], offset, easing: legs.map(() => "step-end") };
  if (legs.length > 1)
    stage.play(drawn?.querySelector(".epic-body"), turns, duration, { easing: "linear" });
}
