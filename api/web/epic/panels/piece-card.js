/** One piece: its state from the view, and its figures from the rule set's own data. */

import { h } from "../../lib/dom.js";
import { counted, title, words } from "../../lib/words.js";
import { sideName } from "../../panels/sides.js";
import { hueOf, weaponName } from "../table/arcs.js";
import { orderText } from "./status.js";

/** @param {Epic.Piece} piece @param {Epic.Ruleset} ruleset @param {unknown} _glossary @param {Epic.View} view */
export function pieceCard(piece, ruleset, _glossary, view) {
  const unit = ruleset.units[piece.unit];
  const names = [...new Set(piece.weapons.map(weaponName))];
  const figures = [
    `Speed ${unit.speed.join("/")} cm`,
    `saves on ${unit.save}+`,
    unit.caf !== undefined && `close assault ${unit.caf}`,
  ];
  return h(
    "section",
    { class: "piece-card", "data-side": piece.side, "aria-label": "Piece" },
    h(
      "header",
      {},
      h("h2", {}, `${unit.title ?? title(piece.unit)} ${piece.id}`),
      sideName(piece.side, piece.detachment),
    ),
    h(
      "ul",
      { class: "chips" },
      states(piece, view).map((text) => h("li", {}, text)),
    ),
    h("p", { class: "weapon" }, figures.filter(Boolean).join(", ")),
    names.map((name) => weaponRow(piece, name, ruleset.weapons[name])),
  );
}

/** @param {Epic.Piece} piece @param {Epic.View} view */
function states(piece, { detachments, pieces }) {
  const detachment = detachments.find(({ id }) => id === piece.detachment);
  const carried = pieces.filter(({ aboard, status }) => status === "aboard" && aboard === piece.id);
  const flags = /** @type {const} */ (["commander", "engaged", "frozen", "hiding", "crippled"]);
  return [
    piece.status !== "table" && [piece.status, piece.aboard].filter(Boolean).join(" "),
    orderText(detachment),
    detachment.elite && "elite",
    !detachment.in_formation && "out of formation",
    ...flags.filter((flag) => piece[flag]),
    piece.snapped && "has snap fired",
    piece.building && `in ${piece.building}`,
    piece.assaulting && `assaults ${piece.assaulting}`,
    piece.moved > 0 && `has moved ${piece.moved} cm`,
    carried.length > 0 && `carries ${carried.map(({ id }) => id).join(", ")}`,
    piece.has_support && `has ${words(piece.support ?? "support")}`,
    piece.shields !== undefined && counted(piece.shields, "shield"),
    piece.damage > 0 && `${piece.damage} damage`,
  ].filter(Boolean);
}

/** @param {Epic.Piece} piece @param {string} name @param {Epic.Ruleset["weapons"][string]} weapon */
function weaponRow(piece, name, weapon) {
  const mounts = piece.weapons.filter((id) => weaponName(id) === name);
  const fired = mounts.filter((id) => piece.fired.includes(id)).length;
  const against = /** @type {const} */ (["vehicle", "infantry"]).flatMap((kind) =>
    (weapon?.[kind] ?? []).map(({ mode, bands }) => {
      const scores = bands.map(([range, needed]) => `${needed}+ to ${range} cm`).join(", ");
      return h("small", {}, `${title(kind)}${mode ? ` (${mode})` : ""}: ${scores}`);
    }),
  );
  return h(
    "p",
    { class: "weapon" },
    h("i", { class: "epic-swatch", "data-hue": hueOf(piece, name) }),
    h("b", {}, title(name), mounts.length > 1 && ` ×${mounts.length}`),
    fired > 0 && ` · ${fired} fired`,
    against,
  );
}
