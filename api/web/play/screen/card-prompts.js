/** The words for the decisions of the psychic card game. */

import { counted, title, words } from "../../lib/words.js";
import { ARMY_TARGETS } from "./army-prompts.js";

/** @typedef {import("./prompts.js").Wording} Wording @typedef {import("./prompts.js").Facts} Facts */

/** By the `purpose` of a force card. @type {Record<string, (power: string) => Wording>} */
const FORCES = {
  counter: (power) => ({ ask: `Counter the ${power}`, pass: "Let it through" }),
  reinforce: (power) => ({ ask: `Reinforce your ${power}`, pass: "Let it fail" }),
  disperse: (power) => ({ ask: `Go on dispersing the ${power}`, pass: "Leave it" }),
  maintain: (power) => ({ ask: `Maintain the ${power}`, pass: "Let it go" }),
};

/** By the `purpose` of a choice of target. @type {Record<string, (facts: Facts) => Wording>} */
const TARGETS = {
  ...ARMY_TARGETS,
  arc: ({ remaining }) => ({
    ask: `Where does the arc leap next? ${counted(remaining, "strike")} left`,
    pass: "End the arc",
  }),
  model: ({ power }) => ({ ask: `Which model is the target of ${title(power)}?` }),
  blip: ({ power }) => ({ ask: `Which blip does ${title(power)} reveal next?` }),
};

/** @type {(facts: Facts, what: string) => string} */
const clickOrLack = ({ hasCard }, what) =>
  hasCard ? `Click ${what}.` : "No card of yours will do.";

/** @type {Record<string, (facts: Facts) => Wording>} */
export const CARD_WORDINGS = {
  discard: ({ must }) =>
    must
      ? {
          ask: `Discard ${counted(must, "card")}`,
          how: "Your hand is over its limit. Click the card to give up.",
          pass: "Any card",
          always: "Always discard at random",
        }
      : {
          ask: "Discard a card before you draw?",
          how: "Click the card to give up, or keep them all.",
          pass: "Keep them",
          always: "Never discard",
        },
  force: (facts) => {
    const { purpose, power, suit, at } = facts;
    const { ask, pass } = FORCES[purpose]?.(title(power)) ?? { ask: title(purpose) };
    const how = clickOrLack(facts, `a force card for the ${suit} suit`);
    return { ask: `${ask}${at ? ` at ${at}` : ""}?`, how, pass, always: "Never play force cards" };
  },
  aura: (facts) => ({
    ask: `Does an Aura save ${facts.who}?`,
    how: `${clickOrLack(facts, "an Aura")} Without one he dies.`,
    pass: "Let him die",
    always: "Never play Auras",
  }),
  disperse: ({ power, suit, at, hasCard }) => ({
    ask: `Get rid of the ${title(power)} at ${at}?`,
    how: `${hasCard ? `Click a force card for the ${suit} suit, or roll` : "You may roll"} for it to decay.`,
    pass: "Leave it",
    always: "Always leave them",
  }),
  target: (facts) => ({
    how: "Click a marked square.",
    ...(TARGETS[facts.purpose]?.(facts) ?? { ask: `Choose a target: ${words(facts.purpose)}` }),
  }),
  control: ({ who }) => ({
    ask: `You control ${who}: what does it do?`,
    how: "Click a marked square, or choose below. It costs you nothing.",
    pass: "Nothing",
  }),
  free_action: ({ who }) => ({
    ask: `Your ${who} has one free action`,
    how: "Click a marked square, or choose below.",
    pass: "Do nothing",
  }),
};

/** In the card game, the question `channel` is about cards. @param {Facts} facts @returns {Wording} */
export function channelWording(facts) {
  return {
    ask: `Does ${facts.who} add a card's bonus to the ${facts.defender ? "fight" : "blast"}?`,
    how: clickOrLack(facts, "a card with a bonus"),
    pass: "No more",
    always: "Never add cards",
  };
}
