/** The board: draws a mission and its views, plays events, shows marks, and reports clicks. */

import { h } from "../lib/dom.js";
import { loadArt } from "./art.js";
import { Camera } from "./camera.js";
import { applyEvent } from "./changes.js";
import { remember, scriptFor } from "./effects.js";
import { SQUARE } from "./geometry.js";
import { steer } from "./gestures.js";
import { markerAt } from "./layers/markers.js";
import { placesOfChoices } from "./layers/marks.js";
import { terrainAt } from "./layers/terrain.js";
import { levelButtons } from "./level-buttons.js";
import { openOn } from "./opening.js";
import { reportPicks } from "./picking.js";
import { createPicture } from "./picture.js";
import { planOf } from "./plan.js";
import { sceneOf } from "./scene.js";
import { Stage } from "./stage.js";

/**
 * @typedef {import("./picking.js").Pick} Pick
 * @typedef {import("./layers/marks.js").Marks} Marks
 * @typedef {Awaited<ReturnType<typeof createBoard>>} Board
 *
 * @typedef {object} Options
 * @property {Api.Mission} mission
 * @property {Api.Ruleset} [ruleset]
 * @property {boolean} [still] Always fitted, with no pan, zoom or buttons.
 * @property {import("./camera.js").Viewpoint | null} [viewpoint] An earlier board's, to start from.
 */

const PAN_MILLISECONDS = 200;

/**
 * @param {HTMLElement} container The board fills it, so it needs a size of its own.
 * @param {Options & import("./picking.js").Listeners} options
 */
export async function createBoard(container, options) {
  const { mission, ruleset, still = false, viewpoint } = options;
  await loadArt();
  const picture = createPicture(planOf(mission));
  const { decks } = picture.plan;
  const viewport = h("div", { class: "board-viewport" }, picture.element);
  const buttons = still ? undefined : h("div", { class: "board-buttons" });
  const element = h("div", { class: still ? "board still" : "board" }, viewport, buttons);
  const camera = new Camera(viewport, picture.element, picture.plan.bounds, buttons);
  const life = new AbortController();
  const resizes = new ResizeObserver(resize);
  /** @type {Set<Stage>} */
  const stages = new Set();
  let scene = sceneOf(mission, null);
  /** @type {Marks} */
  let marks = {};
  /** @type {string | null} The first whose view is shown. */
  let seat = null;
  let hasOpened = still;
  /** @type {Api.Square | undefined} */
  let hovered;

  function draw() {
    picture.update(scene);
    drawMarks();
  }

  function drawMarks() {
    picture.marks.update(marks, scene, picture.pieces.spots);
    lightOtherEnds();
  }

  function lightOtherEnds() {
    picture.marks.pair([hovered, marks.cursor, scene.pieces.get(marks.selected)?.at], scene);
  }

  /** @param {Pick | null} pick */
  function onHover(pick) {
    hovered = pick?.at;
    lightOtherEnds();
    options.onHover?.(pick);
  }

  function resize() {
    const selected = picture.pieces.spots.get(marks.selected);
    const wasSeen = selected && !camera.panTo([selected]);
    camera.resize();
    if (wasSeen) showOneOf([selected]);
    if (hasOpened || !camera.hasRoom || (scene.isBare && !viewpoint)) return;
    hasOpened = true;
    if (viewpoint) camera.lookAt(viewpoint.point, viewpoint.scale);
    else openOn(camera, picture, scene, seat);
  }

  function skip() {
    for (const stage of stages) stage.end();
    stages.clear();
  }

  /** @param {import("./geometry.js").Point[]} points */
  function showOneOf(points) {
    const pans = points.map((point) => camera.panTo([point]));
    if (!pans.length || pans.includes(null)) return;
    const length = (/** @type {typeof pans[0]} */ { x, y }) => Math.hypot(x, y);
    const [shortest] = pans.sort((one, other) => length(one) - length(other));
    camera.pan(shortest, isInstant() ? 0 : PAN_MILLISECONDS);
  }

  container.append(element);
  if (!still) steer(viewport, buttons, camera, life.signal);
  buttons?.append(...levelButtons(viewport, camera, decks).toReversed());
  reportPicks(viewport, camera, decks, () => scene, { onPick: options.onPick, onHover });
  resizes.observe(viewport);
  draw();
  resize();

  return {
    /** @param {Api.View | null} view Null for the bare mission. */
    show(view) {
      skip();
      scene = sceneOf(mission, view);
      // A page may show a spectator's view while it fetches the player's own.
      if (!seat && !still && scene.seats.some(({ name }) => name === view.seat)) {
        seat = view.seat;
        hasOpened = false;
      }
      draw();
      if (!hasOpened) resize();
    },

    /**
     * Changes the picture at once, and resolves when the event has been played.
     * @param {Api.Event} event
     * @param {{speed?: number}} [options] 1 is normal, and 3 is fast.
     */
    async animate(event, { speed = 1 } = {}) {
      const before = remember(picture, event);
      if (applyEvent(scene, event, ruleset)) draw();
      const script = life.signal.aborted ? null : scriptFor(picture, event, before);
      if (!script) return;
      const pan = camera.panTo([script.cue.place, before.spot].filter(Boolean));
      const instant = isInstant() || !Number.isFinite(speed);
      if (pan) camera.pan(pan, instant ? 0 : PAN_MILLISECONDS / speed);
      if (instant) return;
      const stage = new Stage(picture.effects, speed, pan ? PAN_MILLISECONDS : 0);
      stages.add(stage);
      for (const effect of script.effects) effect(stage, script.cue);
      await stage.finished();
      stages.delete(stage);
    },

    skip,

    /** @param {Marks} given They replace all earlier ones. New choices are brought into view. */
    mark(given) {
      const isNewChoice = JSON.stringify(given?.choices) !== JSON.stringify(marks.choices);
      marks = given ?? {};
      drawMarks();
      if (isNewChoice) showOneOf(placesOfChoices(marks, picture.plan));
    },

    /** @param {Api.Square} at */
    bringIntoView(at) {
      resize(); // a bar that has just grown is not reported until the next frame
      showOneOf([decks.centreOf(at)]);
    },

    /** @param {Api.Square} at */
    boundsOf(at) {
      const [column, row] = decks.flat(at);
      const { x, y } = camera.clientOf({ x: column * SQUARE, y: row * SQUARE });
      return new DOMRect(x, y, camera.scale * SQUARE, camera.scale * SQUARE);
    },

    /** The terrain on a square, in words. @param {Api.Square} at */
    terrainAt: (at) => terrainAt(at, scene, picture.plan),

    /** @param {Api.Square} at */
    markerAt: (at) => markerAt(at, scene),

    viewpoint: () => camera.viewpoint,

    destroy() {
      skip();
      life.abort();
      resizes.disconnect();
      camera.stop();
      element.remove();
    },
  };
}

/** A hidden page draws no frames, so nothing waits for them there. */
function isInstant() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
