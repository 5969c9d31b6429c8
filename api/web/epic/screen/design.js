/** The form for a detachment of the player's own design. The server prices it, or refuses it. */

import { complain, dialog } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { field, tick } from "../../lib/fields.js";
import { title } from "../../lib/words.js";

const MOST = 20;

/** @param {import("../acting/controls.js").Controls} controls @param {Epic.Ruleset} ruleset */
export function askForDesign(controls, ruleset) {
  const sold = controls.hand.listed.map(({ actions }) => actions[0]).filter(({ units }) => units);
  const count = () => h("input", { type: "number", min: 0, max: MOST, value: 0 });
  const counts = new Map(sold.map(({ units }) => [units[0], count()]));
  const commanders = count();
  const flags = /** @type {const} */ (["elite", "reserve"]).filter((flag) =>
    sold.some((each) => each[flag]),
  );
  const ticks = new Map(flags.map((flag) => [flag, tick(false)]));
  const verdict = h("p", { role: "status" }, "Choose its units.");
  const buy = h("button", { class: "primary", disabled: true }, "Buy");
  const form = h(
    "form",
    {
      class: "stack",
      method: "dialog",
      oninput: () => price().catch(complain),
      onsubmit: () => controls.take(design()),
    },
    h(
      "div",
      { class: "epic-design" },
      [...counts].map(([unit, input]) => field(ruleset.units[unit].title ?? title(unit), input)),
      field("Commanders", commanders),
      [...ticks].map(([flag, input]) => field(title(flag), input)),
    ),
    verdict,
    h("p", { class: "row end" }, buy),
  );
  let latest = 0;
  dialog("A custom detachment", form);

  /** @returns {Epic.Action} */
  function design() {
    const units = [...counts].flatMap(([unit, input]) => Array(whole(input)).fill(unit));
    const ticked = [...ticks].filter(([, input]) => input.checked).map(([flag]) => [flag, true]);
    return {
      type: "buy_custom",
      units,
      commanders: whole(commanders),
      ...Object.fromEntries(ticked),
    };
  }

  async function price() {
    const question = ++latest;
    const action = design();
    buy.disabled = true;
    const { cost, refusal } = action.units.length
      ? await controls.trials.ask(action)
      : { refusal: "Choose its units." };
    if (question !== latest) return;
    verdict.textContent = refusal ?? `${cost} points`;
    buy.disabled = !!refusal;
  }
}

/** @param {HTMLInputElement} input */
function whole(input) {
  return Math.max(0, Math.min(Math.floor(input.valueAsNumber) || 0, MOST));
}
