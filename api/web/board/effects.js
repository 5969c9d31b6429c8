/** How each event is played. The picture already shows its result, which an effect leads up to. */

import { title, words } from "../lib/words.js";
import { angleOf, distance, keyOf, middleOf, onSpot } from "./geometry.js";
import { burst, jet, lightning, ripple, shout, slash, tracer } from "./sparks.js";

/**
 * @typedef {object} Cue
 * @property {Api.Event} event
 * @property {import("./picture.js").Picture} picture
 * @property {Spot} place Where it happens.
 * @property {ReturnType<typeof remember>} before
 *
 * @typedef {(stage: import("./stage.js").Stage, cue: Cue) => void} Effect
 * @typedef {import("./sparks.js").Tone} Tone
 * @typedef {import("./geometry.js").Spot} Spot
 */

/**
 * What the event's piece, door and marker looked like, taken before the picture changes.
 * @param {import("./picture.js").Picture} picture
 * @param {Api.Event} event
 */
export function remember({ pieces, doors, markers }, event) {
  return {
    spot: pieces.spots.get(event.piece),
    piece: pieces.drawn.get(event.piece),
    door: event.at && doors.drawn.get(keyOf(event.at)),
    marker: event.squares?.[0] && markers.drawn.get(keyOf(event.squares[0])),
  };
}

/** @type {(spot: Spot, factor?: number) => string} */
const placed = (spot, factor = 1) => onSpot({ ...spot, scale: spot.scale * factor }, "px");

/** @type {(cue: Cue) => Spot} */
const origin = ({ picture, event }) => picture.plan.decks.centreOf(event.from);

/** @type {(cue: Cue) => SVGElement | undefined} */
const actor = ({ picture, event }) => picture.pieces.drawn.get(event.piece);

/**
 * The stretches of a line, of which there is one on each level if it joins two.
 * @param {Cue} cue
 * @param {Spot} from
 * @returns {[Spot, Spot][]}
 */
function stretches(
  {
    picture: {
      plan: { decks },
    },
    place,
  },
  from,
) {
  if (from.level === place.level) return [[from, place]];
  return [
    [from, decks.beside(place, from)],
    [decks.beside(from, place), place],
  ];
}

/** What is nearer the viewer is larger, so a piece shrinks as it drops. @type {Effect} */
function changeLevel(stage, cue) {
  const { before, place } = cue;
  const [away, near] = before.spot.level > place.level ? [0.4, 1.7] : [1.7, 0.4];
  const gone = placed(cue.picture.plan.decks.beside(place, before.spot), away);
  stage.dismiss(before.piece, { opacity: [1, 0], transform: [placed(before.spot), gone] }, 220);
  const transform = [placed(place, near), placed(place)];
  stage.play(actor(cue), { transform, opacity: [0, 1] }, 220, { delay: 120 });
}

/** @type {Effect} */
function walk(stage, cue) {
  if (cue.before.spot && cue.before.spot.level !== cue.place.level) return changeLevel(stage, cue);
  const transform = [placed(cue.before.spot ?? cue.place), placed(cue.place)];
  stage.play(actor(cue), { transform }, 130, { easing: "linear" });
}

/** It rises towards the viewer on its way. @type {Effect} */
function vault(stage, cue) {
  const [from, to] = [origin(cue), cue.place];
  const top = { ...to, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  stage.play(actor(cue), { transform: [placed(from), placed(top, 1.5), placed(to)] }, 260);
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
function leaveOldPlace(stage, cue) {
  leave(stage, { ...cue, place: origin(cue) });
}

/** @type {Effect} */
function verdict(stage, { event, place }, delay = 0) {
  burst(stage, place, event.hit ? "hit" : "miss", { size: event.hit ? 1.1 : 0.45, delay });
  shout(stage, place, event.hit ? "HIT" : "miss", event.hit ? "hit" : "miss", delay);
}

/** @type {Effect} */
function shoot(stage, cue) {
  const tone = cue.event.hit === false ? "miss" : "fire";
  for (const [from, to] of stretches(cue, origin(cue))) tracer(stage, from, to, tone);
  if ("hit" in cue.event) verdict(stage, cue);
}

/** @type {Effect} */
function lunge(stage, cue) {
  const { place, before, event } = cue;
  const home = before.spot;
  if (home) {
    const [[, aim]] = stretches(cue, home);
    const part = 45 / (distance(home, aim) || 1);
    const [x, y] = [home.x + (aim.x - home.x) * part, home.y + (aim.y - home.y) * part];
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
function launch(stage, cue) {
  for (const [from, to] of stretches(cue, origin(cue))) tracer(stage, from, to, "fire");
  shout(stage, origin(cue), words(String(cue.event.weapon)), "fire");
}

/** A power flies from its caster, if it has one and that is not its target. @type {Effect} */
function bolt(stage, cue) {
  const home = cue.before.spot;
  if (!home || distance(home, cue.place) === 0) return;
  for (const [from, to] of stretches(cue, home)) lightning(stage, from, to);
}

/** @type {Effect} */
function nameUse(stage, { event, place }) {
  shout(stage, place, event.use === "force" ? "force card" : String(event.use), "psi");
}

/** @type {Effect} */
function fillSection(stage, { picture, event }) {
  stage.play(picture.markers.drawn.get(keyOf(event.squares[0])), { opacity: [0, 1] }, 320);
}

/** @type {Effect} */
function clearSection(stage, { before }) {
  stage.dismiss(before.marker, { opacity: [1, 0] }, 320);
}

/** @type {Effect} */
function flyOn(stage, cue) {
  burst(stage, cue.place, "miss", { size: 0.8 });
  for (const [from, to] of stretches(cue, origin(cue))) tracer(stage, from, to, "miss");
}

/** @type {(layer: "fire" | "smoke") => Effect} */
const spread =
  (layer) =>
  (stage, { picture, event, place }) => {
    for (const at of event.squares) {
      const delay = Math.min(140, distance(picture.plan.decks.centreOf(at), place) / 3);
      stage.play(picture[layer].drawn.get(keyOf(at)), { opacity: [0, 1] }, 140, { delay });
    }
  };

/** @type {Effect} */
function wander(stage, cue) {
  const transform = stretches(cue, origin(cue))
    .at(-1)
    .map((spot) => placed(spot));
  stage.play(cue.picture.objects.drawn.get(cue.event.object), { transform }, 130);
}

/** @type {(tone: Tone, size?: number) => Effect} */
const ring = (tone, size) => (stage, cue) => ripple(stage, cue.place, tone, size);
/** @type {(tone: Tone, size?: number) => Effect} */
const bang = (tone, size) => (stage, cue) => burst(stage, cue.place, tone, { size });
/** @type {(word: string, tone: Tone) => Effect} */
const say = (word, tone) => (stage, cue) => shout(stage, cue.place, word, tone);
/** @type {Effect} */
function spray(stage, cue) {
  for (const [from, to] of stretches(cue, cue.before.spot ?? cue.place)) jet(stage, from, to);
}
/** @type {Effect} */
const sayCount = (stage, { event, place }) =>
  shout(stage, place, event.count ? `×${event.count}` : "nothing", "blip");
/** @type {(key: keyof Api.Event, word: string) => Effect} */
const sayIf = (key, word) => (stage, cue) =>
  cue.event[key] && shout(stage, cue.place, word, "miss");

/** @type {(key: keyof Api.Event, tone: Tone) => Effect} */
const name = (key, tone) => (stage, cue) =>
  shout(stage, cue.place, title(String(cue.event[key])), tone);
/** @type {(tone: Tone) => Effect} */
const ringTarget = (tone) => (stage, cue) =>
  ripple(stage, cue.picture.pieces.spots.get(String(cue.event.target)) ?? cue.place, tone, 2);

/** @type {Record<string, Effect[]>} */
const EFFECTS = {
  deployed: [arrive],
  reinforced: [arrive],
  placed: [arrive],
  moved: [walk],
  climbed: [walk],
  jumped: [walk],
  fell: [walk],
  footing_rolled: [sayIf("falls", "slips")],
  knocked_down: [bang("miss"), say("down", "hit")],
  stood: [ring("miss")],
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
  terrain_rolled: [verdict],
  deflection_rolled: [sayIf("deflected", "deflected")],
  grenade_rolled: [sayIf("falls", "drops")],
  riposted: [verdict],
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

  cast: [bolt, ring("psi", 2), name("power", "psi")],
  card_played: [ring("psi"), nameUse],
  nullified: [bang("miss", 1.2), say("nullified", "miss")],
  shielded: [ring("blip", 2), say("saved", "blip")],
  marker_placed: [fillSection],
  marker_removed: [clearSection],
  decay_rolled: [sayIf("decays", "decays")],
  drift_rolled: [ring("psi", 2.4)],
  psychic_rolled: [bang("psi", 0.8), verdict],
  mind_blasted: [bolt, verdict],
  teleported: [leaveOldPlace, arrive, ring("psi", 2)],
  hurled: [walk, bang("miss")],
  feature_hurled: [flyOn],
  foresight_gained: [ring("psi", 2)],
  controlled: [bolt, ring("psi")],

  knelt: [ring("miss")],
  aimed: [say("aims", "fire")],
  punished: [say("punishes", "hit"), ringTarget("hit")],
  rallied: [ring("blip")],
  dozed: [sayIf("dozes", "zzz")],
  backup_called: [ring("psi", 2.4), sayIf("hit", "back-up")],
  withdrawn: [leave],
  wounded: [bang("hit"), say("wounded", "hit")],
  save_rolled: [sayIf("survives", "saved")],
  damage_rolled: [name("damage", "miss")],
  regenerated: [sayIf("hit", "heals")],
  vaulted: [vault],
  dance_begun: [ring("psi", 2), say("dances", "psi")],
  stance_taken: [ring("psi")],
  solo_begun: [ring("fire", 2), say("solo", "fire")],
  weapon_rolled: [sayIf("stuck", "stuck")],
  weapon_freed: [say("free", "blip")],
  storm_begun: [ring("blip"), say("storm", "blip")],
  pitfall_rolled: [bang("fire")],
  shouted: [ring("psi", 5), say("shout", "psi")],
  screamed: [ring("psi", 3), ringTarget("hit")],
  ordered: [ring("psi", 4), name("option", "psi")],
  foretold: [ringTarget("psi"), name("option", "psi")],
  hastened: [ring("psi")],
  shot_rerolled: [say("re-roll", "miss")],
  loaded: [name("weapon", "fire")],

  door_opened: [swing],
  door_closed: [swing],
  door_destroyed: [swing, bang("fire", 1.4)],
  door_scrambled: [ring("psi")],
  door_unscrambled: [ring("psi")],
  lift_closed: [swing],
  terrain_destroyed: [bang("fire", 1.4)],
  melted: [explode],
  wall_breached: [explode],
  entry_sealed: [ring("fire", 2.4)],

  object_moved: [wander],
  object_carried: [ring("fire")],
  object_dropped: [ring("fire")],
  object_armed: [ring("hit"), say("armed", "hit")],
  object_sunk: [ring("blip", 3)],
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
  const spot = picture.pieces.spots.get(event.piece ?? String(event.target)) ?? before.spot;
  const bay = picture.plan.bays.get(event.entry);
  const place = square
    ? picture.plan.decks.centreOf(square)
    : (spot ?? (bay && { ...middleOf(bay.box), scale: 1 }));
  return place ? { effects: EFFECTS[event.type], cue: { event, picture, place, before } } : null;
}
