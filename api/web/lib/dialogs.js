/** Messages and questions that lie over the page. */

import { h } from "./dom.js";
import { capital } from "./words.js";

const TOAST_MS = 6000;
const MOST_TOASTS = 3;

/**
 * @param {string} text
 * @param {"info" | "error"} [kind]
 */
export function toast(text, kind = "info") {
  const shelf = document.querySelector(".toasts");
  const note = h("p", { class: `toast ${kind}` }, text);
  shelf.append(note);
  if (shelf.children.length > MOST_TOASTS) shelf.firstElementChild.remove();
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Tells the user what went wrong, unless they have only left the page.
 * @param {Error} error
 */
export function complain(error) {
  if (error.name === "AbortError") return;
  if (error instanceof TypeError) reportError(error); // a fault in the client, not a refusal
  toast(capital(error.message), "error");
}

/**
 * An open, modal dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export function dialog(title, ...children) {
  const close = { class: "quiet", "aria-label": "Close", onclick: () => box.close() };
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    h("header", {}, h("h2", {}, title), h("button", close, "✕")),
    ...children,
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * @param {string} question
 * @param {string} yes The words on the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirm(question, yes) {
  const answers = h(
    "form",
    { method: "dialog", class: "row end" },
    h("button", { autofocus: true }, "Cancel"),
    h("button", { class: "primary", value: "yes" }, yes),
  );
  const box = dialog("Are you sure?", h("p", {}, question), answers);
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}
