/** A squad's card: its controls, and what the server says that it holds and costs. */

import { portrait } from "../board/figure.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { arms, price, rankTitle } from "./offers.js";
import { optionFields } from "./options.js";

/**
 * @typedef {object} Listeners
 * @property {() => void} onChange A value has changed.
 * @property {() => void} onReshape The controls must be made again.
 */

/**
 * @param {import("./drafts.js").Roster} roster
 * @param {Api.Of<"RosterSquad">} squad
 * @param {Api.Of<"ForceList">} list
 * @param {Listeners} listeners
 */
export function squadCard(roster, squad, list, { onChange, onReshape }) {
  const ready = list.squads.find(({ name }) => name === squad.type);
  const points = h("span", { class: "forces-price" });
  const models = h("ul", { class: "forces-models" });
  const label = `Squad ${squad.name}`;
  const element = h(
    "section",
    { class: "card stack", "aria-label": label },
    h(
      "header",
      { class: "forces-line" },
      h("h2", {}, label, " ", h("small", { class: "muted" }, ready?.title ?? "Single models")),
      points,
      remover(label, roster.squads, squad),
    ),
    ready ? optionFields(ready.options, squad, onChange) : squad.models?.map(modelRow),
    squad.models?.length === 0 && h("p", { class: "muted" }, "Add single models from the list."),
    models,
  );

  /**
   * @template Item
   * @param {string} what
   * @param {Item[]} items
   * @param {Item} item
   */
  function remover(what, items, item) {
    const onclick = () => {
      items.splice(items.indexOf(item), 1);
      onReshape();
    };
    return h("button", { class: "quiet", "aria-label": `Remove ${what}`, onclick }, "✕");
  }

  /** @param {Api.Of<"RosterModel">} model */
  function modelRow(model) {
    const rank = list.ranks.find(({ name }) => name === model.rank);
    const title = rankTitle(list, model.rank);
    const count = h("input", {
      type: "number",
      min: 1,
      value: model.count,
      "aria-label": `Number of ${title}`,
      oninput: () => {
        if (count.value === "") return;
        model.count = count.valueAsNumber;
        onChange();
      },
      onblur: () => {
        count.value = String(model.count);
      },
    });
    return h(
      "div",
      { class: "forces-model" },
      h(
        "div",
        { class: "forces-line" },
        count,
        h("strong", {}, title, " ", rank && h("small", { class: "muted" }, price(rank.points))),
        remover(title, squad.models, model),
      ),
      optionFields(rank?.options ?? [], model, onChange),
    );
  }

  /** @param {Api.Of<"PricedSquad"> | undefined} priced */
  function show(priced) {
    fill(points, priced && counted(priced.points, "point"));
    fill(
      models,
      priced?.models.map((each) =>
        h(
          "li",
          {},
          portrait(each),
          `${each.count} × ${rankTitle(list, each.rank)} `,
          h("span", { class: "muted" }, arms(each)),
        ),
      ),
    );
  }

  return { element, show };
}
