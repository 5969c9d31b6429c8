/** The controls that buy the options of a rank or a ready-made squad. */

import { h } from "../lib/dom.js";
import { field, menu, tick } from "../lib/fields.js";
import { capital } from "../lib/words.js";
import { price } from "./offers.js";

/**
 * @typedef {Api.Of<"ForceOption">} Option
 * @typedef {{names: string[], text: string}} Choice
 */

/**
 * @param {Option[]} options
 * @param {{options?: string[]}} buyer
 * @param {() => void} onChange
 */
export function optionFields(options, buyer, onChange) {
  const labelOf = (/** @type {Option} */ { name, group }) => group ?? name;
  const fields = [...new Set(options.map(labelOf))].map((label) => {
    const set = options.filter((option) => labelOf(option) === label);
    const isOfSet = (/** @type {string} */ name) => set.some((option) => option.name === name);
    const bought = buyer.options.filter(isOfSet).join();
    /** @param {string[]} names */
    const buy = (names) => {
      buyer.options = [...buyer.options.filter((name) => !isOfSet(name)), ...names];
      onChange();
    };
    if (set.length > 1) return chooser(capital(label), set.flatMap(choicesOf), bought, buy);
    const [{ name, title, points, most }] = set;
    if (most > 1) return chooser(title, amountsOf(set[0]), bought, buy);
    const box = tick(bought !== "");
    box.addEventListener("change", () => buy(box.checked ? [name] : []));
    return field(`${title} (${price(points).replace(" ", "\u00a0")})`, box);
  });
  const isMenu = (/** @type {Element} */ each) => Number(!each.matches(".tick"));
  fields.sort((one, other) => isMenu(one) - isMenu(other));
  return fields.length > 0 && h("div", { class: "forces-options" }, fields);
}

/**
 * @param {Option} option
 * @returns {Choice[]}
 */
function amountsOf({ name, points, most }) {
  return Array.from({ length: most }, (_, less) => ({
    names: Array(less + 1).fill(name),
    text: `${less + 1} (${price(points)}${less && points ? " each" : ""})`,
  }));
}

/** @param {Option} option */
function choicesOf(option) {
  if (option.most === 1) {
    return [{ names: [option.name], text: `${option.title} (${price(option.points)})` }];
  }
  return amountsOf(option).map(({ names, text }) => ({ names, text: `${option.title}: ${text}` }));
}

/**
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} bought
 * @param {(names: string[]) => void} buy
 */
function chooser(label, choices, bought, buy) {
  const all = [{ names: [], text: "No change" }, ...choices];
  if (!all.some(({ names }) => names.join() === bought)) {
    all.push({ names: bought.split(","), text: `From the file: ${bought}` });
  }
  const select = menu(
    all.map(({ names, text }) => [names.join(), text]),
    bought,
  );
  select.addEventListener("change", () => buy(all[select.selectedIndex].names));
  return field(label, select);
}
