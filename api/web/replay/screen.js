/** A replay on show: the board, the controls under it, and the panels beside it. */

import { get } from "../lib/api.js";
import { complain, dialog } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { lookOf } from "../looks.js";
import { briefingPanel } from "../panels/briefing.js";
import { createLog } from "../panels/log.js";
import { createInspector } from "./inspector.js";
import { Player } from "./player.js";
import { scrubber } from "./scrubber.js";
import { speedChoice, transport } from "./transport.js";
import { viewpointChoice } from "./viewpoints.js";

/** @typedef {import("./sources.js").Source} Source */

/**
 * @param {HTMLElement} root
 * @param {Source} source
 * @param {import("./reel.js").Reel} reel
 * @param {{version?: number, onOpenAnother?: () => void, signal: AbortSignal}} settings
 */
export async function showReplay(root, source, reel, { version = 0, onOpenAnother, signal }) {
  const { glossary } = await get("v1/rulesets", { signal });
  const look = await lookOf(reel.views[0]);
  const [stage, bar] = [h("div", { class: "table-board" }), h("div", { class: "table-bar" })];
  const side = h("aside", { class: "table-side", "aria-label": "The game at this moment" });
  fill(root, h("div", { class: "table-layout replay" }, stage, bar, side));
  const { mission, ruleset } = reel;
  const board = await look.createBoard(stage, {
    mission,
    ruleset,
    onPick: (/** @type {{piece?: string}} */ { piece }) => inspector.choose(piece ?? ""),
  });
  const log = createLog();
  const player = new Player(reel, board, log);
  const inspector = createInspector(player, board, glossary, look);
  const leave = () => {
    player.abandon();
    board.destroy();
  };
  if (signal.aborted) leave();
  signal.throwIfAborted();
  signal.addEventListener("abort", leave);

  document.title = `${mission.name} · Replay`;
  const controls = [transport(player, signal), speedChoice(player)];
  fill(
    bar,
    scrubber(player),
    h("div", { class: "replay-controls" }, controls, viewpointChoice(player, source, signal)),
  );
  const status = h("div");
  player.addEventListener("change", () => fill(status, look.statusPanel(player.view)));
  fill(
    side,
    h("h1", {}, mission.name),
    reel.parting && partingNote(reel.parting, reel.views.at(-1).version),
    status,
    inspector.card,
    log.element,
    h("div", { class: "replay-tools" }, inspector.list, tools(player, source, look, onOpenAnother)),
  );
  player.goTo(reel.views.findLastIndex((view) => view.version <= version));
  return player;
}

/**
 * @param {Player} player
 * @param {Source} source
 * @param {import("../looks.js").Look} look
 * @param {() => void} [onOpenAnother]
 */
function tools(player, source, look, onOpenAnother) {
  const { mission } = player.reel;
  const brief = () => {
    player.stop();
    dialog("The mission", briefingPanel(mission), look.objectivesPanel(player.view));
  };
  const save = () => source.save(mission.name).catch(complain);
  return [
    h("button", { onclick: brief }, "Mission"),
    source.save && h("button", { onclick: save, title: "Download the record" }, "Download"),
    onOpenAnother && h("button", { onclick: onOpenAnother }, "Another file"),
  ];
}

/**
 * @param {Api.Of<"Parting">} parting
 * @param {number} lastVersion
 */
function partingNote({ version, reason }, lastVersion) {
  const loss = version < lastVersion ? "From there it jumps to the last position, and the" : "The";
  return h(
    "details",
    { class: "replay-parting" },
    h("summary", {}, `Today's rules part from this record at action ${version}.`),
    h("p", {}, `${loss} log shows every event as it was recorded. The difference: ${reason}.`),
  );
}
