/** One bidding, from the invitation to the way into its game. */

import { get, pause, send } from "../lib/api.js";
import { complain } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { field } from "../lib/fields.js";
import { keepTokens, tokensOf } from "../lib/tokens.js";
import { counted } from "../lib/words.js";
import { invitationTo } from "../lobby/invitations.js";
import { thumbnail } from "../lobby/thumbnail.js";
import { forgetBidding, keepBidding, keptBidding } from "./kept.js";
import { standing } from "./standing.js";

const LOOK_MS = 1000;

/** @typedef {Api.Of<"BiddingView">} View */

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showTable(root, id, signal) {
  const path = `v1/biddings/${id}`;
  let token = keptBidding(id)?.token;
  const status = h("div", { class: "stack", role: "status" });
  const controls = h("div", { class: "stack" });
  const invitation = invitationTo("To bid against you", `#/bidding/${id}`);
  /** @type {View} */
  let view;
  let shownStep = "";
  let changes = 0;

  try {
    /** @type {Api.Mission} */
    const mission = await get(`${path}/mission`, { signal });
    await look();
    fill(
      root,
      h(
        "section",
        { class: "card notice bidding" },
        h("h1", {}, `Bidding for ${mission.name}`),
        thumbnail(mission),
        h("p", { class: "briefing" }, mission.briefing),
        status,
        controls,
        invitation,
      ),
    );
    while (view.status !== "begun") {
      await pause(LOOK_MS, signal);
      await look();
    }
    await sitDown();
  } catch (error) {
    // The game outlives its bidding, and may have begun while this bidder was away.
    if (error.code !== "unknown_bidding" || !token) throw error;
    await sitDown().catch((refusal) => {
      if (refusal.code !== "unknown_game") throw refusal;
      forgetBidding(id);
      throw error;
    });
    location.replace(`#/game/${id}`);
  }

  async function look() {
    const before = changes;
    const seen = await get(path, { token, signal, retry: true });
    if (changes === before) show(seen); // or it may be older than the change's own reply
  }

  /** The bidder's token is now a seat's. */
  async function sitDown() {
    if (!keptBidding(id)) return;
    /** @type {Api.View} */
    const { seat, mission } = await get(`v1/games/${id}`, { token, signal, retry: true });
    keepTokens(id, mission, { [seat]: token });
    forgetBidding(id);
  }

  /** @param {View} latest */
  function show(latest) {
    const isNews = JSON.stringify(latest) !== JSON.stringify(view);
    view = latest;
    if (!isNews) return;
    fill(
      status,
      standing(view).map((text) => h("p", {}, text)),
    );
    invitation.hidden = !(view.is_open && view.bidder);
    const step = nextStep();
    // The form stays as it is while the other bids, so that nothing typed is lost.
    if (shownStep !== `${step?.name} ${view.round}`) fill(controls, step?.());
    shownStep = `${step?.name} ${view.round}`;
  }

  function nextStep() {
    if (view.status === "begun") return wayIn;
    if (!view.bidder) return view.is_open ? joining : null;
    if (view.to_bid.includes(view.bidder)) return bidForm;
    return view.marines === view.bidder ? buying : null;
  }

  function joining() {
    const join = async () => {
      // With no `signal`: the token must be kept even if the user leaves meanwhile.
      ({ token } = await send("POST", `${path}/guest`));
      keepBidding({ id, title: view.mission, token });
      return get(path, { token, signal, retry: true });
    };
    const onclick = () => change(join);
    return h("p", {}, h("button", { class: "primary", onclick }, "Join the bidding"));
  }

  function bidForm() {
    const { least, usual_points: usual, round } = view;
    const points = h("input", { type: "number", required: true, min: least, step: 0.01 });
    const worth = usual === null ? "" : ` The mission's own Marines are worth ${usual}.`;
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      change(() => post("bids", { round, points: points.valueAsNumber }));
    };
    return h(
      "form",
      { class: "stack", onsubmit, autocomplete: "off" },
      field("Your bid", points, `At least ${counted(least, "point")}.${worth}`),
      h(
        "p",
        { class: "row" },
        h("button", { class: "primary" }, "Seal the bid"),
        h("a", { href: "#/forces" }, "See what points buy"),
      ),
    );
  }

  function buying() {
    const onclick = () => change(() => post("roster", {}));
    return h(
      "p",
      { class: "row" },
      h("a", { class: "button primary", href: `#/forces/${id}` }, "Buy your force"),
      h("button", { onclick }, "Let the house buy it"),
    );
  }

  function wayIn() {
    const onclick = () =>
      sitDown().then(() => {
        location.hash = `#/game/${id}`;
      }, complain);
    const hasSeat = token || Object.keys(tokensOf(id)).length > 0;
    return h("p", {}, h("button", { class: "primary", onclick }, hasSeat ? "Play" : "Watch"));
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  function post(route, body) {
    return send("POST", `${path}/${route}`, body, { token, signal, retry: true });
  }

  /** @param {() => Promise<View>} request */
  async function change(request) {
    controls.inert = true;
    try {
      const after = await request();
      changes += 1;
      show(after);
    } catch (error) {
      complain(error);
    } finally {
      controls.inert = false;
    }
  }
}
