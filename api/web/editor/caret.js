/** Whether the text's caret is at a square, or where one could be typed. */

/**
 * @typedef {{text: string, start: number, end: number}} Caret
 * @typedef {{start: number, end: number, at?: Api.Square}} Slot `at` is the square there now.
 */

const SQUARE = /\[\s*(-?\d+)\s*,\s*(-?\d+)\s*(?:,\s*(-?\d+)\s*)?\]/g;
const BEFORE_A_VALUE = /[=:,[]\s*$/;
const AFTER_A_VALUE = /^\s*($|[,\]}#])/;
const REACH = 200;

/**
 * The part of the text that a clicked square would replace, if any.
 * @param {Caret} caret
 * @returns {Slot | undefined}
 */
export function slotAt({ text, start, end }) {
  const before = text
    .slice(Math.max(start - REACH, 0), start)
    .split("\n")
    .at(-1);
  const after = text.slice(end, end + REACH).split("\n")[0];
  const offset = start - before.length;
  if (end - start > REACH) return undefined;
  for (const found of text.slice(offset, end + after.length).matchAll(SQUARE)) {
    const slot = { start: offset + found.index, end: offset + found.index + found[0].length };
    if (slot.start <= start && end <= slot.end) {
      return { ...slot, at: found.slice(1).filter(Boolean).map(Number) };
    }
  }
  const isVacant = start === end && BEFORE_A_VALUE.test(before) && AFTER_A_VALUE.test(after);
  return isVacant ? { start, end } : undefined;
}

/** @param {Api.Square} at */
export function written(at) {
  return `[${at.join(", ")}]`;
}
