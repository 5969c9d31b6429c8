/** The settings that are the server's and not the rules': clocks, hints, listing and the seed. */

import { h } from "../lib/dom.js";
import { field, menu, tick } from "../lib/fields.js";

export function tableFields() {
  const timer = tick(false);
  const decision = menu([
    [0, "No limit"],
    [30, "30 seconds"],
    [120, "2 minutes"],
    [600, "10 minutes"],
  ]);
  const abandon = menu([
    [0, "Never"],
    [900, "15 minutes"],
    [86_400, "A day"],
    [604_800, "A week"],
  ]);
  const hints = tick(true);
  const listed = tick(false);
  const seed = h("input", { autocomplete: "off", placeholder: "Random" });
  const timerField = field(
    "The rulebook's timer",
    timer,
    "When it runs out, the turn ends, or in Epic the orders.",
  );
  const element = h(
    "details",
    {},
    h("summary", {}, "Clocks, hints and dice"),
    h(
      "div",
      { class: "stack" },
      timerField,
      field("Time for each decision", decision, "A default move is played after it."),
      field("An absent player forfeits after", abandon),
      field("Allow hints", hints),
      field("List the game", listed, "Anyone on this server can then watch, or take an open seat."),
      field("Seed", seed, "Whoever knows it can work out every roll and secret."),
    ),
  );

  return {
    element,
    /** @param {boolean} hasTimer */
    offerTimer(hasTimer) {
      timerField.hidden = !hasTimer;
    },
    /** As `POST /v1/games` takes them. */
    chosen: () => ({
      clock: {
        timer: timer.checked && !timerField.hidden,
        decision_seconds: Number(decision.value) || null,
        abandon_seconds: Number(abandon.value) || null,
      },
      hints: hints.checked,
      listed: listed.checked,
      seed: seed.value.trim() || null,
    }),
  };
}
