/** The choice of a rule set, and of the options that it offers. */

import { fill, h } from "../lib/dom.js";
import { field, menu, tick } from "../lib/fields.js";
import { title } from "../lib/words.js";

/**
 * @param {Api.Ruleset[]} rulesets
 * @param {Api.Of<"Seating">[]} seatings What the mission is like under each of them.
 * @param {string} own The mission's own.
 * @param {() => void} onChange
 */
export function rulesFields(rulesets, seatings, own, onChange) {
  const choice = menu(
    rulesets.map((each) => [each.name, each.title]),
    own,
  );
  for (const [index, { faults }] of seatings.entries()) {
    if (faults.length === 0) continue;
    choice.options[index].disabled = true;
    choice.options[index].append(": not for this mission");
  }
  const list = h("div", { class: "stack" });
  /** @type {Map<string, HTMLInputElement>} */
  let inputs;

  function listOptions() {
    const options = Object.entries(seatings[choice.selectedIndex].options);
    inputs = new Map(options.map(([name, option]) => [name, inputFor(option)]));
    fill(
      list,
      options.map(([name, option]) => field(title(name), inputs.get(name), option.text)),
    );
  }

  listOptions();
  choice.addEventListener("change", listOptions);
  const element = h(
    "div",
    { class: "stack", onchange: onChange },
    rulesets.length > 1 && field("Rules", choice),
    h("details", {}, h("summary", {}, "Optional rules"), list),
  );
  element.addEventListener("invalid", () => list.closest("details").toggleAttribute("open", true), {
    capture: true,
  });

  return {
    element,
    /** As `POST /v1/games` takes them. */
    chosen() {
      const options = [...inputs].map(([name, input]) => [name, typed(input)]);
      return { ruleset: choice.value, options: Object.fromEntries(options) };
    },
  };
}

/** @param {Api.Of<"RulesetOption">} option */
function inputFor({ default: value, minimum: min, maximum: max }) {
  if (typeof value === "boolean") return tick(value);
  return h("input", { type: "number", required: true, value, min, max });
}

/** @param {HTMLInputElement} input */
function typed(input) {
  return input.type === "checkbox" ? input.checked : Number(input.value);
}
