/** A unit's or a weapon's keys, told with the glossary's sentences. */

import { h } from "../lib/dom.js";
import { title, words } from "../lib/words.js";

/** @typedef {Record<string, any>} Table A unit or a weapon, as the rule set gives it. */

/**
 * @param {Record<string, number>} prices
 * @param {Record<string, string>} [sentences]
 */
export function costs(prices, sentences = {}) {
  const items = Object.entries(prices).map(([deed, cost]) =>
    h("li", { title: sentences[deed] }, words(deed), " ", h("b", {}, cost)),
  );
  return items.length > 0 && h("ul", { class: "chips costs", "aria-label": "Costs" }, items);
}

/**
 * Its flags, and the values that set it apart from most of its kind.
 * @param {Table} table
 * @param {Table[]} alike
 * @param {string[]} toldElsewhere
 * @param {Record<string, string>} [sentences]
 */
export function traits(table, alike, toldElsewhere, sentences = {}) {
  const items = Object.entries(table)
    .filter(([key, value]) => value && String(value) && !["costs", ...toldElsewhere].includes(key))
    .filter(([key, value]) => value === true || !isUsual(value, alike, key))
    .map(([key, value]) => {
      const name = title(value === true ? key : `${key}: ${[value].flat().join(", ")}`);
      return h("li", {}, h("b", {}, `${name}.`), " ", sentences[key]);
    });
  return items.length > 0 && h("ul", { class: "traits" }, items);
}

/**
 * @param {unknown} value
 * @param {Table[]} tables
 * @param {string} key
 */
function isUsual(value, tables, key) {
  const sharing = tables.filter((each) => String(each[key]) === String(value)).length;
  return sharing > Math.max(tables.length / 2, 1);
}
