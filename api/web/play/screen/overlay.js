/** What lies over the board: the turn and the clocks, the state of the line, and announcements. */

import { h } from "../../lib/dom.js";
import { title } from "../../lib/words.js";
import { invitations } from "../../lobby/invitations.js";
import { suitIcon } from "../../panels/cards.js";
import { resultText, wins } from "../../panels/result.js";
import { button, refill } from "./buttons.js";
import { createClock } from "./clock.js";

/**
 * @param {{controls: any}} screen
 * @param {import("./layout.js").Parts} parts
 * @param {AbortSignal} signal
 */
export function createOverlay(screen, parts, signal) {
  const clock = createClock(signal);
  const summary = h("div", { class: "play-summary" });
  const link = h("div", { role: "alert" });
  const banner = h("div", { class: "play-banner" });
  const skip = button("Skip", () => screen.controls.session.playback.skip(), {
    class: "play-skip",
    key: "S",
  });
  const top = h("div", { class: "row play-chips" }, summary, clock.element, link);
  const element = h("div", { class: "play-overlay" }, top, banner, skip);
  /** Versions of the game. @type {number | undefined} */
  let invitedAt;
  let dismissedAt = -1;

  function draw() {
    /** @type {import("../acting/controls.js").Controls} */
    const { hand, session, isStale } = screen.controls;
    const { view } = hand;
    const lost = !session.isLinked && h("span", { class: "play-chip is-short" }, "Reconnecting…");
    const isAnothersMove = !view.result && !hand.listed.length && !!view.bots?.[view.to_act];
    skip.hidden = (!isStale && !isAnothersMove) || session.mustHide(view);
    refill(link, null, lost);
    const chips = parts.summary(view).map((text) => h("span", { class: "play-chip" }, text));
    refill(summary, null, chips, view.psychic && trumpChip(view.psychic.trump));
    refill(banner, null, announcement(view, session));
  }

  /** @param {Api.View} view @param {import("../following/session.js").Session} session */
  function announcement(view, { awaited, seats, id }) {
    if (view.result) return verdict(view, seats);
    if (awaited) return h("div", { class: "card" }, h("h1", {}, `Over to ${title(awaited)}`));
    if (!view.open_seats) return null;
    // They are shown at first, and again whenever play cannot go on without the others.
    invitedAt ??= view.version;
    const isWanted = view.version === invitedAt || view.open_seats.includes(view.to_act);
    if (!isWanted || dismissedAt === view.version) return null;
    const dismiss = () => {
      dismissedAt = screen.controls.hand.view.version;
      draw();
    };
    const heading = h("h2", {}, "Invite the other players");
    const close = button("✕", dismiss, { class: "quiet", "aria-label": "Hide the links" });
    const header = h("header", {}, heading, close);
    return h("div", { class: "card stack play-invitation" }, header, invitations(id, view));
  }

  return { element, clock, draw };
}

/** @param {string} suit */
function trumpChip(suit) {
  return h("span", { class: "play-chip" }, "Trump: ", suitIcon(suit), ` ${suit}`);
}

/** @param {Api.View} view @param {import("../following/seats.js").Seats} seats */
function verdict(view, seats) {
  const { winner } = view.result;
  const own = seats.isShared ? undefined : seats.sides.get(view.seat);
  const personal = own === winner ? "Victory" : "Defeat";
  const heading = !winner ? "A draw" : own ? personal : wins(winner);
  const props = { class: "card play-verdict", "data-winner": winner };
  return h("div", props, h("h1", {}, heading), h("p", {}, resultText(view)));
}
