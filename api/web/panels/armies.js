/** What the status panel adds for the later armies: a side's troubles, its Farseer, and the broods. */

import { portrait } from "../board/figure.js";
import { h } from "../lib/dom.js";
import { counted, title } from "../lib/words.js";
import { farseerPanel } from "./farseer.js";
import { sideName } from "./sides.js";
import { unfolding } from "./unfolding.js";

/** @param {Api.View} view @param {string} [heldElsewhere] The side whose hand the page already shows. */
export function armyPanels({ armies, broods }, heldElsewhere) {
  const sides = Object.entries(armies).flatMap(([side, { shaken, hurried, farseer }]) => [
    shaken && h("p", {}, sideName(side), " are shaken: their Commissar is dead."),
    hurried !== null &&
      h("p", {}, sideName(side), `: Mind War, ${counted(hurried, "action")} left.`),
    farseer && farseerPanel(side, farseer, side === heldElsewhere),
  ]);
  const onSale = broods?.filter(({ available }) => available).map(briefBrood);
  return [...sides, onSale && unfolding("broods", "What blips can become, and its price", onSale)];
}

/** "warrior+venom-cannon" is "Warrior, venom cannon". @param {string} name */
export function broodTitle(name) {
  return title(name.replaceAll("+", ", "));
}

/** @param {Api.Of<"BroodView">} brood */
function briefBrood(brood) {
  const price = h("b", {}, brood.price);
  return h("span", { class: "psi-brief" }, portrait(brood), broodTitle(brood.name), price);
}
