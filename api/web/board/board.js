/** The board: draws a mission and its views, plays events, shows marks, and reports clicks. */

import { loadArt } from "./art.js";
import { applyEvent } from "./changes.js";
import { remember, scriptFor } from "./effects.js";
import { Frame } from "./frame.js";
import { SQUARE } from "./geometry.js";
import { markerAt } from "./layers/markers.js";
import { placesOfChoices } from "./layers/marks.js";
import { terrainAt } from "./layers/terrain.js";
import { levelButtons } from "./level-buttons.js";
import { openOn } from "./opening.js";
import { reportPicks } from "./picking.js";
import { createPicture } from "./picture.js";
import { planOf } from "./plan.js";
import { sceneOf } from "./scene.js";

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

/**
 * @param {HTMLElement} container The board fills it, so it needs a size of its own.
 * @param {Options & import("./picking.js").Listeners} options
 */
export async function createBoard(container, options) {
  const { mission, ruleset, still = false, viewpoint } = options;
  await loadArt();
  const picture = createPicture(planOf(mission));
  const { decks } = picture.plan;
  const frame = new Frame(container, picture.element, picture.plan.bounds, {
    still,
    onResize: resize,
  });
  const { viewport, buttons, camera, skip, destroy } = frame;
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
    frame.resize(picture.pieces.spots.get(marks.selected));
    if (hasOpened || !camera.hasRoom || (scene.isBare && !viewpoint)) return;
    hasOpened = true;
    if (viewpoint) camera.lookAt(viewpoint.point, viewpoint.scale);
    else openOn(camera, picture, scene, seat);
  }

  buttons?.append(...levelButtons(viewport, camera, decks).toReversed());
  reportPicks(viewport, camera, decks, () => scene, { onPick: options.onPick, onHover });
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
      const script = frame.signal.aborted ? null : scriptFor(picture, event, before);
      if (!script) return;
      const places = [script.cue.place, before.spot].filter(Boolean);
      await frame.play(places, picture.effects, speed, (stage) => {
        for (const effect of script.effects) effect(stage, script.cue);
      });
    },

    skip,

    /** @param {Marks} given They replace all earlier ones. New choices are brought into view. */
    mark(given) {
      const isNewChoice = JSON.stringify(given?.choices) !== JSON.stringify(marks.choices);
      marks = given ?? {};
      drawMarks();
      if (isNewChoice) frame.showOneOf(placesOfChoices(marks, picture.plan));
    },

    /** @param {Api.Square} at */
    bringIntoView(at) {
      resize(); // a bar that has just grown is not reported until the next frame
      frame.showOneOf([decks.centreOf(at)]);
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

    destroy,
  };
}
