/** The table: draws Epic's views, plays events, shows marks, and reports clicks, as the board does. */

import { loadArt } from "../../board/art.js";
import { Frame } from "../../board/frame.js";
import { afterEvent, cueOf, EFFECTS } from "./effects.js";
import { CM, spotOf, whereIs } from "./measures.js";
import { placeAt } from "./picking.js";
import { createPicture } from "./picture.js";

/**
 * @typedef {import("./picking.js").Place} Place
 * @typedef {import("./marks.js").Marks} Marks
 * @typedef {Awaited<ReturnType<typeof createTable>>} Table
 */

/** How far off its aim a click may be, in pixels. */
const SLACK = { mouse: 8, touch: 16 };
/** Pixels to a centimetre: the least at which pieces can be told apart, and what is then zoomed to. */
const SCALES = { least: 4.5, zoomed: 9, stands: 14 };

/**
 * @param {HTMLElement} container
 * @param {object} options
 * @param {Epic.Mission} options.mission
 * @param {Epic.Ruleset} options.ruleset
 * @param {(place: Place) => void} [options.onPick]
 * @param {(place: Place | null) => void} [options.onHover]
 */
export async function createTable(container, { mission, ruleset, onPick, onHover }) {
  await loadArt(["epic.svg"]);
  const picture = createPicture(mission, ruleset);
  const onResize = () => frame.resize();
  const frame = new Frame(container, picture.element, picture.bounds, {
    keepsClear: false,
    onResize,
  });
  const { viewport, camera, skip, destroy } = frame;
  const zooms = new ResizeObserver(keepMarksLegible);
  /** @type {Epic.View} */
  let view;
  /** @type {Marks} */
  let marks = {};
  let hasZoomed = false;
  let isTouch = false;

  function draw() {
    picture.update(view);
    picture.marks.update(marks, view);
  }

  /** The style sheet sizes text, dots and lines by it. */
  function keepMarksLegible() {
    picture.element.style.setProperty("--pixel", String(1 / camera.scale));
    picture.element.classList.toggle("is-far", camera.scale * CM < SCALES.stands);
  }

  /** @param {number[]} at */
  function placeOf(at) {
    return placeAt(view, at, SLACK[isTouch ? "touch" : "mouse"] / camera.scale / CM);
  }

  /** To a millimetre. @param {MouseEvent} event */
  function placeUnder(event) {
    const { x, y } = camera.pointAt(event);
    return placeOf([x, y].map((length) => Math.round((length / CM) * 10) / 10));
  }

  viewport.addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  viewport.addEventListener("click", (event) => view && onPick?.(placeUnder(event)));
  viewport.addEventListener("pointermove", (event) => {
    if (view && event.pointerType !== "touch") onHover?.(camera.isHeld ? null : placeUnder(event));
  });
  viewport.addEventListener("pointerleave", () => onHover?.(null));
  zooms.observe(picture.element);
  frame.signal.addEventListener("abort", () => zooms.disconnect());
  frame.resize();

  return {
    /** @param {Epic.View} given */
    show(given) {
      skip();
      view = given;
      draw();
    },

    /** @param {Epic.Event} event @param {{speed?: number}} [options] */
    async animate(event, { speed = 1 } = {}) {
      const cue = cueOf(event, view, picture);
      view = afterEvent(view, event);
      draw();
      const effect = EFFECTS[event.type];
      if (!effect || !cue.own || frame.signal.aborted) return;
      const end = whereIs(view, event.piece);
      const places = event.path && end ? [spotOf(end), cue.own] : [cue.other, cue.own];
      await frame.play(places, picture.effects, speed, (stage) => effect(stage, cue));
    },

    /** @param {Marks} given They replace all earlier ones. */
    mark(given) {
      marks = given ?? {};
      if (view) picture.marks.update(marks, view);
    },

    /** The first time, a table that is too small to play on is zoomed. @param {number[]} at */
    bringIntoView(at) {
      frame.resize();
      const isTooSmall = !hasZoomed && camera.isFitted && camera.scale * CM < SCALES.least;
      hasZoomed = true;
      if (isTooSmall) camera.lookAt(spotOf(at), SCALES.zoomed / CM);
      else frame.showOneOf([spotOf(at)]);
    },

    /** @param {number[]} at */
    boundsOf(at) {
      const { x, y } = camera.clientOf(spotOf(at));
      return new DOMRect(x - 14, y - 14, 28, 28);
    },

    placeOf,
    skip,
    destroy,
  };
}
