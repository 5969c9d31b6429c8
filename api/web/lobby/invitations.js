/** The links that bring other people to a game. */

import { h } from "../lib/dom.js";
import { title } from "../lib/words.js";

/**
 * @param {string} gameId
 * @param {Api.View} view
 */
export function invitations(gameId, view) {
  const seats = (view.open_seats ?? []).map((seat) =>
    link(`To play as ${title(seat)}`, `#/join/${gameId}?${new URLSearchParams({ seat })}`),
  );
  return h("div", { class: "stack invitations" }, seats, link("To watch", `#/game/${gameId}`));
}

/**
 * @param {string} purpose
 * @param {string} hash
 */
function link(purpose, hash) {
  const value = new URL(hash, location.href).href;
  const field = h("input", { readonly: true, value, onfocus: () => field.select() });
  const button = h("button", { type: "button", onclick: copy }, "Copy");

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // A page that another machine serves without TLS has no `clipboard`.
      if (!document.execCommand("copy")) return;
    }
    button.textContent = "Copied";
  }

  return h("div", { class: "invitation" }, h("label", { class: "field" }, purpose, field), button);
}
