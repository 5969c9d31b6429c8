/** What a force list offers, and the words for prices and models. */

import { portrait } from "../board/figure.js";
import { h } from "../lib/dom.js";
import { counted, title, words } from "../lib/words.js";

/** @param {number} points */
export function price(points) {
  return points ? counted(points, "point") : "free";
}

/** @param {Api.Of<"ForceList">} list */
export function pricedForCards(list) {
  const repriced = (/** @type {Api.Of<"ForceOffer">[]} */ all) =>
    all.map((each) => ({ ...each, points: each.points_with_cards }));
  return { ...list, ranks: repriced(list.ranks), squads: repriced(list.squads) };
}

/** @param {Api.Of<"ArmedModels">} models */
export function arms({ weapons, reloads }) {
  return [...weapons.map(words), ...(reloads ? [counted(reloads, "reload")] : [])].join(", ");
}

/**
 * @param {Api.Of<"ForceList">} list
 * @param {string} rank
 */
export function rankTitle(list, rank) {
  return list.ranks.find(({ name }) => name === rank)?.title ?? title(rank);
}

/**
 * @param {Api.Of<"ForceList">} list
 * @param {(type: string) => void} onSquad
 * @param {(rank: string) => void} onRank
 */
export function offers(list, onSquad, onRank) {
  /** @param {Api.Of<"ArmedModels">} models */
  const tally = ({ count, rank }) => `${count}\u00a0×\u00a0${rankTitle(list, rank).toLowerCase()}`;
  return [
    h("h3", {}, "Ready-made squads"),
    list.squads.map((each) => offer(each, each.models.map(tally).join(", "), onSquad)),
    h("h3", {}, "Single models"),
    list.ranks.map((each) => offer(each, arms(each.models[0]), onRank)),
  ];
}

/**
 * @param {Api.Of<"ForceOffer">} offered
 * @param {string} detail
 * @param {(name: string) => void} onAdd
 */
function offer({ name, title, points, models }, detail, onAdd) {
  const label = `Add ${title}, ${price(points)}`;
  return h(
    "button",
    { class: "forces-offer", "aria-label": label, onclick: () => onAdd(name) },
    portrait(models.reduce((most, each) => (each.count > most.count ? each : most))),
    h("strong", {}, `+ ${title}`),
    h("span", { class: "forces-price" }, price(points)),
    h("small", { class: "muted" }, detail),
  );
}
