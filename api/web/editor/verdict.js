/** What the server says of the text: its faults, or that it can be played. */

import { fill, h } from "../lib/dom.js";
import { capital, counted } from "../lib/words.js";
import { briefingPanel } from "../panels/briefing.js";

/** @param {(fault: Api.Of<"MissionFault">) => void} onChoose */
export function createVerdict(onChoose) {
  const summary = h("p", { class: "editor-summary", role: "status" }, "Checking…");
  const details = h("div", { class: "editor-details" });
  const element = h(
    "section",
    { class: "editor-verdict", "aria-label": "Faults" },
    summary,
    details,
  );

  /**
   * @param {"sound" | "faulty" | "unknown"} state
   * @param {string} text
   */
  function sumUp(state, text) {
    element.dataset.state = state;
    element.setAttribute("aria-busy", "false");
    if (summary.textContent !== text) fill(summary, text); // or it is read aloud again
  }

  /** @param {Api.Of<"MissionFault">} fault */
  function row(fault) {
    const place = fault.line && `Line ${fault.line}`;
    const isOnlyALine = fault.where === place?.toLowerCase();
    const parts = [
      place && h("b", {}, place),
      h("span", {}, !isOnlyALine && [h("code", {}, `${fault.where}:`), " "], fault.message),
    ];
    const button = { class: "quiet", onclick: () => onChoose(fault) };
    return h("li", {}, fault.line ? h("button", button, parts) : h("p", {}, parts));
  }

  return {
    element,

    wait() {
      element.setAttribute("aria-busy", "true");
    },

    /** @param {import("./checker.js").Check} check */
    show({ faults, warnings, mission }) {
      if (mission) {
        sumUp("sound", "✓ No faults: it is ready to play.");
        const notes = warnings.map((each) => h("p", { class: "editor-warning" }, `⚠ ${each}`));
        fill(details, notes, briefingPanel(mission));
      } else {
        sumUp("faulty", `✕ ${counted(faults.length, "fault")}`);
        fill(details, h("ol", {}, inOrder(faults).map(row)));
      }
    },

    /** @param {Error} error */
    showTrouble(error) {
      sumUp("unknown", `⚠ Not checked. ${capital(error.message)}`);
      fill(details);
    },
  };
}

/** @param {Api.Of<"MissionFault">[]} faults */
export function inOrder(faults) {
  return [...faults].sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
}
