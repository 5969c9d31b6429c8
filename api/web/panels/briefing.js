/** A mission's story, and the rules that it is played under. */

import { h } from "../lib/dom.js";
import { words } from "../lib/words.js";

/** @param {Api.Mission} mission */
export function briefingPanel(mission) {
  const paragraphs = mission.briefing.split(/\n\s*\n/).filter((each) => each.trim());
  const changes = Object.entries(mission.rules).map(([key, value]) => `${words(key)}: ${value}`);
  return h(
    "section",
    { class: "briefing", "aria-label": "Briefing" },
    h("h2", {}, mission.name),
    paragraphs.map((each) => h("p", {}, each)),
    h(
      "p",
      { class: "muted" },
      `Rule set ${mission.ruleset}${mission.house_rules ? ", with house rules" : ""}.`,
      changes.length > 0 && ` This mission changes ${changes.join("; ")}.`,
    ),
  );
}
