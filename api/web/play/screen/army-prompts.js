/** The words for the decisions and the deeds of the Guard, Tyranids, Harlequins and Eldar. */

import { portrait } from "../../board/figure.js";
import { broodTitle } from "../../panels/armies.js";
import { farseerTitle } from "../../panels/farseer.js";

/** @typedef {import("./prompts.js").Wording} Wording @typedef {import("./prompts.js").Facts} Facts */

/** A reminder of what a deed is for, where its name does not tell. @type {Record<string, string>} */
export const PURPOSES = {
  kneel: "The friend behind can then fire over him.",
  aim: "His next shot is more likely to kill.",
  shoot_and_move: "A shot, and then a cheaper step.",
  execute: "Shoots one of his own men, to hurry the others.",
  leap: "Over an obstacle or a friend.",
  dance: "Assaults one enemy after another, for no more points.",
  stance: "Fights better in the enemy's turn.",
  shuriken_storm: "One more die, until he does anything but shoot.",
  melt: "Tries to make a pitfall.",
  shout: "Attacks everyone else in her section, friends too.",
  order: "Lets each Wraithguard nearby do this once.",
  psi_order: "Lets each Wraithguard nearby do this once, and costs psi.",
};

/** By the `purpose` of a choice of target. @type {Record<string, (facts: Facts) => Wording>} */
export const ARMY_TARGETS = {
  farseer: ({ card }) => ({
    ask: `Who is the target of ${farseerTitle(card)}?`,
    how: "Click a marked model.",
  }),
  ricochet: () => ({ ask: "Where does the web fly next?", pass: "No further" }),
};

/** @type {Record<string, (facts: Facts) => Wording>} */
export const ARMY_WORDINGS = {
  withdraw: ({ who }) => ({
    ask: `Does ${who} move after the shot?`,
    how: "Click a marked square, or stay.",
    pass: "Stay",
    always: "Always stay",
  }),
  backup: ({ who }) => ({
    ask: `Does ${who} call for back-up?`,
    how: "If the call is answered he leaves, and a new squad deploys.",
    pass: "Not now",
  }),
  solo: () => ({
    ask: "Who performs a solo?",
    how: "Click a marked piece. It gains points, which it must use for an assault.",
    pass: "Nobody",
    always: "Never perform one",
    answer: ({ piece }) => ({ text: `Solo by ${piece}` }),
  }),
  breed: ({ blip, budget, prices, broods }) => ({
    ask: `Blip ${blip} converts: ${budget} to spend`,
    how: "Buy a creature, and then place it. Prices are in sixths of a genestealer.",
    pass: "Genestealers",
    always: "Always take genestealers",
    answer: ({ piece, option }) =>
      option
        ? {
            text: broodTitle(option),
            note: `costs ${prices[option]}`,
            picture: portrait(broods.find(({ name }) => name === option)),
          }
        : { text: `Merge ${piece}`, note: "adds its points" },
  }),
  keep: () => ({
    ask: "Which of the Farseer's cards do you keep?",
    how: "Click the card to keep. The others are discarded face up.",
    always: "Always keep one at random",
    cardUse: "Keep",
  }),
  foresee: () => ({
    ask: "Play a Farseer's card before the enemy acts?",
    how: "Click the card, or keep it for later.",
    pass: "Not now",
    always: "Never play it here",
  }),
  hasten: ({ who }) => ({ ask: `What does ${who} do at half the cost?` }),
};
