/** The first page: the games to go on with, and the missions to choose from. */

import { get } from "../lib/api.js";
import { complain } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { hasTable, onSquares } from "../lib/tables.js";
import { keptGameList, publicGameList } from "./game-lists.js";
import { askNewGame } from "./new-game.js";
import { paradeThumbnail, thumbnail } from "./thumbnail.js";

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Visit} visit
 */
export async function open(root, { signal }) {
  /** @type {[Api.Of<"Missions">, Api.Of<"Rulesets">, HTMLElement, HTMLElement]} */
  const [{ missions }, { rulesets }, kept, listed] = await Promise.all([
    get("v1/missions", { signal }),
    get("v1/rulesets", { signal }),
    keptGameList(signal),
    publicGameList(signal),
  ]);
  /** @param {Api.Ruleset} ruleset @param {typeof missions} some */
  const shelfOf = (ruleset, some) =>
    shelf(
      ruleset.title,
      some
        .filter((each) => each.ruleset === ruleset.name)
        .map((each) => missionCard(each, ruleset, signal)),
    );
  const shelves = rulesets.map((each) => shelfOf(each, onSquares(missions)));
  const tableShelves = rulesets.map((each) => shelfOf(each, missions.filter(hasTable)));
  const intro = h(
    "header",
    {},
    h("h1", {}, "Board the hulk"),
    h("p", {}, "Choose a mission. Play a bot, a friend by link, or both sides at one screen."),
  );
  const smallPrint = h(
    "footer",
    { class: "muted" },
    "An unofficial fan project, with no connection to Games Workshop, who own Space Hulk and Epic.",
  );
  fill(
    root,
    h(
      "div",
      { class: "lobby" },
      intro,
      kept,
      listed,
      shelves,
      forcesShelf(),
      ownShelf(),
      tableShelves,
      smallPrint,
    ),
  );
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} cards
 */
function shelf(heading, cards) {
  if (cards.length === 0) return null;
  return h("section", {}, h("h2", {}, heading), h("div", { class: "shelf" }, cards));
}

/** @param {Api.Of<"MissionSummary">} mission @param {Api.Ruleset} ruleset @param {AbortSignal} signal */
function missionCard(mission, ruleset, signal) {
  const { name, title, briefing } = mission;
  const onclick = () => askNewGame(name).catch(complain);
  return h(
    "button",
    { class: "mission-card", onclick },
    hasTable(mission) ? paradeThumbnail(name, ruleset, signal) : thumbnail(mission),
    words(title, briefing),
  );
}

function forcesShelf() {
  return shelf("Marines of your own choosing", [
    linkCard("#/forces", "+", "Buy a force", "Spend points on squads and weapons for a mission."),
    linkCard(
      "#/bidding",
      "↓",
      "Bid for the Marines",
      "Whoever dares with fewer points plays them.",
    ),
  ]);
}

/**
 * @param {string} href
 * @param {string} sign
 * @param {string} title
 * @param {string} text
 */
function linkCard(href, sign, title, text) {
  const picture = h("span", { class: "thumbnail", "aria-hidden": true }, sign);
  return h("a", { class: "button mission-card", href }, picture, words(title, text));
}

function ownShelf() {
  const playGenerated = async () => askNewGame((await get("v1/generated-mission")).mission);
  return shelf("A hulk that nobody has seen", [
    h(
      "button",
      { class: "mission-card", onclick: () => playGenerated().catch(complain) },
      h("span", { class: "thumbnail", "aria-hidden": true }, "?"),
      words("A random mission", "A new board and objective, laid out from the box's tiles."),
    ),
    linkCard(
      "#/editor",
      "✎",
      "Make your own",
      "Write a mission beside its live picture, and play it at once.",
    ),
  ]);
}

/**
 * @param {string} title
 * @param {string} text
 */
function words(title, text) {
  return h("span", { class: "words" }, h("strong", {}, title), h("span", {}, text));
}
