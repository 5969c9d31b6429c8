/** `#/replay/ID?at=VERSION&seat=VIEWPOINT` shows a finished game, and `#/replay` asks for a file. */

import { get, withQuery } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { offerUpload } from "./chooser.js";
import { ALL, loadReel } from "./reel.js";
import { showReplay } from "./screen.js";
import { storedGame } from "./sources.js";
import { viewpointsOf } from "./viewpoints.js";

/** Browsers refuse an address that changes many times a second. */
const ADDRESS_MS = 350;

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Visit} visit
 */
export async function open(root, { id, query, signal }) {
  if (!id) return offerUpload(root, signal);
  /** @type {Api.View} */
  const view = await get(`v1/games/${encodeURIComponent(id)}`, { signal });
  if (!view.result) return fill(root, notOver(id, view));

  const progress = h("progress", { "aria-label": "Progress" });
  fill(root, h("section", { class: "card notice" }, h("p", {}, "Loading the replay…"), progress));
  const source = storedGame(id, signal);
  const viewpoint = viewpointNamed(query.get("seat"), view);
  const reel = await loadReel(source, viewpoint, (share) =>
    progress.setAttribute("value", `${share}`),
  );
  const version = Number(query.get("at")) || 0;
  keepAddress(await showReplay(root, source, reel, { version, signal }), id, signal);
}

/**
 * A side's name stands for its first seat, and an unknown name for all shown.
 * @param {string | null} name
 * @param {Api.View} view
 */
function viewpointNamed(name, { seats }) {
  const seat = seats.find((each) => each.side === name)?.name ?? name;
  return viewpointsOf(seats, seat).has(seat) ? seat : ALL;
}

/**
 * @param {import("./player.js").Player} player
 * @param {string} id
 * @param {AbortSignal} signal
 */
function keepAddress(player, id, signal) {
  let isDue = false;
  player.addEventListener("change", () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      const place = { at: player.view.version, seat: player.reel.viewpoint };
      if (!signal.aborted) history.replaceState(null, "", withQuery(`#/replay/${id}`, place));
    }, ADDRESS_MS);
  });
}

/**
 * @param {string} id
 * @param {Api.View} view
 */
function notOver(id, view) {
  return h(
    "section",
    { class: "card notice" },
    h("h1", {}, view.mission),
    h("p", {}, "This game is not over. A replay shows every secret, so it waits for the end."),
    h("p", {}, h("a", { class: "button primary", href: `#/game/${id}` }, "Watch the game")),
  );
}
