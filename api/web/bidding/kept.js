/** The biddings that this browser has a part in. The server never shows a token twice. */

import { toast } from "../lib/dialogs.js";
import { recall, remember } from "../lib/storage.js";

const KEY = "biddings";

/** @typedef {{id: string, title: string, token: string}} KeptBidding */

/** @returns {KeptBidding[]} Newest first. */
export function keptBiddings() {
  return recall(KEY, []);
}

/** @param {string} id */
export function keptBidding(id) {
  return keptBiddings().find((each) => each.id === id);
}

/** @param {KeptBidding} bidding */
export function keepBidding(bidding) {
  if (!remember(KEY, [bidding, ...keptBiddings()])) {
    toast("This browser will not store your place, so a reload would lose it.", "error");
  }
}

/** @param {string} id */
export function forgetBidding(id) {
  remember(
    KEY,
    keptBiddings().filter((each) => each.id !== id),
  );
}
