/**
 * The force builder: buy squads and models from a list, and take them into a mission.
 * With the id of a bidding that this browser has won, the mission and the limit are the bidding's.
 */

import { winningsOf } from "../bidding/winnings.js";
import { loadArt } from "../board/art.js";
import { get } from "../lib/api.js";
import { complain, confirm, toast } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { field, menu, tick } from "../lib/fields.js";
import { onSquares } from "../lib/tables.js";
import { capital } from "../lib/words.js";
import { emptyRoster, freeName, keep, recallDraft } from "./drafts.js";
import { downloadRoster, readRoster } from "./files.js";
import { createMuster } from "./muster.js";
import { offers, pricedForCards } from "./offers.js";
import { squadCard } from "./squads.js";

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Visit} visit
 */
export async function open(root, { id, signal }) {
  const won = id ? await winningsOf(id, signal) : null;
  if (id && !won) return location.replace(`#/bidding/${id}`);
  /** @type {[Api.Of<"ForceLists">, Api.Of<"Missions">, void]} */
  const [{ lists }, catalogue] = await Promise.all([
    get("v1/force-lists", { signal }),
    get("v1/missions", { signal }),
    loadArt(),
  ]);
  const missions = onSquares(catalogue.missions);
  document.title = "Forces · hulkcore";
  const draft = recallDraft(
    lists,
    missions.map(({ name }) => name),
  );
  if (won) draft.isDuel = false;
  /** @type {import("./muster.js").Side} */
  let side = "marines";
  /** @type {ReturnType<typeof squadCard>[]} */
  let cards = [];
  let isWarned = false;

  const heading = h("section", { class: "forces-heading stack" });
  const shelf = h("div", { class: "forces-list" });
  const summary = h("summary", {}, "Add squads and models");
  const drawer = h("details", { class: "forces-drawer", open: true }, summary, shelf);
  const squads = h("div", { class: "forces-squads stack", tabindex: -1 });
  const muster = createMuster(draft, missions, won, { onChange, onChecked, signal });
  const work = h("div", { class: "forces-work" }, heading, drawer, squads);
  fill(root, h("div", { class: "forces" }, work, muster.element));
  showRoster();

  function list() {
    const { army, psychic_cards } = draft[side];
    const found = lists.find(({ name }) => name === army);
    return psychic_cards ? pricedForCards(found) : found;
  }

  function onChange() {
    if (!keep(draft) && !isWarned) {
      isWarned = true;
      toast("This browser will not keep the draft. Download it before you leave.", "error");
    }
    muster.refresh(side);
  }

  /** @param {Api.Of<"RosterCheck">} check */
  function onChecked(check) {
    for (const [place, card] of cards.entries()) card.show(check.squads[place]);
  }

  function showRoster() {
    const focused = heading.querySelector(":focus")?.id;
    const rules = list().rules.map((rule) => `${capital(rule)}. `);
    const choices = [!won && sideChoice(), settings(), cardsChoice()];
    fill(heading, toolbar(), choices, h("p", { class: "muted" }, rules));
    fill(shelf, ...offers(list(), addSquad, addModel));
    showSquads();
    if (focused) document.getElementById(focused)?.focus();
  }

  function showSquads() {
    const roster = draft[side];
    const hadFocus = squads.contains(document.activeElement);
    const listeners = { onChange, onReshape: showSquads };
    cards = roster.squads.map((squad) => squadCard(roster, squad, list(), listeners));
    const onclick = () => add({ models: [] });
    fill(
      squads,
      cards.map(({ element }) => element),
      cards.length === 0 && h("p", { class: "card muted" }, "Add squads or models from the list."),
      cards.length > 0 && h("button", { onclick }, "Start another squad of single models"),
    );
    if (hadFocus) squads.focus({ preventScroll: true });
    onChange();
  }

  /** @param {Omit<Api.Of<"RosterSquad">, "name">} squad */
  function add(squad) {
    draft[side].squads.push({ name: freeName(draft[side]), ...squad });
    showSquads();
  }

  /** @param {string} type */
  function addSquad(type) {
    add({ type, options: [] });
  }

  /**
   * It joins the last squad of single models.
   * @param {string} rank
   */
  function addModel(rank) {
    const models = draft[side].squads.findLast((squad) => squad.models)?.models;
    const model = { rank, count: 1, options: /** @type {string[]} */ ([]) };
    if (!models) return add({ models: [model] });
    const alike = models.find((each) => each.rank === rank && each.options.length === 0);
    if (alike) alike.count += 1;
    else models.push(model);
    showSquads();
  }

  /** @param {import("./drafts.js").Roster | null} roster */
  async function replace(roster) {
    if (!roster) return;
    const question = `Discard the squads of “${draft[side].name}”?`;
    if (draft[side].squads.length === 0 || (await confirm(question, "Discard"))) {
      draft[side] = roster;
    }
    showRoster();
  }

  function toolbar() {
    const picker = h("input", {
      type: "file",
      hidden: true,
      onchange: () => {
        const [file] = picker.files;
        picker.value = "";
        readRoster(file, signal).then(replace).catch(complain);
      },
    });
    return h(
      "div",
      { class: "row" },
      h("h1", {}, "Forces"),
      h("button", { onclick: () => replace(emptyRoster(draft[side].army)) }, "New"),
      h("button", { onclick: () => picker.click() }, "Open"),
      h("button", { onclick: () => downloadRoster(draft[side]) }, "Download"),
      picker,
    );
  }

  function sideChoice() {
    const isDuel = tick(draft.isDuel);
    isDuel.id = "forces-duel";
    isDuel.addEventListener("change", () => {
      draft.isDuel = isDuel.checked;
      edit(draft.isDuel ? "stealers" : "marines");
    });
    /** @type {(name: typeof side, text: string) => HTMLElement} */
    const tab = (name, text) => {
      const onclick = () => edit(name);
      return h("button", { id: `forces-${name}`, "aria-pressed": name === side, onclick }, text);
    };
    return h(
      "div",
      { class: "row" },
      field("Buy a force for the other side too", isDuel),
      draft.isDuel && [tab("marines", "The Marines' side"), tab("stealers", "The other side")],
    );
  }

  /** Both sides play the same game, so it is set in both rosters. */
  function cardsChoice() {
    const box = tick(draft[side].psychic_cards === true);
    box.id = "forces-cards";
    box.addEventListener("change", () => {
      draft.marines.psychic_cards = draft.stealers.psychic_cards = box.checked || undefined;
      showRoster();
    });
    return field("Play with psychic cards, in place of psi points", box);
  }

  /** @param {import("./muster.js").Side} chosen */
  function edit(chosen) {
    side = chosen;
    showRoster();
  }

  function settings() {
    const roster = draft[side];
    const name = h("input", { value: roster.name });
    name.addEventListener("input", () => {
      roster.name = name.value;
      onChange();
    });
    const army = menu(
      lists.map(({ name, title }) => [name, title]),
      roster.army,
    );
    army.id = "forces-army";
    army.addEventListener("change", () => replace({ ...roster, army: army.value, squads: [] }));
    const limit = h("input", {
      type: "number",
      min: 0,
      step: "any",
      value: won?.points ?? roster.limit,
      disabled: Boolean(won),
    });
    limit.addEventListener("input", () => {
      roster.limit = limit.value === "" ? undefined : limit.valueAsNumber;
      onChange();
    });
    const fields = [field("Name", name), field("Army", army), field("Limit of points", limit)];
    return h("div", { class: "forces-settings" }, fields);
  }
}
