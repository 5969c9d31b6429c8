/** The bar under the board: the prompt, and all that can be pressed. */

import { withQuery } from "../../lib/api.js";
import { complain } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { title } from "../../lib/words.js";
import { giveOrders, hint, mayUndo, passUnseen, undo } from "../acting/commands.js";
import { prefer } from "../preferences.js";
import { button, refill } from "./buttons.js";
import { PASSED_UNSEEN, promptOf } from "./prompts.js";

/** @param {{controls: any}} screen @param {import("./layout.js").Parts} parts */
export function createBar(screen, parts) {
  const prompt = h("div", { class: "play-prompt", role: "status" });
  const tools = h("div", { class: "play-tools" });
  const actions = h("div", { class: "play-actions", role: "group", "aria-label": "Actions" });
  const cards = h("div", { class: "play-cards", role: "group", "aria-label": "Your cards" });
  cards.hidden = !parts.cardRow;
  const element = h("div", { class: "table-bar play-bar" }, prompt, tools, cards, actions);

  function draw() {
    /** @type {{controls: import("../acting/controls.js").Controls}} */
    const { controls } = screen;
    const { hand, session } = controls;
    const { headline, detail, warning } = promptOf(controls, parts.question);
    const isAsked = hand.listed.length > 0;
    const stamp = isAsked ? (hand.hint ?? hand.listed) : session.awaited;
    element.dataset.side = session.seats.sides.get(hand.view.to_act) ?? "";
    element.classList.toggle("is-asked", isAsked);
    const caution = warning && [" ", h("strong", {}, warning)];
    refill(prompt, null, h("h2", {}, headline), h("p", {}, detail, caution));
    refill(tools, stamp, toolButtons(screen, parts));
    refill(actions, stamp, isAsked ? parts.actionRow(screen) : otherButtons(controls));
    const held = parts.cardRow?.(controls);
    cards.hidden = !held;
    refill(cards, `${hand.view.version} ${hand.subject} ${hand.paysWithCp}`, held);
    actions.classList.toggle("is-busy", isAsked && !controls.mayAct);
  }

  return { element, draw };
}

/** @param {{controls: import("../acting/controls.js").Controls}} screen @param {import("./layout.js").Parts} parts */
function toolButtons(screen, { showHelp, closingButtons }) {
  const { controls } = screen;
  const { hand, session } = controls;
  const { view } = hand;
  const isPlaying = !view.result && session.seats.plays(view.seat, view);
  const hinting = { key: "H", disabled: !hand.listed.length, "aria-busy": hand.awaitsHint };
  const hasOthers = hand.isFreeChoice && hand.actors.length > 1;
  const next = { key: "N", "aria-label": "Next piece" };
  return [
    hasOthers && button("Next", () => controls.selectNext(), next),
    isPlaying && button("Undo", () => undo(controls), { key: "U", disabled: !mayUndo(controls) }),
    isPlaying && view.hints !== false && button("Hint", () => hint(controls), hinting),
    button("?", showHelp, { "aria-label": "Help", "aria-keyshortcuts": "?" }),
    ...closingButtons(screen),
  ];
}

/** @param {import("../acting/controls.js").Controls} controls */
function otherButtons(controls) {
  const { session } = controls;
  const { view } = controls.hand;
  const { awaited, id } = session;
  if (view.result) {
    const replay = withQuery(`#/replay/${id}`, { seat: view.seat });
    return [
      h("a", { class: "button primary", href: replay }, "Watch the replay"),
      button("Download the record", () => saveRecord(session, view).catch(complain)),
      h("a", { class: "button", href: "#/" }, "New game"),
    ];
  }
  if (!awaited) return [];
  const lift = () => session.sit(awaited);
  const stopHiding = () => {
    prefer({ curtain: false });
    lift();
  };
  const passAll = () => giveOrders(controls, { react: "pass_this_turn" }, awaited);
  const disabled = session.isSending;
  const isReaction = view.decision === "react";
  const passes = [
    button("Pass", () => passUnseen(controls), { key: "P", disabled }),
    isReaction && button("Pass all this turn", passAll, { class: "play-order", disabled }),
  ];
  return [
    button(`I play ${title(awaited)}`, lift, { class: "primary", key: "1" }),
    ...(PASSED_UNSEEN.includes(view.decision) ? passes : []),
    button("Stop hiding secrets", stopHiding, { class: "play-order" }),
  ];
}

/** @param {import("../following/session.js").Session} session @param {Api.View} view */
async function saveRecord(session, view) {
  const record = await session.ask("record", { token: undefined });
  download(`${view.mission}.json`, JSON.stringify(record), "application/json");
}
