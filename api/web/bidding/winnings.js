/** What the force builder needs, to buy a force with a winning bid. */

import { get, send } from "../lib/api.js";
import { keptBidding } from "./kept.js";

/** @typedef {{mission: Api.Mission, points: number, field: (roster: object) => Promise<void>}} Winnings */

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Winnings | null>} Null unless this browser's bidder has a force to buy.
 */
export async function winningsOf(id, signal) {
  const path = `v1/biddings/${id}`;
  const options = { token: keptBidding(id)?.token, signal };
  /** @type {[Api.Of<"BiddingView">, Api.Mission]} */
  const [view, mission] = await Promise.all([get(path, options), get(`${path}/mission`, options)]);
  if (view.status !== "buying" || view.marines !== view.bidder) return null;
  return {
    mission,
    points: view.points,
    async field(roster) {
      await send("POST", `${path}/roster`, { roster }, { ...options, retry: true });
      location.replace(`#/bidding/${id}`);
    },
  };
}
