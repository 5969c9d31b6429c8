/** All that changes on the board, as it is drawn now. A view replaces it, and events amend it. */

import { keyOf } from "./geometry.js";

/**
 * @typedef {Partial<Api.Piece>} Piece Events and missions tell less about a piece than a view does.
 * @typedef {Api.View["doors"][number]} Door
 * @typedef {Partial<Api.View["objects"][number]>} Item
 * @typedef {Api.Of<"TerrainView">} Feature
 * @typedef {Pick<Api.Of<"MarkerView">, "power" | "squares">} Marker
 * @typedef {ReturnType<typeof sceneOf>} Scene
 */

/**
 * @param {Api.Mission} mission
 * @param {Api.View | null} given Null for the bare mission. It is never changed.
 */
export function sceneOf(mission, given) {
  const view = given ?? bareView(mission);
  return {
    isBare: !given,
    isSetUp: !given || view.phase === "setup",
    /** @type {string | null} The side whose action points are shown. */
    acting: view.phase === "action" && !view.result ? view.turn_of : null,
    active: view.active ?? null,
    seats: view.seats ?? [],
    /** @type {Map<string, Piece>} */
    pieces: new Map(view.pieces.map((piece) => [piece.id, { ...piece }])),
    /** @type {Map<string, Door>} */
    doors: new Map(view.doors.map((door) => [keyOf(door.at), { ...door }])),
    /** @type {Map<string, Item>} */
    objects: new Map(view.objects.map((item) => [item.id, { ...item }])),
    /** @type {Feature[]} */
    terrain: (view.terrain ?? []).map((feature) => ({ ...feature })),
    markers: new Map((view.psychic?.markers ?? []).map(keyedMarker)),
    smoke: new Set((view.smoke ?? []).map(keyOf)),
    flames: new Set((view.flames ?? []).map(keyOf)),
    stacks: new Map((view.flame_stacks ?? []).map(({ at, markers }) => [keyOf(at), markers])),
    barriers: new Set((view.barriers ?? []).map(keyOf)),
    sealed: new Set(view.sealed_entries),
    locked: new Set(view.locked_entries),
    breached: new Set(view.breached_walls),
  };
}

/**
 * A section holds one at most, so its first square names it.
 * @param {Partial<Marker>} marker
 * @returns {[string, Marker]}
 */
export function keyedMarker({ power, squares }) {
  return [keyOf(squares[0]), { power, squares }];
}

/**
 * @param {Api.Mission} mission
 * @returns {Api.View}
 */
function bareView(mission) {
  /** @type {unknown} */
  const view = {
    pieces: (mission.start?.pieces ?? []).map((piece) =>
      piece.unit === "blip" ? { count: null, ...piece } : piece,
    ),
    doors: mission.doors.map((door) => ({ ...door, state: door.open ? "open" : "closed" })),
    objects: mission.objects.map((item) => ({ ...item, id: item.name, state: "in_play" })),
    terrain: terrainOf(mission),
  };
  return /** @type {Api.View} */ (view);
}

/** @param {Api.Mission} mission */
function terrainOf({ ladders, pitfalls, crates, rubble, tanks, shafts, chutes, lifts }) {
  const lone = { ladder: ladders, pitfall: pitfalls, crate: crates, rubble };
  const kinds = [
    ...Object.entries(lone).map(([kind, squares]) =>
      squares?.map((at) => ({ kind, squares: [at] })),
    ),
    tanks?.map(({ squares }) => ({ kind: "tank", squares })),
    shafts?.map(({ squares }) => ({ kind: "shaft", squares })),
    chutes?.map(({ at }) => ({ kind: "chute", squares: [at] })),
    lifts?.map(({ squares }) => ({ kind: "lift", squares })),
  ];
  return kinds.flatMap((features = []) => features.map((each) => ({ ...each, state: "intact" })));
}

/**
 * The objects that are in play, lying on a square or carried.
 * @param {Scene} scene
 */
export function objectsInPlay(scene) {
  return [...scene.objects.values()].filter(({ state }) => state === "in_play");
}
