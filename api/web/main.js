/** Shows the page that the address names after its `#`, so that a reload or a link returns to it. */

import { fill, h } from "./lib/dom.js";

/**
 * @typedef {object} Visit
 * @property {string | undefined} id What follows the page's name in the address.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the user leaves.
 *
 * @typedef {{open: (root: HTMLElement, visit: Visit) => Promise<void>}} Page
 */

/** @type {Map<string, () => Promise<Page>>} */
const PAGES = new Map(
  Object.entries({
    lobby: () => import("./lobby/page.js"),
    join: () => import("./lobby/joining.js"),
    game: () => import("./play/page.js"),
    replay: () => import("./replay/page.js"),
    forces: () => import("./forces/page.js"),
    bidding: () => import("./bidding/page.js"),
    editor: () => import("./editor/page.js"),
  }),
);

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, search] = location.hash.replace(/^#\/?/, "").split("?");
  const [first, id] = path.split("/");
  const name = first || "lobby";
  const root = clearedFor(name);
  try {
    const load = PAGES.get(name);
    if (!load) throw new Error("There is no page at this address.");
    const page = await load();
    signal.throwIfAborted();
    await page.open(root, { id: id || undefined, query: new URLSearchParams(search), signal });
  } catch (error) {
    if (!signal.aborted) fill(root, failure(error));
  }
}

/**
 * Each visit has an element of its own, so that a late reply cannot draw on the next page.
 * @param {string} name
 */
function clearedFor(name) {
  document.title = "hulkcore";
  for (const each of document.querySelectorAll("dialog")) each.close();
  for (const link of document.querySelectorAll("[data-pages]")) {
    const isHere = link.getAttribute("data-pages").split(" ").includes(name);
    link.setAttribute("aria-current", isHere ? "page" : "false");
  }
  const root = h("div", { class: "page" });
  fill(document.querySelector("main"), root);
  return root;
}

/** @param {Error} error */
function failure(error) {
  if (error instanceof TypeError) reportError(error); // a fault in the client, not a refusal
  return h(
    "section",
    { class: "card notice", role: "alert" },
    h("h1", {}, "This page cannot be shown"),
    h("p", {}, error.message),
    h(
      "p",
      { class: "row" },
      h("button", { onclick: () => location.reload() }, "Try again"),
      h("a", { class: "button primary", href: "#/" }, "Choose a mission"),
    ),
  );
}

addEventListener("hashchange", route);
route();
