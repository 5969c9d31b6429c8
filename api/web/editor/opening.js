/** The ways to begin: the template, a file, an earlier draft, or a built-in mission. */

import { get } from "../lib/api.js";
import { complain, confirm, dialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { onSquares } from "../lib/tables.js";
import { checkFile } from "./checker.js";
import { discard, drafts, newDraft } from "./drafts.js";
import { TEMPLATE } from "./template.js";

/** @typedef {import("./drafts.js").Draft} Draft */

export function fromTemplate() {
  return newDraft(TEMPLATE, "My mission");
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function fromBuiltIn(name, signal) {
  const { text } = await get(`v1/missions/${encodeURIComponent(name)}/text`, { signal });
  return newDraft(text, name);
}

/**
 * The server decodes it, so that it reads as it would on the command line.
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function fromFile(file, signal) {
  try {
    await file.slice(0, 1).arrayBuffer(); // or a folder would look like a server that is down
  } catch {
    throw new Error(`“${file.name}” cannot be read as a file.`);
  }
  const { text } = await checkFile(file, { signal }).catch((error) => {
    if (error.code !== "body_too_large") throw error;
    throw new Error(`“${file.name}” is too large to send: ${error.detail}.`);
  });
  return newDraft(text, file.name, file.name);
}

/**
 * @param {Draft} current
 * @param {(draft: Draft) => void} onOpen
 * @param {AbortSignal} signal
 */
export async function askWhatToOpen(current, onOpen, signal) {
  /** @type {Api.Of<"Missions">} */
  const { missions } = await get("v1/missions", { signal });
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange: () => choose(fromFile(picker.files[0], signal)),
  });
  const builtIn = onSquares(missions).map(({ name, title, ruleset }) =>
    h(
      "button",
      { onclick: () => choose(fromBuiltIn(name, signal)) },
      title,
      h("small", { class: "muted" }, ruleset),
    ),
  );
  const box = dialog(
    "Open a mission",
    h(
      "div",
      { class: "editor-scroller stack" },
      h(
        "div",
        { class: "row" },
        h("button", { onclick: () => choose(fromTemplate()) }, "A new mission"),
        h("button", { onclick: () => picker.click() }, "A file…"),
        picker,
      ),
      h("h3", {}, "Your drafts"),
      h("p", { class: "muted" }, "This browser keeps each one that you edit, until you delete it."),
      h("ul", { class: "editor-drafts" }, drafts().map(draftRow)),
      h("h3", {}, "A copy of a built-in mission"),
      h("div", { class: "editor-built-in" }, builtIn),
    ),
  );

  /** @param {Draft | Promise<Draft>} coming */
  async function choose(coming) {
    box.close();
    try {
      onOpen(await coming);
    } catch (error) {
      complain(error);
    }
  }

  /** @param {Draft} draft */
  function draftRow(draft) {
    const isOpen = draft.id === current.id;
    const time = new Date(draft.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const state = isOpen ? "open now" : draft.isEdited ? time : "not edited";
    const bin = { class: "quiet danger", "aria-label": `Delete ${draft.title}`, onclick: remove };
    const row = h(
      "li",
      {},
      h(
        "button",
        { onclick: () => choose(draft) },
        h("span", {}, draft.title),
        h("small", { class: "muted" }, state),
      ),
      h("button", bin, "Delete"),
    );

    async function remove() {
      const question = `Delete the draft “${draft.title}” for good?`;
      if (draft.isEdited && !(await confirm(question, "Delete"))) return;
      discard(draft);
      row.remove();
      if (isOpen) choose(drafts()[0] ?? fromTemplate());
    }

    return row;
  }
}
