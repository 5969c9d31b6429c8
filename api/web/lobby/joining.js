/** The page that an invitation opens. The seat is taken by a click, so that a look costs nothing. */

import { get, send } from "../lib/api.js";
import { complain } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { tokensOf } from "../lib/tokens.js";
import { title } from "../lib/words.js";
import { enter } from "./entering.js";
import { showMission } from "./mission-picture.js";

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Visit} visit
 */
export async function open(root, { id, query, signal }) {
  if (query.get("seat") in tokensOf(id)) return location.replace(`#/game/${id}`);
  const game = `v1/games/${id}`;
  /** @type {[Api.View, Api.Mission, Api.Ruleset]} */
  const [view, mission, ruleset] = await Promise.all([
    get(game, { signal }),
    get(`${game}/mission`, { signal }),
    get(`${game}/ruleset`, { signal }),
  ]);
  const free = view.result ? [] : (view.open_seats ?? []);
  const offered = free.includes(query.get("seat")) ? [query.get("seat")] : free;
  const picture = h("div", { class: "mission-picture" });
  const buttons = offered.map((seat) =>
    h("button", { class: "primary", onclick: () => claim(seat) }, `Play as ${title(seat)}`),
  );
  const hasSeat = Object.keys(tokensOf(id)).length > 0;
  document.title = `Join ${mission.name} · hulkcore`;
  fill(
    root,
    h(
      "section",
      { class: "card notice joining" },
      h("h1", {}, mission.name),
      picture,
      h("p", { class: "briefing" }, mission.briefing),
      h(
        "ul",
        { class: "muted" },
        terms(view, mission, ruleset).map((text) => h("li", {}, text)),
      ),
      offered.length === 0 && h("p", {}, "There is no open seat in this game now."),
      h(
        "p",
        { class: "row" },
        buttons,
        h("a", { class: "button", href: `#/game/${id}` }, hasSeat ? "Back to my seat" : "Watch"),
      ),
    ),
  );
  signal.addEventListener("abort", await showMission(picture, mission, ruleset, view));

  /** @param {string} seat */
  async function claim(seat) {
    for (const button of buttons) button.disabled = true;
    try {
      // With no `signal`: the token must be kept even if the user leaves meanwhile.
      const { token } = await send("POST", `${game}/seats/${encodeURIComponent(seat)}`);
      enter(id, mission.name, { [seat]: token });
    } catch (error) {
      complain(error);
      for (const button of buttons) button.disabled = false;
    }
  }
}

/**
 * What to know before sitting down.
 * @param {Api.View} view
 * @param {Api.Mission} mission
 * @param {Api.Ruleset} ruleset
 */
function terms(view, mission, ruleset) {
  return [
    `${ruleset.title}${mission.house_rules ? ", with house rules" : ""}.`,
    view.clock && "There is a clock, which starts when every seat is taken.",
    view.hints === false ? "No hints." : "Each player may ask for hints.",
    view.seed_chosen && "Its creator chose the seed, and so can know every roll and secret.",
  ].filter(Boolean);
}
