/** How a bidding stands, in words. */

import { capital, counted } from "../lib/words.js";

/**
 * @param {Api.Of<"BiddingView">} view
 * @returns {string[]}
 */
export function standing(view) {
  const { bidder, opened, marines, points } = view;
  /** @param {string} name */
  const called = (name) =>
    name === bidder ? "you" : view.bot && name === "guest" ? "the bot" : `the ${name}`;
  /** @param {string} name */
  const progress = (name) => {
    if (name === bidder) return view.own_bid !== null && `Your bid of ${view.own_bid} is sealed.`;
    if (name === "guest" && view.bot) return "The bot bids when the host does.";
    if (name === "guest" && view.is_open) return "Nobody has joined yet.";
    return `The ${name}${view.to_bid.includes(name) ? " has yet to bid" : "'s bid is in"}.`;
  };
  const bids = Object.entries(opened ?? {}).map(([name, bid]) => `${called(name)} bid ${bid}`);
  const lines = marines
    ? [
        `${capital(called(marines))} won the Marines, with ${counted(points, "point")} to spend.`,
        view.status === "begun" && "The game has begun.",
        view.status === "buying" && marines !== bidder && "The force is being bought.",
      ]
    : [
        opened ? "That is a tie, so both bid again." : "The lower bid plays the Marines.",
        ...["host", "guest"].map(progress),
      ];
  return [
    opened && `${capital(bids.join(", and "))}.`,
    ...lines,
    view.seed_chosen && "The host chose the seed, and so can know every roll and secret.",
  ].filter(Boolean);
}
