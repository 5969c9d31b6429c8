/** The panels: a column beside the board, or on a phone a row of tabs that unfold. */

import { fill, h } from "../../lib/dom.js";
import { hasTable } from "../../lib/tables.js";
import { invitations } from "../../lobby/invitations.js";
import { briefingPanel } from "../../panels/briefing.js";
import { createLog } from "../../panels/log.js";
import { button, refill } from "./buttons.js";
import { settings } from "./settings.js";

const FOLDED = "(width < 760px), (height < 500px)";

/** @param {import("../page.js").Content} content */
export function createSide({ mission, ruleset, glossary, look }) {
  const { statusPanel, objectivesPanel, pieceCard } = look;
  const log = createLog();
  const [status, card, objectives, links] = [h("div"), h("div"), h("div"), h("div")];
  const options = h("div", { class: "stack play-settings" });
  /** @type {Record<string, HTMLElement>} */
  const sheets = {
    Status: h("div", { class: "stack" }, status, card),
    Log: h("div", { class: "play-log" }, log.element),
    Mission: h("div", { class: "stack" }, briefingPanel(mission), objectives),
    Settings: h("div", { class: "stack" }, options, links),
  };
  const tabs = h("nav", { class: "play-tabs", "aria-label": "Panels" });
  const element = h("aside", { class: "table-side play-side" }, tabs);
  for (const [name, sheet] of Object.entries(sheets)) {
    sheet.dataset.sheet = name;
    tabs.append(button(name, () => choose(name), { "data-tab": name }));
    element.append(sheet);
  }
  /** @type {Map<string | null, Set<string>>} */
  const metBySeat = new Map();
  let isChosen = false;
  /** @type {Api.View | undefined} */
  let drawn;

  /** @param {string} name */
  function choose(name) {
    const isOpen = element.classList.contains("is-unfolded") && element.dataset.tab === name;
    element.classList.toggle("is-unfolded", !isOpen);
    isChosen = true;
    turnTo(name);
  }

  /** @param {string} name */
  function turnTo(name) {
    element.dataset.tab = name;
    const isShown = element.classList.contains("is-unfolded") || !matchMedia(FOLDED).matches;
    for (const tab of tabs.querySelectorAll("button")) {
      tab.ariaExpanded = String(isShown && tab.dataset.tab === name);
      sheets[tab.dataset.tab].classList.toggle("is-open", tab.dataset.tab === name);
    }
  }

  /** @param {import("../acting/controls.js").Controls} controls */
  function questionsMet({ hand: { view, listed }, session: { seat, orders } }) {
    const met = metBySeat.get(seat) ?? new Set();
    metBySeat.set(seat, met);
    // In Epic every decision has a `pending`, so there only the standing orders are listed.
    const isAside = listed.length && view.pending && !hasTable(view);
    if (isAside && view.seat === seat) met.add(view.decision);
    if (orders && orders.react !== "always") met.add("react");
    for (const decision of orders?.automatic ?? []) met.add(decision);
    return met;
  }

  /** @param {import("../acting/controls.js").Controls} controls */
  function draw(controls) {
    const { hand, session } = controls;
    const { view } = hand;
    const met = questionsMet(controls);
    const piece = hand.piece(hand.selected);
    refill(card, null, piece && pieceCard(piece, ruleset, glossary, view));
    if (!session.isSending) refill(options, session.orders, settings(controls, met));
    if (view === drawn) return;
    fill(status, statusPanel(view, session.seats.sides.get(view.seat)));
    fill(objectives, objectivesPanel(view));
    refill(links, null, invitations(session.id, view));
    // The briefing is at hand until play begins, and then the log.
    const isUnderWay = hasTable(view)
      ? `${view.phase}` !== "setup"
      : view.pieces.some(({ acted }) => acted);
    const hasBegun = view.turn > 1 || view.result || isUnderWay;
    if (!isChosen && element.dataset.tab !== "Log") turnTo(hasBegun ? "Log" : "Mission");
    drawn = view;
  }

  return { element, log, draw };
}
