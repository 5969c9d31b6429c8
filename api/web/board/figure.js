/** One piece, drawn round the origin. */

import { svg } from "../lib/dom.js";
import { words } from "../lib/words.js";
import { badges, caption, drawing, hasDrawing, isRenegade } from "./art.js";
import { angleOf, keyOf } from "./geometry.js";
import { smallObject } from "./layers/objects.js";

/**
 * @typedef {import("./scene.js").Piece} Piece
 * @typedef {Omit<Piece, "seat"> & {likeness?: string}} Body `likeness` is the unit whose drawing it has.
 * @typedef {Body & {seat?: number, isActive?: boolean,
 *   carries?: import("./scene.js").Item[]}} Look A piece, with only the badges to be shown.
 */

const ID = { character: 18, room: 5 };
const BADGE_PITCH = 30;
const SPRAWLED = "translate(13 0) rotate(90) scale(0.78)";

/** @param {Look} look */
export function figure(look) {
  return [
    look.isActive && drawing("active"),
    ...body(look),
    ...(look.carries ?? []).map(smallObject),
    ...idPlate(look),
    ...badgesOf(look),
  ];
}

/**
 * The piece without its writing.
 * @param {Body} piece
 */
export function body(piece) {
  return "count" in piece || piece.unit === "ambush" ? blip(piece) : model(piece);
}

/**
 * A unit with its weapons, to go in a line of text.
 * @param {{unit: string, weapons: string[]}} outfit
 */
export function portrait({ unit, weapons }) {
  const frame = { class: "portrait", viewBox: "-50 -54 100 100", "aria-hidden": true };
  return svg("svg", frame, drawing(`unit-${unit}`), armsOf(unit, weapons));
}

/** @param {string} unit @param {string[]} weapons */
function armsOf(unit, weapons) {
  return weapons.map((name) => drawing(`weapon-${name}-on-${unit}`) ?? drawing(`weapon-${name}`));
}

/** @param {Body} piece */
function blip({ unit, count, hides }) {
  if (hasDrawing(`unit-${unit}`)) return [drawing(`unit-${unit}`)];
  const isUnusual = hides && hides !== "genestealer";
  return [
    drawing("blip"),
    caption(count ?? "?", "hc-count", 0, 14),
    isUnusual && caption(initials(hides), "hc-hides", 0, -22),
  ];
}

/** @param {Body} piece */
function model({ side, unit = "", likeness = unit, weapons = [], facing, prone }) {
  const parts = [
    drawing(`unit-${likeness}`) ?? drawing(`side-${side}`),
    isRenegade({ unit: likeness, side }) && drawing("renegade"),
    ...armsOf(likeness, weapons),
  ];
  const turned = svg(
    "g",
    { class: "board-body", transform: `rotate(${angleOf(facing)})` },
    drawing(`base-${side}`) ?? drawing("active"),
    prone ? svg("g", { transform: SPRAWLED }, drawing("prone"), parts) : parts,
    facing && !prone && drawing("facing"),
  );
  if (!hasDrawing(`unit-${likeness}`))
    return [turned, caption(initials(unit), "hc-initials", 0, 11)];
  if (likeness === unit) return [turned];
  const plate = svg("rect", { class: "hc-id-plate", x: -17, y: 3, width: 34, height: 20, rx: 6 });
  return [turned, plate, caption(initials(unit), "hc-kin", 0, 20)];
}

/**
 * A mission's own unit takes the drawing of the one that it is `like`.
 * @param {string | undefined} unit
 * @param {Api.Mission} mission
 */
export function likenessOf(unit, mission) {
  const own = /** @type {Record<string, {like?: string}>} */ (mission.house_rules?.units ?? {});
  const follow = (/** @type {string} */ name) =>
    hasDrawing(`unit-${name}`) ? name : own[name]?.like || name;
  return Object.keys(own).reduce(follow, unit);
}

/**
 * "hive-tyrant" is "HT", and "warrior" is "Wa".
 * @param {string} name
 */
function initials(name) {
  const [first, second] = words(name).split(" ");
  return first.charAt(0).toUpperCase() + (second?.charAt(0).toUpperCase() ?? first.charAt(1));
}

/**
 * At the bottom left, unless the facing is shown there.
 * @param {Look} look
 */
function idPlate({ id, facing }) {
  const y = facing === "south" ? -50 : 25;
  const width = Math.min(id.length, ID.room) * ID.character + 6;
  return [
    svg("rect", { class: "hc-id-plate", x: -50, y, width, height: 25, rx: 6 }),
    caption(id, "hc-id", width / 2 - 50, y + 21, ID.room),
  ];
}

/** @param {Record<string, unknown>} look */
function shownBadges(look) {
  return badges.filter(({ key, showsNumber }) => (showsNumber ? look[key] != null : look[key]));
}

/** @param {Record<string, unknown>} look */
function badgesOf(look) {
  return shownBadges(look).map(({ key, x, y, showsNumber }, index, all) => {
    const earlier = all.slice(0, index).filter((other) => other.x === x && other.y === y);
    const stacked = y - Math.sign(y) * BADGE_PITCH * earlier.length;
    const isMirrored = look.facing === "south" && x < 0;
    return svg(
      "g",
      { "data-badge": key, transform: `translate(${x} ${isMirrored ? -stacked : stacked})` },
      drawing(`badge-${key}`),
      showsNumber && caption(String(look[key]), "hc-number", 0, 9, 1.6),
    );
  });
}

/**
 * All that the figure shows, for a screen reader.
 * @param {Look & Record<string, unknown>} look
 */
export function describe(look) {
  const parts = [
    `${look.id}, ${words(look.unit ?? "piece")}`,
    isRenegade({ unit: look.likeness, side: look.side }) && `for the ${words(look.side)}`,
    look.count != null && `hiding ${look.count} ${words(look.hides ?? "")}`.trim(),
    look.at ? `at ${keyOf(look.at)}` : `in entry area ${look.entry}`,
    look.facing && `facing ${look.facing}`,
    ...shownBadges(look).map(({ key, showsNumber }) =>
      showsNumber ? `${words(key)} ${look[key]}` : words(key),
    ),
    ...(look.carries ?? []).map(({ label, armed }) => `carrying ${label}${armed ? ", armed" : ""}`),
    look.isActive && "active",
  ];
  return parts.filter(Boolean).join(", ");
}
