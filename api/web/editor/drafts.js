/** The texts that this browser keeps. One that was edited stays until the user deletes it. */

import { recall, remember } from "../lib/storage.js";

const KEY = "drafts";
const MOST_UNEDITED = 5;

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} text
 * @property {string} title
 * @property {string} [fileName] That of the file which it came from.
 * @property {boolean} isEdited
 * @property {number} time When it was last opened or changed.
 */

/**
 * The latest first.
 * @returns {Draft[]}
 */
export function drafts() {
  const kept = recall(KEY, []);
  return Array.isArray(kept) ? kept.filter((each) => typeof each?.text === "string") : [];
}

/**
 * @param {string} text
 * @param {string} title
 * @param {string} [fileName]
 * @returns {Draft}
 */
export function newDraft(text, title, fileName) {
  const same = drafts().find((each) => !each.isEdited && each.text === text);
  return { id: same?.id ?? newId(), text, title, fileName, isEdited: false, time: Date.now() };
}

/**
 * Changes a draft, and makes it the latest. Returns whether it will outlive the page.
 * @param {Draft} draft
 * @param {Partial<Draft>} [changes]
 */
export function keep(draft, changes = {}) {
  const kept = drafts();
  const isChangedInAnotherTab = kept.some(({ id, text }) => id === draft.id && text !== draft.text);
  if (isChangedInAnotherTab) draft.id = newId();
  Object.assign(draft, changes, { time: Date.now() });
  const all = [draft, ...kept.filter(({ id }) => id !== draft.id)];
  const surplus = all.filter(({ isEdited }) => !isEdited).slice(MOST_UNEDITED);
  return remember(
    KEY,
    all.filter((each) => !surplus.includes(each)),
  );
}

/** @param {Draft} draft */
export function discard(draft) {
  const others = drafts().filter(({ id }) => id !== draft.id);
  return remember(KEY, others);
}

function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
