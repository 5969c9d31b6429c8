/** The mission as files: its text, and its picture. */

import { send } from "../lib/api.js";
import { download } from "../lib/files.js";

const LONGEST_NAME = 60;

/** @param {import("./drafts.js").Draft} draft */
export function downloadText({ text, title, fileName }) {
  const format = text.trimStart().startsWith("{") ? "json" : "toml";
  const name = fileName?.toLowerCase().endsWith(`.${format}`) ? fileName : named(title, format);
  download(name, text, `application/${format}`);
}

/**
 * @param {Api.Mission} mission
 * @param {AbortSignal} signal
 */
export async function downloadPicture(mission, signal) {
  const picture = await send("POST", "v1/pictures", { mission }, { signal });
  download(named(mission.name, "svg"), picture, "image/svg+xml");
}

/**
 * @param {string} title
 * @param {string} extension
 */
function named(title, extension) {
  const parts = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["mission"];
  return `${[...parts.join("-")].slice(0, LONGEST_NAME).join("")}.${extension}`;
}
