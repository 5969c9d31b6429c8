/** The server's clocks, counted down from the last view that gave them. */

import { fill, h } from "../../lib/dom.js";
import { title } from "../../lib/words.js";

const TICK_MS = 250;
const SHORT_SECONDS = 15;
/** @type {Record<string, string>} */
const NAMES = { timer: "Timer", decision: "To decide", abandon: "Forfeit in" };

/** @param {AbortSignal} signal */
export function createClock(signal) {
  const element = h("div", { class: "play-clocks", role: "timer" });
  /** @type {Api.View["clock"]} */
  let clock;
  let since = 0;

  function draw() {
    const elapsed = (Date.now() - since) / 1000;
    const faces = Object.entries(clock ?? {}).map(([name, countdown]) => {
      if (!countdown || typeof countdown !== "object") return null;
      const left = Math.max(countdown.remaining - (countdown.running ? elapsed : 0), 0);
      const state = !countdown.running ? "is-stopped" : left <= SHORT_SECONDS ? "is-short" : "";
      return h(
        "span",
        { class: `play-chip ${state}`, "data-clock": name },
        `${NAMES[name] ?? title(name)} `,
        h("b", {}, duration(left)),
        !countdown.running && " stopped",
      );
    });
    fill(element, faces);
  }

  /** @param {Api.View} view */
  function set(view) {
    clock = view.result ? undefined : view.clock;
    since = Date.now();
    draw();
  }

  const ticking = setInterval(() => clock && draw(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return { element, set };
}

/** @param {number} exact In seconds. */
function duration(exact) {
  const seconds = Math.ceil(exact);
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days) return `${days} d ${hours % 24} h`;
  if (hours) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
