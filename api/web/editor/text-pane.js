/** The text, with its line numbers and its faulty lines. */

import { fill, h } from "../lib/dom.js";

/**
 * @param {object} listeners
 * @param {(text: string) => void} listeners.onEdit
 * @param {() => void} listeners.onCaret
 */
export function createTextPane({ onEdit, onCaret }) {
  const numbers = h("pre", { class: "editor-numbers" });
  const stripes = h("div", { class: "editor-stripes" });
  const behind = h("div", { class: "editor-behind", "aria-hidden": true }, numbers, stripes);
  const area = h("textarea", {
    "aria-label": "The mission's text",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    oninput: edited,
    onscroll: follow,
    onkeyup: onCaret,
    onclick: onCaret,
    onselectionchange: onCaret,
  });
  const element = h("div", { class: "editor-text" }, behind, area);
  let lineCount = 0;

  function edited() {
    renumber();
    onEdit(area.value);
  }

  function renumber() {
    const count = area.value.split("\n").length;
    if (count === lineCount) return;
    lineCount = count;
    numbers.textContent = Array.from({ length: count }, (_, index) => index + 1).join("\n");
    element.style.setProperty("--digits", String(Math.max(String(count).length, 2)));
  }

  function follow() {
    behind.style.translate = `0 ${-area.scrollTop}px`;
  }

  return {
    element,

    /** @param {string} text */
    load(text) {
      area.value = text;
      area.setSelectionRange(0, 0);
      area.scrollTo(0, 0);
      fill(stripes);
      renumber();
    },

    /** @param {number[]} lines */
    markFaulty(lines) {
      const marks = [...new Set(lines)].map((line) => {
        const stripe = h("div", { "data-faulty-line": line });
        stripe.style.setProperty("--line-number", String(line));
        return stripe;
      });
      fill(stripes, marks);
    },

    /** @param {number} line */
    goTo(line) {
      const lines = area.value.split("\n", line);
      const end = lines.join("\n").length;
      const start = end - lines.at(-1).trimStart().length;
      area.focus({ preventScroll: true });
      area.setSelectionRange(start, start);
      const height = Number.parseFloat(getComputedStyle(area).lineHeight);
      area.scrollTo(0, line * height - area.clientHeight / 2);
      onCaret();
    },

    /** @returns {import("./caret.js").Caret} */
    caret() {
      return { text: area.value, start: area.selectionStart, end: area.selectionEnd };
    },

    /**
     * @param {{start: number, end: number}} range
     * @param {string} text
     */
    replace({ start, end }, text) {
      area.focus({ preventScroll: true });
      area.setSelectionRange(start, end);
      // No later interface lets the user undo the change.
      if (!document.execCommand("insertText", false, text)) {
        area.setRangeText(text, start, end, "end");
        edited();
      }
      if (matchMedia("(pointer: coarse)").matches) area.blur(); // or a keyboard hides the picture
      onCaret();
    },
  };
}
