/** Labelled controls. */

import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [note]
 */
export function field(label, control, note) {
  const name = h("span", {}, label);
  const isTick = control instanceof HTMLInputElement && control.type === "checkbox";
  return h(
    "label",
    { class: isTick ? "field tick" : "field" },
    isTick ? [control, name] : [name, control],
    note && h("small", {}, note),
  );
}

/** @param {boolean} checked */
export function tick(checked) {
  return h("input", { type: "checkbox", checked });
}

/**
 * @param {[value: string | number, text: string][]} choices
 * @param {string} [chosen]
 */
export function menu(choices, chosen) {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h("select", {}, options);
}
