/** The form that sets up a game, and creates it. */

import { get, send } from "../lib/api.js";
import { dialog } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { asOperator } from "../lib/operator.js";
import { capital } from "../lib/words.js";
import { enter } from "./entering.js";
import { showMission } from "./mission-picture.js";
import { rulesFields } from "./rules-fields.js";
import { seatFields } from "./seat-fields.js";
import { tableFields } from "./table-fields.js";

/** @param {string | Api.Mission} mission A built-in mission's name, or a mission in normal form. */
export async function askNewGame(mission) {
  const address = location.hash;
  /** @type {[Api.Mission, Api.Of<"Rulesets">, Api.Of<"Bots">]} */
  const [shown, catalogue, bots] = await Promise.all([
    typeof mission === "string" ? get(`v1/missions/${encodeURIComponent(mission)}`) : mission,
    get("v1/rulesets"),
    get("v1/bots"),
  ]);
  const own = catalogue.rulesets.find(({ name }) => name === shown.ruleset);
  // A rule set with other sides is another game.
  const rulesets = catalogue.rulesets.filter(({ sides }) => `${sides}` === `${own.sides}`);
  const seatings = await Promise.all(rulesets.map(({ name }) => seating({ ruleset: name })));
  if (location.hash !== address || document.querySelector("dialog.new-game")) return;

  const rules = rulesFields(rulesets, seatings, shown.ruleset, reseat);
  const usual = seatings[rulesets.indexOf(own)];
  const seats = seatFields(bots, usual.bots);
  const table = tableFields();
  const faults = h("ul", { class: "faults", role: "alert" });
  const start = h("button", { class: "primary" }, "Start the game");
  const picture = h("div", { class: "mission-picture" });
  const form = h(
    "form",
    { onsubmit: submit },
    h("div", { class: "stack" }, picture, h("p", { class: "briefing" }, shown.briefing)),
    h("div", { class: "stack" }, seats.element, rules.element, table.element),
    h("footer", {}, faults, start),
  );
  let latestQuestion = 0;

  show(usual);
  const box = dialog(shown.name, form);
  box.classList.add("new-game");
  start.focus({ preventScroll: true });
  box.addEventListener("close", await showMission(picture, shown, own, null));

  /**
   * @param {object} choices
   * @returns {Promise<Api.Of<"Seating">>}
   */
  function seating(choices) {
    return send("POST", "v1/seating", { mission, ...choices });
  }

  /** The seats and the timer depend on the rule set and its options, in ways that the server knows. */
  async function reseat() {
    const question = ++latestQuestion;
    try {
      const answer = await seating(rules.chosen());
      if (question === latestQuestion) show(answer);
    } catch (error) {
      showFaults([error]);
    }
  }

  /** @param {Api.Of<"Seating">} answer */
  function show(answer) {
    showFaults(answer.faults);
    if (answer.faults.length) return;
    seats.offer(answer.seats);
    table.offerTimer(answer.has_timer);
  }

  /** @param {{message: string}[]} found */
  function showFaults(found) {
    fill(
      faults,
      found.map(({ message }) => h("li", {}, capital(message))),
    );
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    try {
      await reseat(); // a number may have been typed a moment ago
      const settings = { mission, ...rules.chosen(), ...table.chosen(), seats: seats.chosen() };
      /** @type {Api.Of<"CreatedGame">} */
      const created = await asOperator((token) => send("POST", "v1/games", settings, { token }));
      enter(created.id, shown.name, created.tokens);
    } catch (error) {
      showFaults(error.errors?.length ? error.errors : [error]);
    } finally {
      start.disabled = false;
    }
  }
}
