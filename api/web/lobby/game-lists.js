/** The games that this browser has a part in, and those that the server lists for anyone. */

import { get } from "../lib/api.js";
import { complain, confirm } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { forgetGame, keptGames } from "../lib/tokens.js";
import { title } from "../lib/words.js";

const AT_A_TIME = 4;

/** @param {AbortSignal} signal */
export async function keptGameList(signal) {
  const unshown = keptGames();
  return list("Your games", async () => {
    const next = unshown.splice(0, AT_A_TIME);
    const rows = await Promise.all(next.map((game) => keptRow(game, signal)));
    return { rows, hasMore: unshown.length > 0 };
  });
}

/** @param {AbortSignal} signal */
export async function publicGameList(signal) {
  /** @type {Api.Of<"Index">} */
  const index = await get("./", { signal });
  if (index.has_operator_key) return null;
  const kept = keptGames().map(({ id }) => id);
  /** @type {string | null} */
  let cursor = null;
  return list("On this server", async () => {
    /** @type {Api.Of<"Games">} */
    const page = await get("v1/games", { query: { limit: AT_A_TIME, cursor }, signal });
    cursor = page.next;
    const rows = page.games.filter(({ id }) => !kept.includes(id)).map(publicRow);
    return { rows, hasMore: cursor !== null };
  });
}

/**
 * Null if there is nothing to list.
 * @param {string} heading
 * @param {() => Promise<{rows: HTMLElement[], hasMore: boolean}>} fetchMore
 */
async function list(heading, fetchMore) {
  const items = h("ul", { class: "games" });
  const more = h("button", { class: "quiet", onclick: () => extend().catch(complain) }, "More…");

  async function extend() {
    more.disabled = true;
    try {
      const { rows, hasMore } = await fetchMore();
      items.append(...rows);
      more.hidden = !hasMore;
    } finally {
      more.disabled = false;
    }
  }

  await extend();
  return items.children.length ? h("section", {}, h("h2", {}, heading), items, more) : null;
}

/**
 * @param {import("../lib/tokens.js").KeptGame} game
 * @param {AbortSignal} signal
 */
async function keptRow({ id, title: name, tokens }, signal) {
  const view = await viewIfAny(id, signal);
  const seats = Object.keys(tokens);
  const isMine = seats.includes(view?.to_act);
  const state = !view ? "No longer on this server" : isMine ? "Your move" : progress(view);
  const part = seats.length ? `as ${seats.map(title).join(" and ")}` : "watching";
  const forget = { class: "quiet", "aria-label": `Forget ${name}`, onclick: remove };
  const item = row(name, `${state} · ${part}`, view && door(id, view, seats.length > 0, isMine));
  item.append(h("button", forget, "✕"));
  return item;

  async function remove() {
    const isLive = view && !view.result && seats.length > 0;
    const question = "This game is not over, and nobody will be able to play your seat again.";
    if (isLive && !(await confirm(question, "Forget it"))) return;
    forgetGame(id);
    item.remove();
  }
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Api.View | null>}
 */
async function viewIfAny(id, signal) {
  try {
    return await get(`v1/games/${id}`, { signal });
  } catch (error) {
    if (error.code !== "unknown_game") throw error;
    return null;
  }
}

/** @param {Api.Of<"GameSummary">} game */
function publicRow(game) {
  const link =
    game.status === "waiting"
      ? h("a", { class: "button", href: `#/join/${game.id}` }, "Join")
      : door(game.id, game, false, false);
  return row(game.mission, `${progress(game)} · ${game.ruleset}`, link);
}

/** @param {Pick<Api.View, "result" | "open_seats" | "to_act">} game */
function progress({ result, open_seats, to_act }) {
  if (result) return result.winner ? `${title(result.winner)} won` : "Drawn";
  if (open_seats?.length) return `Waiting for ${open_seats.map(title).join(" and ")}`;
  return `${title(to_act)} to move`;
}

/**
 * @param {string} id
 * @param {Pick<Api.View, "result">} game
 * @param {boolean} hasSeat
 * @param {boolean} isUrgent
 */
function door(id, { result }, hasSeat, isUrgent) {
  if (result) return h("a", { class: "button", href: `#/replay/${id}` }, "Replay");
  const props = { class: isUrgent ? "button primary" : "button", href: `#/game/${id}` };
  return h("a", props, hasSeat ? "Resume" : "Watch");
}

/**
 * @param {string} name
 * @param {string} state
 * @param {HTMLElement | null} link
 */
function row(name, state, link) {
  const words = h("span", {}, h("strong", {}, name), h("small", { class: "muted" }, state));
  return h("li", { class: "card" }, words, link);
}
