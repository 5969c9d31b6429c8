/** How each event is played. The picture already shows its result, which an effect leads up to. */

import { words } from "../lib/words.js";
import { angleOf, centreOf, distance, keyOf, middleOf, onSpot } from "./geometry.js";
import { burst, jet, ripple, shout, slash, tracer } from "./sparks.js";

/**
 * @typedef {object} Cue
 * @property {Api.Event} event
 * @property {import("./picture.js").Picture} picture
 * @property {import("./geometry.js").Spot} place Where it happens.
 * @property {ReturnType<typeof remember>} before
 *
 * @typedef {(stage: import("./stage.js").Stage, cue: Cue) => void} Effect
 * @typedef {import("./sparks.js").Tone} Tone
 */

/**
 * What the event's piece and door looked like, taken before the picture changes.
 * @param {import("./picture.js").Picture} picture
 * @param {Api.Event} event
 */
export function remember({ pieces, doors }, event) {
  return {
    spot: pieces.spots.get(event.piece),
    piece: pieces.drawn.get(event.piece),
    door: event.at && doors.drawn.get(keyOf(event.at)),
  };
}

/** @type {(spot: import("./geometry.js").Spot, factor?: number) => string} */
const placed = (spot, factor = 1) => onSpot({ ...spot, scale: spot.scale * factor }, "px");

/** @type {(cue: Cue) => SVGElement | undefined} */
const actor = ({ picture, event }) => picture.pieces.drawn.get(event.piece);

/** @type {Effect} */
function walk(stage, cue) {
  const transform = [placed(cue.before.spot ?? cue.place), placed(cue.place)];
  stage.play(actor(cue), { transform }, 130, { easing: "linear" });
}

/** @type {Effect} */
function turn(stage, cue) {
  const to = angleOf(cue.event.facing);
  const from = angleOf(cue.before.piece?.dataset.facing);
  const shortest = ((to - from + 540) % 360) - 180;
  const transform = [`rotate(${to - shortest}deg)`, `rotate(${to}deg)`];
  stage.play(actor(cue)?.querySelector(".board-body"), { transform }, 110);
}

/** @type {Effect} */
function arrive(stage, cue) {
  const transform = [placed(cue.place, 1.7), placed(cue.place)];
  stage.play(actor(cue), { transform, opacity: [0, 1] }, 140);
}

/** @type {Effect} */
function leave(stage, { before, place }) {
  stage.dismiss(before.piece, { opacity: [1, 0], transform: [placed(place, 0.4)] }, 260);
}

/** @type {Effect} */
function verdict(stage, { event, place }, delay = 0) {
  burst(stage, place, event.hit ? "hit" : "miss", { size: event.hit ? 1.1 : 0.45, delay });
  shout(stage, place, event.hit ? "HIT" : "miss", event.hit ? "hit" : "miss", delay);
}

/** @type {Effect} */
function shoot(stage, cue) {
  tracer(stage, centreOf(cue.event.from), cue.place, cue.event.hit === false ? "miss" : "fire");
  if ("hit" in cue.event) verdict(stage, cue);
}

/** @type {Effect} */
function lunge(stage, cue) {
  const { place, before, event } = cue;
  const home = before.spot;
  if (home) {
    const part = 45 / (distance(home, place) || 1);
    const [x, y] = [home.x + (place.x - home.x) * part, home.y + (place.y - home.y) * part];
    stage.play(
      actor(cue),
      { transform: [home, { ...home, x, y }, home].map((at) => placed(at)) },
      220,
    );
  }
  if (event.outcome === "lost") slash(stage, home ?? place, 90);
  else if (event.outcome === "won" || event.hit) slash(stage, place, 90);
  else burst(stage, place, "miss", { size: 0.6, delay: 70 });
  if (event.outcome === "held") shout(stage, place, "held", "miss", 70);
}

/** @type {Effect} */
function swing(stage, { picture, event, before }) {
  stage.dismiss(before.door, { opacity: [1, 0] }, 150);
  stage.play(picture.doors.drawn.get(keyOf(event.at)), { opacity: [0, 1] }, 150);
}

/** @type {Effect} */
function explode(stage, { place }) {
  burst(stage, place, "fire", { size: 2.4 });
  burst(stage, place, "hit", { size: 1.4, delay: 80 });
  ripple(stage, place, "fire", 3.6, 300);
}

/** @type {Effect} */
function launch(stage, { event, place }) {
  const from = centreOf(event.from);
  tracer(stage, from, place, "fire");
  shout(stage, from, words(String(event.weapon)), "fire");
}

/** @type {(layer: "fire" | "smoke") => Effect} */
const spread =
  (layer) =>
  (stage, { picture, event, place }) => {
    for (const at of event.squares) {
      const delay = Math.min(140, distance(centreOf(at), place) / 3);
      stage.play(picture[layer].drawn.get(keyOf(at)), { opacity: [0, 1] }, 140, { delay });
    }
  };

/** @type {Effect} */
function wander(stage, { picture, event, place }) {
  const transform = [placed(centreOf(event.from)), placed(place)];
  stage.play(picture.objects.drawn.get(event.object), { transform }, 130);
}

/** @type {(tone: Tone, size?: number) => Effect} */
const ring = (tone, size) => (stage, cue) => ripple(stage, cue.place, tone, size);
/** @type {(tone: Tone, size?: number) => Effect} */
const bang = (tone, size) => (stage, cue) => burst(stage, cue.place, tone, { size });
/** @type {(word: string, tone: Tone) => Effect} */
const say = (word, tone) => (stage, cue) => shout(stage, cue.place, word, tone);
/** @type {Effect} */
const spray = (stage, { before, place }) => jet(stage, before.spot ?? place, place);
/** @type {Effect} */
const sayCount = (stage, { event, place }) => shout(stage, place, `×${event.count}`, "blip");

/** @type {Record<string, Effect[]>} */
const EFFECTS = {
  deployed: [arrive],
  reinforced: [arrive],
  placed: [arrive],
  moved: [walk],
  turned: [turn],
  faced: [turn],
  exited: [leave],
  straggler_removed: [leave],
  converted: [leave, ring("blip", 2), sayCount],
  killed: [leave, bang("hit", 1.4)],

  shot: [shoot],
  overkilled: [shoot],
  flamed: [spray],
  fire_stacked: [spray],
  fired: [launch, ring("fire", 2.4)],
  smoke_laid: [spread("smoke")],
  fire_spread: [spread("fire")],
  fire_rolled: [verdict],
  blast_rolled: [verdict],
  object_attacked: [verdict],
  storm: [ring("psi", 2.4), verdict],
  assault: [lunge],
  battered: [lunge],
  self_destructed: [explode],
  gun_exploded: [explode],
  detonated: [explode],

  overwatch_set: [ring("fire")],
  guard_set: [ring("psi")],
  jammed: [say("JAM", "hit")],
  barrel_jammed: [say("JAM", "hit")],
  jam_cleared: [say("clear", "blip")],
  reloaded: [say("reload", "fire")],
  parried: [say("parry", "psi")],
  challenged: [ring("psi", 2)],
  protected: [ring("miss")],
  turret_deployed: [ring("psi")],
  barrier_raised: [ring("psi")],

  door_opened: [swing],
  door_closed: [swing],
  door_destroyed: [swing, bang("fire", 1.4)],
  door_scrambled: [ring("psi")],
  door_unscrambled: [ring("psi")],
  wall_breached: [explode],
  entry_sealed: [ring("fire", 2.4)],

  object_moved: [wander],
  object_carried: [ring("fire")],
  object_dropped: [ring("fire")],
  object_damaged: [bang("hit")],
  object_destroyed: [bang("fire", 1.6)],
};

/**
 * @param {import("./picture.js").Picture} picture As it is after the event.
 * @param {Api.Event} event
 * @param {Cue["before"]} before
 * @returns {{effects: Effect[], cue: Cue} | null} Null if there is nothing to play, or nowhere.
 */
export function scriptFor(picture, event, before) {
  if (!Object.hasOwn(EFFECTS, event.type)) return null;
  const square = event.to ?? event.at ?? event.squares?.[0];
  const spot = picture.pieces.spots.get(event.piece) ?? before.spot;
  const bay = picture.plan.bays.get(event.entry);
  const place = square ? centreOf(square) : (spot ?? (bay && { ...middleOf(bay.box), scale: 1 }));
  return place ? { effects: EFFECTS[event.type], cue: { event, picture, place, before } } : null;
}
