/** Has bots play the mission, and shows how often each side wins, with its interval. */

import { get, send } from "../lib/api.js";
import { dialog } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { asOperator } from "../lib/operator.js";
import { capital, counted, percent, title, words } from "../lib/words.js";

const SECONDS = [10, 30];
const FIRST_BOT = "heuristic";

/**
 * The server plays on after a dialog is closed, and has room for few estimates. So one that is
 * under way is shown again, and no second is begun.
 * @type {{heading: string, form: HTMLFormElement} | undefined}
 */
let underWay;

/**
 * @param {Api.Mission} mission
 * @param {string[]} sides
 * @param {AbortSignal} signal
 */
export async function askForBalance(mission, sides, signal) {
  if (underWay) {
    dialog(underWay.heading, underWay.form);
    return;
  }
  /** @type {Api.Of<"Bots">} */
  const { bots } = await get("v1/bots", { signal });
  const players = sides.map((side) =>
    h(
      "select",
      { name: side },
      bots.map(({ name }) => h("option", { selected: name === FIRST_BOT }, name)),
    ),
  );
  const games = h("input", { type: "number", min: 1, max: 1000, value: 100, required: true });
  const seconds = h(
    "select",
    {},
    SECONDS.map((value) => h("option", { value }, `${value} seconds`)),
  );
  const start = h("button", { class: "primary" }, "Estimate");
  const result = h("div", { class: "stack", role: "status" });
  const form = h(
    "form",
    { class: "editor-scroller stack", onsubmit: submit },
    h(
      "div",
      { class: "editor-pairs" },
      players.map((list) => h("label", { class: "field" }, `${title(list.name)}' bot`, list)),
      h("label", { class: "field" }, "Games", games),
      h("label", { class: "field" }, "Stop after", seconds),
    ),
    h("div", { class: "row end" }, start),
    result,
  );
  const heading = `The balance of ${mission.name}`;
  dialog(heading, form);
  start.focus();

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    underWay = { heading, form };
    fill(result, h("p", {}, "The bots are playing…"), h("progress"));
    const body = {
      mission,
      games: games.valueAsNumber,
      seconds: Number(seconds.value),
      ...Object.fromEntries(players.map(({ name, value }) => [name, value])),
    };
    try {
      const balance = await asOperator((token) =>
        send("POST", "v1/balance", body, { token, signal }),
      );
      fill(result, report(balance));
    } catch (error) {
      fill(result, h("p", { class: "danger" }, capital(error.message)));
    } finally {
      start.disabled = false;
      underWay = undefined;
    }
  }
}

/** @param {Api.Of<"Balance">} balance */
function report({ games, outcomes, endings, turns, note }) {
  const caution = h("p", { class: "muted" }, note);
  if (!games) return [caution];
  const heads = ["Winner", "Share", "95% interval", ""].map((text) => h("th", {}, text));
  const length = `A game lasted ${counted(turns.median, "turn")} (${turns.shortest} to ${turns.longest}).`;
  return [
    h("h3", {}, `From ${counted(games, "game")}`),
    h("table", { class: "editor-balance" }, h("tr", {}, heads), outcomes.map(outcomeRow)),
    h(
      "ul",
      {},
      endings.map((each) => h("li", {}, `${each.games} × ${each.text || words(each.reason)}`)),
    ),
    h("p", {}, length),
    caution,
  ];
}

/** @param {Api.Of<"Balance">["outcomes"][number]} outcome */
function outcomeRow({ winner, share, low, high }) {
  const bar = h("div", { class: "editor-interval", "aria-hidden": true });
  for (const [name, value] of Object.entries({ share, low, high })) {
    bar.style.setProperty(`--${name}`, `${value * 100}%`);
  }
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, winner ? title(winner) : "A draw"),
    h("td", {}, percent(share)),
    h("td", {}, `${percent(low)} to ${percent(high)}`),
    h("td", {}, bar),
  );
}
