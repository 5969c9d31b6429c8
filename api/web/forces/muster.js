/** The price and the faults of the draft, the choice of a mission, and the way into a game. */

import { send } from "../lib/api.js";
import { complain } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { field, menu } from "../lib/fields.js";
import { capital, counted } from "../lib/words.js";
import { askNewGame } from "../lobby/new-game.js";

const TYPING_MS = 150;

/** @typedef {"marines" | "stealers"} Side */

/**
 * @param {import("./drafts.js").Draft} draft
 * @param {Api.Of<"MissionSummary">[]} missions
 * @param {import("../bidding/winnings.js").Winnings | null} won
 * @param {object} listeners
 * @param {() => void} listeners.onChange
 * @param {(check: Api.Of<"RosterCheck">) => void} listeners.onChecked
 * @param {AbortSignal} listeners.signal
 */
export function createMuster(draft, missions, won, { onChange, onChecked, signal }) {
  const total = h("p", { class: "forces-total" });
  const verdict = h("div", { class: "forces-verdict" });
  const usual = h("small", { class: "muted" });
  const mission = menu(
    missions.map(({ name, title }) => [name, title]),
    draft.mission,
  );
  mission.addEventListener("change", () => {
    draft.mission = mission.value;
    onChange();
  });
  /** @type {Api.Mission | null} */
  let fielded = null;
  const onclick = () => (won ? won.field(draft.marines) : askNewGame(fielded)).catch(complain);
  const bid = h("a", {}, "Bid for the Marines in this mission");
  const play = h("button", { class: "primary", disabled: true, onclick }, "Play");
  const element = h(
    "aside",
    { class: "forces-muster", "aria-label": "Price and mission" },
    h("div", { class: "forces-status", role: "status" }, total, verdict),
    won ? h("p", {}, won.mission.name) : field("Mission", mission),
    play,
    usual,
    !won && h("small", {}, bid),
  );
  let timer = 0;
  let request = new AbortController();
  signal.addEventListener("abort", forget);

  function forget() {
    clearTimeout(timer);
    request.abort();
  }

  /** @param {Side} side The roster that is being edited. */
  function refresh(side) {
    forget();
    request = new AbortController();
    play.disabled = true;
    bid.href = `#/bidding?${new URLSearchParams({ mission: draft.mission })}`;
    element.setAttribute("aria-busy", "true");
    timer = setTimeout(() => ask(side, request.signal).catch(showTrouble), TYPING_MS);
  }

  /**
   * @param {Side} side
   * @param {AbortSignal} signal
   */
  async function ask(side, signal) {
    const terms = won && { mission: won.mission, marines: { ...draft.marines, limit: won.points } };
    const asked = { ...draft, ...terms };
    const { mission, marines, stealers, isDuel } = asked;
    const options = { signal, retry: true, onRetry: showTrouble };
    const body = { mission, marines, ...(isDuel && { stealers }) };
    /** @type {[Api.Of<"RosterCheck">, Api.Of<"FieldedMission">]} */
    const [check, fielding] = await Promise.all([
      send("POST", "v1/roster-check", asked[side], options),
      send("POST", "v1/fielded-mission", body, options),
    ]);
    signal.throwIfAborted();
    onChecked(check);
    const { limit } = asked[side];
    const spent = counted(check.points, "point");
    fill(total, limit === undefined ? spent : `${check.points} of ${counted(limit, "point")}`);
    const told = fielding.faults.map((fault) => h("li", {}, wording(fault)));
    fill(
      verdict,
      told.length
        ? h("ul", { class: "forces-faults" }, told)
        : h("p", { class: "forces-ready" }, "✓ Ready to play"),
    );
    const worth = fielding.usual_points;
    fill(usual, worth !== null && `Its own Marines are worth ${counted(worth, "point")}.`);
    fielded = fielding.mission;
    play.disabled = !fielded;
    element.setAttribute("aria-busy", "false");
  }

  /** @param {Api.Of<"FieldingFault">} fault */
  function wording({ side, where, message }) {
    const roster = side && draft[/** @type {Side} */ (side)];
    const squad = roster?.squads[Number(where.match(/^squads\[(\d+)\]/)?.[1])];
    const places = [
      draft.isDuel && roster?.name,
      squad && `squad ${squad.name}`,
      where.startsWith("mission") && "this mission",
    ];
    const place = places.filter(Boolean).join(", ");
    return capital(place ? `${place}: ${message}` : message);
  }

  /** @param {Error} error */
  function showTrouble(error) {
    if (error.name === "AbortError") return;
    if (error instanceof TypeError) reportError(error); // a fault in the client, not a refusal
    fill(verdict, h("ul", { class: "forces-faults" }, h("li", {}, capital(error.message))));
  }

  return { element, refresh };
}
