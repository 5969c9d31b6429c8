/** The mission's picture, with its faulty squares, and the coordinates of the square pointed at. */

import { createBoard } from "../board/board.js";
import { fill, h } from "../lib/dom.js";
import { hasTable } from "../lib/tables.js";
import { written } from "./caret.js";

/** @param {(at: Api.Square) => void} onPick */
export function createPicture(onPick) {
  const note = h("p", { class: "editor-note", hidden: true });
  const frame = h("div", { class: "editor-frame" });
  const coordinates = h("output", { "aria-label": "Square", "aria-live": "off" });
  const advice = h("span", { class: "muted" });
  /** @type {Awaited<ReturnType<typeof createBoard>> | undefined} */
  let board;
  /** @type {{faults?: Api.Square[], cursor?: Api.Square}} */
  const marks = {};
  let drawn = "";

  /**
   * @param {Api.Mission} mission
   * @param {Api.Ruleset} ruleset
   */
  async function draw(mission, ruleset) {
    const wanted = JSON.stringify({ ...mission, name: "", briefing: "", victory: [] });
    if (wanted === drawn) return;
    drawn = wanted;
    const holder = h("div");
    frame.append(holder);
    const made = await createBoard(holder, {
      mission,
      ruleset,
      viewpoint: board?.viewpoint(),
      onHover: (found) => point(found?.at),
      onPick: ({ at }) => {
        point(at);
        if (isSquare(at)) onPick(at);
      },
    });
    if (wanted !== drawn || !holder.isConnected) {
      made.destroy();
      holder.remove();
      return;
    }
    board?.destroy();
    board = made;
    for (const other of [...frame.children]) if (other !== holder) other.remove();
    board.show(null);
  }

  /** @param {Api.Square | undefined} at */
  function point(at) {
    fill(coordinates, isSquare(at) && written(at));
  }

  function clear() {
    board?.destroy();
    board = undefined;
    drawn = "";
    fill(frame);
    note.hidden = true;
  }

  return {
    element: h("div", { class: "editor-picture" }, frame, note),
    caption: h("p", { class: "editor-caption" }, coordinates, advice),
    clear,

    /** @param {import("./checker.js").Check} check */
    async show({ mission, sketch, ruleset, faults }) {
      const readable = mission ?? sketch;
      if (readable && hasTable(readable)) {
        clear();
        note.hidden = false;
        return fill(note, "A mission of Epic has no board of squares. SVG draws its table.");
      }
      const faulty = faults.flatMap(({ squares }) => squares);
      marks.faults = [...new Map(faulty.map((at) => [written(at), at])).values()];
      note.hidden = Boolean(readable);
      frame.classList.toggle("stale", !readable);
      fill(
        note,
        board ? "This is the last board that could be read." : "No board can be read yet.",
      );
      if (readable) await draw(readable, ruleset);
      board?.mark(marks);
    },

    /** @param {import("./caret.js").Slot | undefined} slot */
    followCaret(slot) {
      const effect = slot?.at ? `replace ${written(slot.at)}` : slot ? "insert it" : "copy it";
      fill(advice, `Pick a square to ${effect}.`);
      marks.cursor = slot?.at;
      board?.mark(marks);
    },

    /** @param {Api.Square} at */
    reveal(at) {
      board?.bringIntoView(at);
    },
  };
}

/**
 * The pointer may be above the board, or to its left.
 * @param {Api.Square | undefined} at
 */
function isSquare(at) {
  return Boolean(at?.every((coordinate) => coordinate >= 0));
}
