/** The standing orders, the player's preferences, and resigning. */

import { h } from "../../lib/dom.js";
import { hasTable } from "../../lib/tables.js";
import { title } from "../../lib/words.js";
import { automate, giveOrders, resign } from "../acting/commands.js";
import { SPEEDS } from "../following/playback.js";
import { prefer, preferences } from "../preferences.js";
import { button } from "./buttons.js";

/** @typedef {import("../acting/controls.js").Controls} Controls */

const REACTIONS = {
  always: "Always",
  when_target: "Only with a target",
  pass_this_turn: "Not in this turn",
};

/**
 * @param {Controls} controls
 * @param {Set<string>} met The questions that this seat has been asked, or has had an order for.
 */
export function settings(controls, met) {
  const { session, hand } = controls;
  const { view } = hand;
  const isPlaying = !view.result && session.seats.plays(view.seat, view);
  /** @param {Parameters<typeof prefer>[0]} changes */
  const change = (changes) => {
    prefer(changes);
    if ("curtain" in changes) session.refresh();
    controls.redraw();
  };
  const speeds = Object.keys(SPEEDS).map((speed) =>
    option("radio", title(speed), speed === preferences.speed, () => change({ speed })),
  );
  const { curtain, confirmWalks } = preferences;
  return [
    ...(isPlaying && session.orders ? orders(controls, met) : []),
    group("Animation", speeds),
    isPlaying &&
      !hasTable(view) &&
      option("checkbox", "Ask for the facing before every walk", confirmWalks, () =>
        change({ confirmWalks: !confirmWalks }),
      ),
    session.seats.isShared &&
      option("checkbox", "Hide secrets while the screen is passed", curtain, () =>
        change({ curtain: !curtain }),
      ),
    isPlaying && button("Resign", () => resign(controls), { class: "danger" }),
  ];
}

/** @param {Controls} controls @param {Set<string>} met */
function orders(controls, met) {
  const given = controls.session.orders;
  const reactions = Object.entries(REACTIONS).map(([react, text]) =>
    option("radio", text, react === given.react, () => giveOrders(controls, { react })),
  );
  const others = [...met].filter((decision) => decision !== "react");
  const automatic = others.sort().map((decision) => {
    const isOn = given.automatic.some((each) => each === decision);
    return option("checkbox", title(decision), isOn, () => automate(controls, decision, !isOn));
  });
  return [
    met.has("react") && group("Ask me about reactions", reactions),
    automatic.length > 0 && group("Always decide for me", automatic),
  ];
}

/** @param {string} legend @param {HTMLElement[]} options */
function group(legend, options) {
  for (const each of options) each.querySelector("input").name = legend;
  return h("fieldset", {}, h("legend", {}, legend), options);
}

/** @param {string} type @param {string} text @param {boolean} checked @param {() => unknown} onchange */
function option(type, text, checked, onchange) {
  return h("label", {}, h("input", { type, checked, onchange, "data-name": text }), text);
}
