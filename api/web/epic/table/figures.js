/** What stands on the table, composed as web/art/README.md describes. Each is drawn round the origin. */

import { drawing, hasDrawing } from "../../board/art.js";
import { svg } from "../../lib/dom.js";
import { ahead, CM } from "./measures.js";

/** @typedef {{side: string, unit: string, kind: string, facing: number, radius: number}} Model */

const DRAWN_RADIUS = 50;
const BADGE_BEARINGS = [55, -55, 105, -105, 0, 145, -145];

/** @param {Model} model */
export function figure({ side, unit, kind, facing, radius }) {
  const name = hasDrawing(`epic-unit-${unit}`) ? `unit-${unit}` : `kind-${kind}`;
  const arrow = kind !== "infantry" && drawing("epic-facing");
  const body = svg("g", { class: "epic-body" }, drawing(`epic-${name}`), arrow);
  body.style.transform = `rotate(${facing}deg)`;
  return based({ side, radius }, body);
}

/** @param {{side: string, radius: number}} counter */
export function counterFigure(counter) {
  return based(counter, drawing("epic-counter"));
}

/** @param {{kind: string, radius: number}} marker */
export function markerFigure({ kind, radius }) {
  return svg("g", { transform: sized(radius) }, drawing(`epic-marker-${kind}`));
}

/** It stays large enough to read. @param {string} text @param {number} radius Of what it hangs under. */
export function nameTag(text, radius) {
  const tag = svg("text", { class: "epic-text", dy: "0.9em" }, text);
  return svg("g", { class: "epic-name", transform: `translate(0 ${radius * CM})` }, tag);
}

/** @param {[symbol: string, count?: number][]} all @param {number} radius */
export function badges(all, radius) {
  return all.map(([symbol, count], index) => {
    const [x, y] = ahead([0, 0], BADGE_BEARINGS[index] ?? 180, radius * CM + 14);
    const number = count && svg("text", { class: "hc-text hc-epic-number", y: 22 }, count);
    const badge = svg("g", { class: "epic-badge" }, drawing(`epic-${symbol}`), number);
    return svg("g", { transform: `translate(${x} ${y})`, "data-badge": symbol }, badge);
  });
}

/** One of the sheet's badges, for a button or a panel. @param {string} symbol */
export function icon(symbol) {
  const props = { class: "epic-icon", viewBox: "-52 -52 104 104", "aria-hidden": true };
  return svg("svg", props, drawing(`epic-${symbol}`));
}

/** @param {{side: string, radius: number}} thing @param {SVGElement} top */
function based({ side, radius }, top) {
  const props = { class: `hc-epic-${side}`, transform: sized(radius) };
  return svg("g", props, drawing(`epic-base-${side}`), top);
}

/** @param {number} radius */
function sized(radius) {
  return `scale(${(radius * CM) / DRAWN_RADIUS})`;
}
