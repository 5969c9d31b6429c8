/** The choice of who takes each seat. */

import { fill, h } from "../lib/dom.js";
import { field, menu } from "../lib/fields.js";
import { recall, remember } from "../lib/storage.js";
import { title } from "../lib/words.js";

const HERE = "here";
const OPEN = "open";
const BOT = "bot:";

/** @param {Api.Of<"Bots">} catalogue @param {string[]} [able] Those that can play this game. */
export function seatFields({ bots, levels }, able = bots.map((bot) => bot.name)) {
  const others = able.filter((name) => !levels.includes(name));
  /** @type {[string, string][]} */
  const takers = [
    [HERE, "You, here"],
    [OPEN, "A friend"],
    ...[...levels, ...others].map(
      (name) => /** @type {[string, string]} */ ([BOT + name, `Bot: ${name}`]),
    ),
  ];
  const rememberedBot = takers.find(([taker]) => taker === recall("opponent"))?.[0];
  const bot = rememberedBot ?? BOT + levels[0];
  /** Who takes the first side, and who takes the other. */
  const presets = [
    { text: "Play a bot", takers: [HERE, bot] },
    { text: "Play a friend", takers: [HERE, OPEN] },
    { text: "Both sides", takers: [HERE, HERE] },
    { text: "Watch bots", takers: [bot, bot] },
  ].map(({ text, takers }) => ({
    takers,
    button: h("button", { type: "button", onclick: () => seatSides(takers) }, text),
  }));
  const list = h("div", { class: "seats", onchange: markPreset });
  /** @type {{name: string, side: string, choice: HTMLSelectElement}[]} */
  let rows = [];

  /** Who has each side's first seat. */
  function takersOfSides() {
    return sides().map((side) => rows.find((row) => row.side === side).choice.value);
  }

  function sides() {
    return [...new Set(rows.map((row) => row.side))];
  }

  /** @param {string[]} bySide */
  function seatSides(bySide) {
    for (const row of rows) row.choice.value = bySide[sides().indexOf(row.side)];
    markPreset();
  }

  function markPreset() {
    const kinds = (/** @type {string[]} */ some) =>
      [...new Set(some.map((taker) => (taker.startsWith(BOT) ? BOT : taker)))].sort().join();
    const seated = kinds(rows.map((row) => row.choice.value));
    for (const { button, takers } of presets) {
      button.setAttribute("aria-pressed", String(kinds(takers) === seated));
    }
  }

  const swap = { type: "button", onclick: () => seatSides(takersOfSides().reverse()) };
  const element = h(
    "fieldset",
    { class: "stack" },
    h("legend", {}, "Players"),
    h(
      "div",
      { class: "presets" },
      presets.map(({ button }) => button),
    ),
    list,
    h("div", {}, h("button", swap, "⇄ Swap sides")),
  );

  return {
    element,
    /**
     * A new seat is taken as the first of its side was.
     * @param {Api.Of<"Seat">[]} seats
     */
    offer(seats) {
      const names = (/** @type {{name: string}[]} */ some) => some.map(({ name }) => name).join();
      if (names(seats) === names(rows)) return;
      const before = rows;
      rows = seats.map(({ name, side }) => {
        const like =
          before.find((row) => row.name === name) ?? before.find((row) => row.side === side);
        const usual = side === seats[0].side ? HERE : bot;
        return { name, side, choice: menu(takers, like?.choice.value ?? usual) };
      });
      fill(
        list,
        rows.map(({ name, choice }) => field(title(name), choice)),
      );
      markPreset();
    },
    /** As `POST /v1/games` takes them. */
    chosen() {
      const away = rows.filter(({ choice }) => choice.value !== HERE);
      const opponent = away.findLast(({ choice }) => choice.value !== OPEN);
      if (opponent) remember("opponent", opponent.choice.value);
      return Object.fromEntries(away.map(({ name, choice }) => [name, wish(choice.value)]));
    },
  };
}

/** @param {string} taker */
function wish(taker) {
  return taker === OPEN ? OPEN : { bot: taker.slice(BOT.length) };
}
