/** Tells a page what is clicked, and what the mouse is over. */

import { keyOf, squareOf } from "./geometry.js";
import { objectsInPlay } from "./scene.js";

/**
 * @typedef {object} Pick
 * @property {Api.Square} [at] A square, which need not be floor. An entry area has none.
 * @property {string} [entry]
 * @property {string} [piece]
 * @property {string} [object]
 *
 * @typedef {{onPick?: (pick: Pick) => void, onHover?: (pick: Pick | null) => void}} Listeners
 */

/**
 * @param {HTMLElement} viewport
 * @param {import("./camera.js").Camera} camera
 * @param {import("./decks.js").Decks} decks
 * @param {() => import("./scene.js").Scene} sceneNow
 * @param {Listeners} listeners
 */
export function reportPicks(viewport, camera, decks, sceneNow, { onPick, onHover }) {
  let hovered = "null";

  /** @type {(event: MouseEvent) => Pick} */
  function pickOf(event) {
    const named = (/** @type {string} */ name) =>
      /** @type {Element} */ (event.target).closest(`[${name}]`)?.getAttribute(name);
    const [entry, piece, key] = ["data-entry", "data-piece", "data-at"].map(named);
    if (entry) return { entry, piece };
    const at = key ? squareOf(key) : decks.squareAt(camera.pointAt(event));
    const item = objectsInPlay(sceneNow()).find((each) =>
      each.carrier ? each.carrier === piece : each.at && keyOf(each.at) === keyOf(at),
    );
    return { at, piece, object: item?.id };
  }

  /** @param {Pick | null} pick */
  function hover(pick) {
    if (JSON.stringify(pick) === hovered) return;
    hovered = JSON.stringify(pick);
    onHover?.(pick);
  }

  viewport.addEventListener("click", (event) => onPick?.(pickOf(event)));
  viewport.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch" && !event.buttons) hover(pickOf(event));
  });
  viewport.addEventListener("pointerleave", () => hover(null));
}
