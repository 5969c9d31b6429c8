/** Where a replay comes from: a game that the server keeps, or the user's file. */

import { get, send } from "../lib/api.js";
import { download } from "../lib/files.js";
import { asOperator } from "../lib/operator.js";

/** The server's limit. Far past it, the connection is dropped before the refusal can be read. */
const RECORD_BYTES = 10_000_000;

/**
 * @typedef {object} Source
 * @property {(query: {seat: string | null, start: number}) => Promise<Api.Of<"Moments">>} page
 * @property {(title: string) => Promise<void>} [save] Hands the user the record.
 */

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Source}
 */
export function storedGame(id, signal) {
  const game = `v1/games/${encodeURIComponent(id)}`;
  return {
    page: (query) => get(`${game}/moments`, { query, signal, retry: query.start > 0 }),
    async save(title) {
      const record = await get(`${game}/record`, { signal });
      download(`${title}.json`, `${JSON.stringify(record)}\n`, "application/json");
    },
  };
}

/**
 * The file goes as it is, so that the server reads it just as the command does.
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<Source>}
 */
export async function uploadedFile(file, signal) {
  if (file.size > RECORD_BYTES) {
    const limit = RECORD_BYTES.toLocaleString("en");
    throw new Error(`a record has at most ${limit} bytes here; \`hulkcore replay\` takes more`);
  }
  // A copy, since a game in progress may save over the file before the next viewpoint is asked for.
  const bytes = new Blob([await file.arrayBuffer()], { type: "application/json" });
  return {
    page: (query) =>
      asOperator((token) =>
        send("POST", "v1/moments", bytes, { query, token, signal, retry: query.start > 0 }),
      ),
  };
}
