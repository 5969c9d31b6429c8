/** What each event says has changed, so that the picture stays right until the next view. */

import { keyOf } from "./geometry.js";
import { keyedMarker } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./scene.js").Piece} Piece
 * @typedef {(scene: Scene, event: Api.Event, ruleset?: Api.Ruleset) => void} Change
 */

/**
 * @param {(event: Api.Event) => Piece} news
 * @returns {Change}
 */
const piece = (news) => (scene, event) => amend(scene.pieces.get(event.piece), news(event));

/**
 * @param {Partial<import("./scene.js").Door>} news
 * @returns {Change}
 */
const door = (news) => (scene, event) => amend(scene.doors.get(keyOf(event.at)), news);

/**
 * @param {(event: Api.Event) => import("./scene.js").Item} news
 * @returns {Change}
 */
const object = (news) => (scene, event) => amend(scene.objects.get(event.object), news(event));

/** @type {Change} */
function remove(scene, event) {
  scene.pieces.delete(event.piece);
}

const spendAmmo = piece(({ ammo }) => (ammo === undefined ? {} : { ammo }));
const turn = piece(({ facing }) => ({ facing }));

/** @type {Change} */
function appear(scene, event, ruleset) {
  const { piece: id, side, unit, at, entry, facing, count, hides } = event;
  const described = ruleset?.units[unit];
  const known = scene.pieces.get(id) ?? {
    id,
    unit,
    side: side ?? described?.side,
    ...("count" in event ? { count, hides } : { weapons: described?.weapons }),
  };
  scene.pieces.set(id, { ...known, at, entry, facing });
}

/** @type {Change} */
function move(scene, event) {
  amend(scene.pieces.get(event.piece), { at: event.to, entry: null, lurking: false });
  if (scene.active !== event.piece) scene.active = null;
}

/** @type {Change} */
function quench(scene, { squares }) {
  for (const key of squares.map(keyOf)) {
    scene.flames.delete(key);
    scene.stacks.delete(key);
  }
}

/** @type {Change} */
function wreck({ terrain }, { kind, at, squares, leaves }) {
  const isIt = (/** @type {import("./scene.js").Feature} */ each) =>
    each.kind === kind && each.state !== "destroyed" && each.squares.map(keyOf).includes(keyOf(at));
  amend(terrain.find(isIt), { state: "destroyed" });
  for (const square of leaves ? squares : []) {
    terrain.push({ kind: leaves, squares: [square], state: "intact" });
  }
}

/**
 * Two events may tell of the same hole, and the first says what it is like.
 * @param {Scene} scene
 * @param {Api.Square} at
 * @param {import("./scene.js").Feature["state"]} state
 */
function openPitfall({ terrain }, at, state) {
  const isThere = terrain.some(
    (each) => each.kind === "pitfall" && each.state === "intact" && `${each.squares}` === `${at}`,
  );
  if (!isThere) terrain.push({ kind: "pitfall", squares: [at], state });
}

/** @type {Change} */
function cool({ terrain }) {
  for (const each of terrain) if (each.state === "molten") each.state = "intact";
}

/** @type {Record<string, Change>} */
const CHANGES = {
  phase_started: (scene, { phase }) =>
    amend(scene, { acting: null, active: null, isSetUp: phase === "setup" }),

  deployed: appear,
  blip_drawn: appear,
  unit_drawn: appear,
  placed: appear,
  reinforced: piece(({ entry, lurking }) => ({ entry, lurking })),
  moved: move,
  climbed: move,
  jumped: move,
  fell: move,
  knocked_down: piece(() => ({ prone: true, facing: null })),
  stood: piece(({ facing }) => ({ prone: false, kneeling: false, facing })),
  turned: turn,
  faced: turn,
  converted: remove,
  exited: remove,
  killed: remove,
  straggler_removed: remove,

  shot: spendAmmo,
  flamed: spendAmmo,
  reloaded: (scene, { target, ammo, reload }) => {
    amend(scene.pieces.get(target), { ammo });
    scene.objects.delete(reload);
  },
  overwatch_set: piece(() => ({ overwatch: true })),
  overwatch_ended: piece(() => ({ overwatch: false })),
  guard_set: piece(() => ({ on_guard: true })),
  guard_ended: piece(() => ({ on_guard: false })),
  jammed: piece(() => ({ jammed: true })),
  jam_cleared: piece(() => ({ jammed: false, jams: 0 })),
  barrel_jammed: piece(({ jams }) => ({ jams })),
  psi_spent: piece(({ psi }) => ({ psi })),

  teleported: move,
  hurled: piece(({ to }) => ({ at: to })),
  points_changed: piece(({ ap }) => ({ ap })),
  foresight_gained: piece(({ turns }) => ({ foresight: turns })),
  shielded: piece(() => ({ doomed: undefined })),
  marker_placed: (scene, event) => scene.markers.set(...keyedMarker(/** @type {any} */ (event))),
  marker_removed: (scene, { squares }) => scene.markers.delete(keyOf(squares[0])),

  vaulted: move,
  withdrawn: remove,
  knelt: piece(() => ({ kneeling: true })),
  aimed: piece(({ points }) => ({ aim: points })),
  dozed: piece(({ dozes }) => ({ dozing: dozes })),
  rallied: piece(({ ap }) => ({ ap })),
  wounded: piece(({ wounds }) => ({ wounds })),
  regenerated: piece(({ wounds }) => ({ wounds })),
  dance_begun: piece(() => ({ dancing: true })),
  dance_ended: piece(() => ({ dancing: false })),
  stance_taken: piece(() => ({ stance: true })),
  solo_begun: piece(({ ap }) => ({ soloist: true, ap })),
  weapon_rolled: piece(({ stuck }) => ({ stuck })),
  weapon_freed: piece(() => ({ stuck: false })),
  storm_begun: piece(() => ({ storming: true })),
  psi_rolled: piece(({ psi }) => ({ psi })),
  loaded: piece(({ weapon }) => ({ loaded: weapon })),

  door_opened: door({ state: "open" }),
  door_closed: door({ state: "closed" }),
  door_destroyed: door({ state: "destroyed", scrambled: false }),
  door_scrambled: door({ scrambled: true }),
  door_unscrambled: door({ scrambled: false }),
  lift_closed: door({ state: "closed" }),
  wall_breached: (scene, { wall }) => scene.breached.add(wall),
  entry_sealed: (scene, { entry }) => scene.sealed.add(entry),

  terrain_destroyed: wreck,
  melted: (scene, { at }) => openPitfall(scene, at, "molten"),
  pitfall_rolled: (scene, { at, hit }) => hit && openPitfall(scene, at, "intact"),
  cooled: cool,

  fire_spread: (scene, { squares }) => squares.map((at) => scene.flames.add(keyOf(at))),
  fire_stacked: (scene, event) => {
    scene.stacks.set(keyOf(event.at), event.markers);
    spendAmmo(scene, event);
  },
  fire_ended: quench,
  fire_faded: quench,
  smoke_laid: (scene, { squares }) => squares.map((at) => scene.smoke.add(keyOf(at))),
  smoke_cleared: (scene, { squares }) => squares.map((at) => scene.smoke.delete(keyOf(at))),
  barrier_raised: (scene, { at }) => scene.barriers.add(keyOf(at)),
  barriers_fell: (scene, { squares }) => squares.map((at) => scene.barriers.delete(keyOf(at))),

  object_carried: object(({ piece, at }) => ({ state: "in_play", carrier: piece, at })),
  object_dropped: object(({ at }) => ({ carrier: null, at })),
  object_moved: object(({ to }) => ({ at: to })),
  object_armed: object(() => ({ armed: true })),
  object_sunk: object(() => ({ state: "used" })),
  object_damaged: object(() => ({ damaged: true })),
  object_destroyed: object(() => ({ state: "destroyed" })),
  object_escaped: object(() => ({ state: "escaped" })),
};

/**
 * @template {object} Thing
 * @param {Thing | undefined} thing Undefined if the board was never shown it.
 * @param {Partial<Thing>} news
 */
function amend(thing, news) {
  if (thing) Object.assign(thing, news);
}

/**
 * @param {Scene} scene
 * @param {Api.Event} event
 * @param {Api.Ruleset} [ruleset] Gives a new model its weapons.
 * @returns {boolean} Whether it is an event that changes the picture.
 */
export function applyEvent(scene, event, ruleset) {
  if (!Object.hasOwn(CHANGES, event.type)) return false;
  CHANGES[event.type](scene, event, ruleset);
  return true;
}
