/** A slider over all the moments, marked where each turn begins. */

import { h } from "../lib/dom.js";
import { turnOf } from "./reel.js";

/** Of the slider's length, so that the numbers do not touch on a phone. */
const LEAST_GAP = 0.06;

/** @param {import("./player.js").Player} player */
export function scrubber(player) {
  const slider = h("input", { type: "range", min: 0, max: player.last, "aria-label": "Moment" });
  const readout = h("span", { class: "replay-readout", "aria-hidden": true });
  slider.addEventListener("input", () => player.goTo(slider.valueAsNumber));
  player.addEventListener("change", () => {
    const { version } = player.view;
    const turn = turnOf(player.view);
    const total = player.reel.views.at(-1).version;
    const when = turn ? `Turn ${turn}` : "Set-up";
    slider.valueAsNumber = player.place;
    slider.setAttribute("aria-valuetext", `${when}, action ${version} of ${total}`);
    readout.textContent = `${version} / ${total}`;
  });
  const marks = h("div", { class: "replay-marks", "aria-hidden": true }, turnMarks(player));
  return h("div", { class: "replay-scrubber" }, h("div", {}, slider, marks), readout);
}

/** @param {import("./player.js").Player} player */
function turnMarks({ reel, last }) {
  let numberedAt = -1;
  return reel.turnStarts
    .filter((place) => turnOf(reel.views[place]) > 0)
    .map((place) => {
      const share = place / Math.max(last, 1);
      const hasRoom = share - numberedAt >= LEAST_GAP;
      if (hasRoom) numberedAt = share;
      const mark = h("span", {}, hasRoom && reel.views[place].turn);
      mark.style.left = `${share * 100}%`;
      return mark;
    });
}
