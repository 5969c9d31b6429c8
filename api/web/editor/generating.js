/** The form that has the server make a mission up. Its settings are the server's own list. */

import { get } from "../lib/api.js";
import { dialog } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { capital, title } from "../lib/words.js";
import { newDraft } from "./drafts.js";

/** The settings last used, since people try one mission after another. @type {Record<string, string>} */
let chosen = {};

/**
 * @param {(draft: import("./drafts.js").Draft) => void} onOpen
 * @param {AbortSignal} signal
 */
export async function askToGenerate(onOpen, signal) {
  /** @type {Api.Of<"Generator">} */
  const { settings } = await get("v1/generator", { signal });
  const seed = h("input", { name: "seed", placeholder: "Random", autocomplete: "off" });
  const trouble = h("p", { class: "danger", role: "alert" });
  const start = h("button", { class: "primary" }, "Generate");
  const form = h(
    "form",
    { class: "editor-scroller stack", onsubmit: submit },
    settings.map(settingField),
    h(
      "label",
      { class: "field" },
      "Seed",
      seed,
      h("small", {}, "The same seed and settings give the same mission."),
    ),
    h("div", { class: "row end" }, trouble, start),
  );
  const box = dialog("Generate a mission", form);
  start.focus();

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    chosen = Object.fromEntries([...new FormData(form)].map(([key, value]) => [key, `${value}`]));
    try {
      /** @type {Api.Of<"GeneratedMission">} */
      const { text, mission } = await get("v1/generated-mission", { query: chosen, signal });
      box.close();
      onOpen(newDraft(text, mission.name));
    } catch (error) {
      fill(trouble, capital(error.message));
    } finally {
      start.disabled = false;
    }
  }
}

/** @param {Api.Of<"Generator">["settings"][number]} setting */
function settingField({ name, choices, default: usual }) {
  const about = h("small");
  const explain = () => fill(about, choices[list.selectedIndex].text);
  const options = choices.map((each) =>
    h(
      "option",
      { value: each.name, selected: each.name === (chosen[name] ?? usual) },
      title(each.name),
    ),
  );
  const list = h("select", { name, onchange: explain }, options);
  explain();
  return h("label", { class: "field" }, title(name), list, about);
}
