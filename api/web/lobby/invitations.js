/** The links that bring other people to a game. */

import { h } from "../lib/dom.js";
import { field } from "../lib/fields.js";
import { title } from "../lib/words.js";

const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * @param {string} gameId
 * @param {Api.View} view
 */
export function invitations(gameId, view) {
  const seats = (view.open_seats ?? []).map((seat) =>
    link(`To play as ${title(seat)}`, `#/join/${gameId}?${new URLSearchParams({ seat })}`),
  );
  return together([...seats, link("To watch", `#/game/${gameId}`)]);
}

/**
 * @param {string} purpose
 * @param {string} hash
 */
export function invitationTo(purpose, hash) {
  return together([link(purpose, hash)]);
}

/** @param {HTMLElement[]} links */
function together(links) {
  const warning = THIS_COMPUTER.test(location.hostname) && loopbackWarning();
  return h("div", { class: "stack invitations" }, links, warning);
}

function loopbackWarning() {
  return h(
    "p",
    { class: "muted" },
    `A link to ${location.hostname} works only on this computer. For others, start the server with `,
    h("code", {}, "--host 0.0.0.0"),
    ", and give them its address on the network.",
  );
}

/**
 * @param {string} purpose
 * @param {string} hash
 */
function link(purpose, hash) {
  const value = new URL(hash, location.href).href;
  const input = h("input", { readonly: true, value, onfocus: () => input.select() });
  const button = h("button", { type: "button", onclick: copy }, "Copy");

  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // A page that another machine serves without TLS has no `clipboard`.
      if (!document.execCommand("copy")) return;
    }
    button.textContent = "Copied";
  }

  return h("div", { class: "invitation" }, field(purpose, input), button);
}
