/** The choice of whose secrets are shown. */

import { complain } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { title } from "../lib/words.js";
import { ALL, loadReel, SPECTATOR } from "./reel.js";

/**
 * By name, with a label. Teammates know the same, so one seat stands for each side.
 * @param {Api.View["seats"]} seats
 * @param {string} [preferred] The seat to stand for its side.
 * @returns {Map<string, string>}
 */
export function viewpointsOf(seats, preferred) {
  const sides = [...new Set(seats.map((seat) => seat.side))].map((side) => {
    const team = seats.filter((seat) => seat.side === side).map((seat) => seat.name);
    return /** @type {const} */ ([team.includes(preferred) ? preferred : team[0], title(side)]);
  });
  return new Map([[ALL, "All shown"], ...sides, [SPECTATOR, "Spectator"]]);
}

/**
 * Each is fetched once, and the present one stays on show until then.
 * @param {import("./player.js").Player} player
 * @param {import("./sources.js").Source} source
 * @param {AbortSignal} signal
 */
export function viewpointChoice(player, source, signal) {
  const reels = new Map([[player.reel.viewpoint, Promise.resolve(player.reel)]]);
  let wanted = player.reel.viewpoint;
  const buttons = [...viewpointsOf(player.view.seats, wanted)].map(([value, label]) =>
    h("button", { value, onclick: () => choose(value) }, label),
  );
  player.addEventListener("change", show);
  return h(
    "div",
    { class: "replay-viewpoints", role: "group", "aria-label": "Viewpoint" },
    buttons,
  );

  function show() {
    for (const button of buttons) {
      const isOnShow = button.value === player.reel.viewpoint;
      button.setAttribute("aria-pressed", String(isOnShow));
      button.setAttribute("aria-busy", String(button.value === wanted && !isOnShow));
    }
  }

  /** @param {string} viewpoint */
  async function choose(viewpoint) {
    wanted = viewpoint;
    show();
    if (!reels.has(viewpoint)) reels.set(viewpoint, loadReel(source, viewpoint));
    try {
      const reel = await reels.get(viewpoint);
      if (wanted === viewpoint && !signal.aborted) player.load(reel);
    } catch (error) {
      reels.delete(viewpoint);
      if (wanted === viewpoint) wanted = player.reel.viewpoint;
      show();
      complain(error);
    }
  }
}
