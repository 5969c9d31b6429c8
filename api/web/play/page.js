/** The game screen, `#/game/ID`: for its players, and for anyone who has the link. */

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { hasTable } from "../lib/tables.js";
import { lookOf } from "../looks.js";
import { Controls } from "./acting/controls.js";
import { listenToKeys } from "./acting/keyboard.js";
import { Session } from "./following/session.js";
import { Screen } from "./screen/screen.js";

/**
 * @typedef {import("../board/board.js").Board} Board
 * @typedef {{mission: Api.Mission, ruleset: Api.Ruleset, glossary: any, look: import("../looks.js").Look}} Content
 */

const ON_SQUARES = { Screen, Controls, listenToKeys };

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Visit} visit
 */
export async function open(root, { id, signal }) {
  if (!id) throw new Error("This address names no game.");
  const path = `v1/games/${encodeURIComponent(id)}`;
  const waiting = h("p", { class: "notice muted", role: "status" }, "Opening the game…");
  const onRetry = () => fill(waiting, "Reconnecting…");
  const read = (/** @type {string} */ route) => get(route, { signal, retry: true, onRetry });
  fill(root, waiting);
  const view = await read(path);
  const [mission, ruleset, { glossary }] = await Promise.all(
    [`${path}/mission`, `${path}/ruleset`, "v1/rulesets"].map(read),
  );

  const look = await lookOf(view);
  /** @type {typeof ON_SQUARES} */
  const play = hasTable(view) ? (await import("../epic/play.js")).play : ON_SQUARES;
  const screen = new play.Screen(root, { mission, ruleset, glossary, look }, signal);
  /** @type {Board} */
  const board = await look.createBoard(screen.stage, {
    mission,
    ruleset,
    onPick: (/** @type {any} */ place) => screen.pick(place),
    onHover: (/** @type {any} */ place) => screen.hover(place),
  });
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => board.destroy());

  const session = new Session(id, view, board, signal);
  const redraw = () => signal.aborted || screen.draw();
  const controls = new play.Controls(session, board, view, redraw);
  screen.controls = controls;
  play.listenToKeys(controls, screen, mission, signal);
  board.show(view);
  session.begin(
    {
      onStale: () => controls.freeze(),
      onHistory: (events) => screen.side.log.reset(events),
      onEvents: (events) => screen.side.log.add(events),
      onClock: screen.overlay.clock.set,
      onChange: redraw,
      onView: (shown, isLatest) => {
        board.show(shown);
        controls.show(shown, isLatest);
      },
      onDeleted: () => {
        controls.freeze();
        fill(root, deleted());
      },
    },
    view,
  );
  redraw();
}

function deleted() {
  return h(
    "section",
    { class: "card notice", role: "alert" },
    h("h1", {}, "This game has been deleted"),
    h("p", {}, h("a", { class: "button primary", href: "#/" }, "Choose a mission")),
  );
}
