/** A mission's story, and the rules that it is played under. */

import { h } from "../lib/dom.js";
import { title } from "../lib/words.js";

/** @param {Api.Mission} mission */
export function briefingPanel(mission) {
  const paragraphs = (mission.briefing ?? "").split(/\n\s*\n/).filter((each) => each.trim());
  const changes = Object.entries(mission.rules ?? {}).map(([key, value]) =>
    h("li", {}, `${title(key)}: ${value === true ? "yes" : value === false ? "no" : value}`),
  );
  const rules = `Rule set ${mission.ruleset}${mission.house_rules ? ", with house rules" : ""}`;
  return h(
    "section",
    { class: "briefing", "aria-label": "Briefing" },
    h("h2", {}, mission.name),
    paragraphs.map((each) => h("p", {}, each)),
    changes.length > 0
      ? h(
          "details",
          { class: "muted" },
          h("summary", {}, `${rules}, and this mission's settings`),
          h("ul", {}, changes),
        )
      : h("p", { class: "muted" }, rules),
  );
}
