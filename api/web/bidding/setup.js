/** The form that opens a bidding. */

import { get, send } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { field, menu } from "../lib/fields.js";
import { asOperator } from "../lib/operator.js";
import { onSquares } from "../lib/tables.js";
import { capital } from "../lib/words.js";
import { tableFields } from "../lobby/table-fields.js";
import { keepBidding, keptBiddings } from "./kept.js";

const FRIEND = "open";
const HOW_IT_GOES =
  "You each bid points in secret. The lower bidder plays the Marines, with a force that costs no " +
  "more than that bid, and the other plays the Stealers. After a tie, you both bid again.";

/**
 * @param {HTMLElement} root
 * @param {string | null} chosen A mission's name.
 * @param {AbortSignal} signal
 */
export async function showSetup(root, chosen, signal) {
  /** @type {[Api.Of<"Missions">, Api.Of<"Bots">]} */
  const [{ missions }, { levels }] = await Promise.all([
    get("v1/missions", { signal }),
    get("v1/bots", { signal }),
  ]);
  const mission = menu(
    onSquares(missions).map(({ name, title }) => [name, title]),
    chosen,
  );
  const guest = menu([FRIEND, ...levels].map((name) => [name, rival(name)]));
  const table = tableFields();
  const faults = h("ul", { class: "forces-faults", role: "alert" });
  const start = h("button", { class: "primary" }, "Open the bidding");
  const links = keptBiddings().map(({ id, title }) =>
    h("li", {}, h("a", { href: `#/bidding/${id}` }, title)),
  );
  fill(
    root,
    h(
      "form",
      { class: "card notice bidding", onsubmit: submit, onchange: () => fill(faults) },
      h("h1", {}, "Bid for the Marines"),
      h("p", {}, HOW_IT_GOES),
      field("Mission", mission),
      field("The other bidder", guest),
      table.element,
      faults,
      h("p", { class: "row" }, start),
      links.length > 0 && [h("h2", {}, "Your biddings"), h("ul", {}, links)],
    ),
  );

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    const title = mission.selectedOptions[0].text;
    const wish = guest.value === FRIEND ? FRIEND : { bot: guest.value };
    const body = { mission: mission.value, guest: wish, ...table.chosen() };
    try {
      /** @type {Api.Of<"CreatedBidding">} */
      const { id, tokens } = await asOperator((token) =>
        send("POST", "v1/biddings", body, { token }),
      );
      keepBidding({ id, title, token: tokens.host });
      location.hash = `#/bidding/${id}`;
    } catch (error) {
      /** @type {{message: string}[]} */
      const found = error.errors?.length ? error.errors : [error];
      fill(
        faults,
        error.code === "invalid_mission" && h("li", {}, "No bought force can play this mission."),
        found.map(({ message }) => h("li", {}, capital(message))),
      );
    } finally {
      start.disabled = false;
    }
  }
}

/** @param {string} name */
function rival(name) {
  return name === FRIEND ? "A friend, by link" : `Bot: ${name}`;
}
