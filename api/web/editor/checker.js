/** Has the server check the text, soon after it changes. Only the latest text's reply counts. */

import { send } from "../lib/api.js";

const TYPING_MS = 250;

/** @typedef {Api.Of<"MissionCheck">} Check */

/**
 * @param {Blob} file
 * @param {import("../lib/api.js").Options} options
 * @returns {Promise<Check>}
 */
export function checkFile(file, options) {
  return send("POST", "v1/mission-check", file, options);
}

/**
 * @param {object} listeners
 * @param {(check: Check) => void} listeners.onChecked
 * @param {(error: Error) => void} listeners.onTrouble The text is tried again if that may help.
 * @param {AbortSignal} listeners.signal
 */
export function createChecker({ onChecked, onTrouble, signal }) {
  let text = "";
  let timer = 0;
  let request = new AbortController();
  /** @type {Promise<Check> | undefined} */
  let reply;

  signal.addEventListener("abort", forget);

  function forget() {
    clearTimeout(timer);
    request.abort();
    reply = undefined;
  }

  /** @param {AbortSignal} signal */
  async function ask(signal) {
    const check = await checkFile(new Blob([text]), { signal, retry: true, onRetry: onTrouble });
    signal.throwIfAborted();
    onChecked(check);
    return check;
  }

  /** The check of the text as it is now. It aborts if the text changes first. */
  function latest() {
    clearTimeout(timer);
    if (!reply) {
      request = new AbortController();
      reply = ask(request.signal);
      reply.catch((error) => error.name === "AbortError" || onTrouble(error));
    }
    return reply;
  }

  /** @param {string} changed */
  function soon(changed) {
    forget();
    text = changed;
    timer = setTimeout(latest, TYPING_MS);
  }

  return { soon, latest };
}
