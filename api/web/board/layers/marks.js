/** What a page points out on the board. Each mark has a shape of its own, and not only a colour. */

import { fill, svg } from "../../lib/dom.js";
import { percent } from "../../lib/words.js";
import { caption } from "../art.js";
import { body, likenessOf } from "../figure.js";
import { ahead, cover, FACINGS, keyOf, middleOf, onSpot, outline } from "../geometry.js";
import { Keyed } from "../keyed.js";
import { frameOf } from "./bays.js";
import { holesOf } from "./terrain.js";

/**
 * @typedef {import("../geometry.js").Spot} Spot
 * @typedef {{at: Api.Square, cost: number, killed?: number, command_points?: number,
 *   isOnTerrain?: boolean}} Reach
 * @typedef {object} Marks
 * @property {string} [selected]
 * @property {string[]} [ready]
 * @property {string[]} [attention]
 * @property {Reach[]} [reach]
 * @property {Api.Square[]} [path]
 * @property {Api.Square[]} [visible]
 * @property {Api.Square[]} [inArc]
 * @property {Api.Square} [section] A square of the section to outline.
 * @property {{at: Api.Square, kill?: number}[]} [targets]
 * @property {{at?: Api.Square, entry?: string}[]} [choices]
 * @property {{at: Api.Square, facing?: string}} [ghost]
 * @property {Api.Square} [cursor]
 * @property {{at?: Api.Square, piece?: string}} [hint]
 * @property {Api.Square[]} [faults]
 */

/** Each is drawn round the origin, and styled in marks.css under its own name. */
const SHAPES = {
  reach: "M-44-44h88v88h-88z",
  choice: "M-42-42h84v84h-84zM-13 0h26M0-13v26",
  choosable: "M-47-47h94v94h-94z",
  fault: "M-45-45h90v90h-90zM-24-24l48 48m0-48l-48 48",
  ready: "M-49-49h98v98h-98z",
  selected: "M-52-20v-32h32M20-52h32v32M52 20v32H20M-20 52h-32V20",
  attention: "M-48-48h96v96h-96zM-60-60H60V60H-60z",
  target: "M-56 0a56 56 0 1 0 112 0 56 56 0 1 0-112 0M-68 0h12M56 0h12M0 56v12M0-68v12",
  "other-end": "M-54-54H54V54H-54z",
  cursor: "M-52-52H52V52H-52z",
  hint: "M0-12l-26-28h14v-24h24v24h14zM-50 0a50 50 0 1 0 100 0 50 50 0 1 0-100 0m8 0a42 42 0 1 1 84 0 42 42 0 1 1-84 0",
};
const RISK_SIGN = "M-34 16l14 28h-28z";

/** @param {import("../plan.js").Plan} plan */
export function marksLayers(plan) {
  const { centreOf, flat, has } = plan.decks;
  const [sight, reach, path, picks, ready, over, ends] = Array.from({ length: 7 }, () => svg("g"));
  const reached = new Keyed(
    (/** @type {Reach} */ each) => reachMark(each, centreOf(each.at)),
    () => reach,
  );
  const readied = new Keyed(
    (/** @type {Spot} */ spot) => mark("ready", spot),
    () => ready,
  );
  return {
    below: svg("g", { "aria-hidden": true }, sight, reach, path, picks, ready),
    above: svg("g", { "aria-hidden": true }, ends, over),
    /**
     * Lights the far end of each ladder and pitfall that has one on these squares.
     * @param {(Api.Square | null | undefined)[]} squares
     * @param {import("../scene.js").Scene} scene
     */
    pair(squares, scene) {
      const keys = squares.filter(Boolean).map(keyOf);
      const ways = holesOf(scene, plan).flatMap(({ above, below }) => [
        [above, below],
        [below, above],
      ]);
      const lit = ways.filter(([near]) => keys.includes(keyOf(near)));
      fill(
        ends,
        lit.map(([near, far]) => otherEnd(centreOf(near), centreOf(far))),
      );
    },
    /**
     * @param {Marks} marks
     * @param {import("../scene.js").Scene} scene
     * @param {Map<string, Spot>} spots
     */
    update(marks, scene, spots) {
      const spotsOf = (/** @type {string[]} */ ids) =>
        (ids ?? []).filter((id) => spots.has(id)).map((id) => spots.get(id));
      const choices = marks.choices ?? [];
      const taken = new Set([...scene.pieces.values()].map(({ at }) => `${at}`));
      const isHidden = (/** @type {{at?: Api.Square}} */ { at }) => at && taken.has(`${at}`);
      const rough = new Set(scene.terrain.flatMap(({ squares }) => squares.map(keyOf)));
      const dearestFirst = (marks.reach ?? []).toSorted((one, other) => other.cost - one.cost);
      reached.update(
        dearestFirst.map((each) => [
          keyOf(each.at),
          { ...pickReach(each), isOnTerrain: rough.has(keyOf(each.at)) },
        ]),
      );
      readied.update(spotsOf(marks.ready).map((spot) => [onSpot(spot), spot]));
      fill(
        sight,
        region("visible", marks.visible?.map(flat)),
        region("in-arc", marks.inArc?.map(flat)),
        marks.section && region("section", sectionOf(marks.section, plan).map(flat)),
      );
      fill(
        path,
        marks.path?.length > 0 &&
          trail([...spotsOf([marks.selected]), ...marks.path.map(centreOf)]),
      );
      fill(
        picks,
        choices.filter(({ at }) => at).map(({ at }) => mark("choice", centreOf(at))),
        spotsOf(marks.attention).map((spot) => mark("attention", spot)),
      );
      fill(
        over,
        choices.map(({ entry }) => plan.bays.has(entry) && bayChoice(plan.bays.get(entry))),
        choices.filter(isHidden).map(({ at }) => mark("choosable", centreOf(at))),
        (marks.faults ?? []).filter(has).map((at) => mark("fault", centreOf(at))),
        marks.ghost?.at && ghost(marks.ghost, scene.pieces.get(marks.selected), plan),
        spotsOf([marks.selected]).map((spot) => mark("selected", spot)),
        spotsOf([marks.hint?.piece]).map((spot) => mark("hint", spot)),
        marks.hint?.at && mark("hint", centreOf(marks.hint.at)),
        (marks.targets ?? []).map((each) =>
          target(centreOf(each.at), each.kill, reached.get(keyOf(each.at)) ? -26 : 52),
        ),
        marks.cursor && has(marks.cursor) && mark("cursor", centreOf(marks.cursor)),
      );
    },
  };
}

/**
 * @param {Marks} marks
 * @param {import("../plan.js").Plan} plan
 */
export function placesOfChoices({ choices }, { bays, decks }) {
  return (choices ?? [])
    .filter(({ at, entry }) => at || bays.has(entry))
    .map(({ at, entry }) => (at ? decks.centreOf(at) : middleOf(bays.get(entry).box)));
}

/** @param {Api.Square} at @param {import("../plan.js").Plan} plan */
function sectionOf(at, { letters }) {
  const found = new Map([[keyOf(at), at]]);
  for (const square of found.values()) {
    for (const next of FACINGS.map((facing) => ahead(square, facing))) {
      if (letters.get(keyOf(next)) === letters.get(keyOf(at))) found.set(keyOf(next), next);
    }
  }
  return [...found.values()];
}

/**
 * @param {keyof SHAPES} name
 * @param {Spot} spot
 * @param {...import("../../lib/dom.js").Child} extras
 */
function mark(name, spot, ...extras) {
  const shape = svg("path", { class: `mark-${name}`, d: SHAPES[name] });
  return svg("g", { "data-mark": name, transform: onSpot(spot) }, shape, ...extras);
}

/**
 * Without the rest of a route, which is not drawn.
 * @param {Reach} route
 */
function pickReach({ at, cost, killed, command_points }) {
  return { at, cost, killed, command_points };
}

/** @param {Reach} reach @param {Spot} spot */
function reachMark({ cost, killed, command_points, isOnTerrain }, spot) {
  const risk = killed > 0 && [
    svg("path", { class: "mark-risk-sign", d: RISK_SIGN }),
    caption("!", "mark-risk-point", -34, 42),
    caption(percent(killed), "mark-risk", 14, 41, 2.7),
  ];
  const drawn = mark("reach", spot, caption(cost, "mark-cost", 0, risk ? 2 : 15), risk);
  drawn.classList.toggle("mark-risky", killed > 0);
  drawn.classList.toggle("mark-commanded", command_points > 0);
  drawn.classList.toggle("mark-untinted", isOnTerrain);
  return drawn;
}

/**
 * @param {Spot} spot
 * @param {number | undefined} kill
 * @param {number} y The baseline of its odds: in a corner, clear of the target and of any cost of walking there.
 */
function target(spot, kill, y) {
  const odds = kill > 0 && [
    svg("rect", { class: "mark-odds-plate", x: 14, y: y - 25, width: 64, height: 31, rx: 9 }),
    caption(percent(kill), "mark-odds", 46, y, 3),
  ];
  return mark("target", spot, odds);
}

/**
 * @param {string} name
 * @param {Api.Square[]} [squares]
 */
function region(name, squares) {
  if (!squares?.length) return null;
  return svg(
    "g",
    { "data-mark": name },
    svg("path", { class: `mark-${name}`, d: cover(squares) }),
    svg("path", { class: `mark-${name}-edge`, d: outline(squares) }),
  );
}

/** It breaks where it changes level. @param {Spot[]} spots */
function trail(spots) {
  const steps = spots.map(({ x, y, level }, index) =>
    level === spots[index - 1]?.level ? `L${x} ${y}` : `M${x} ${y}h0`,
  );
  return svg("path", { "data-mark": "path", class: "mark-path", d: steps.join("") });
}

/** @param {Spot} near @param {Spot} far */
function otherEnd(near, far) {
  const [x, y] = [near.x - far.x, near.y - far.y];
  const [across, down] = [54 * Math.sign(x), 54 * Math.sign(y)];
  const d = `M${across} ${down}L${x - across} ${y - down}`;
  return mark("other-end", far, svg("path", { class: "mark-thread", d }));
}

/** @param {import("../plan.js").Bay} bay */
function bayChoice(bay) {
  const frame = frameOf(bay);
  const { x, y } = middleOf(frame);
  return svg(
    "g",
    { "data-mark": "choice", class: "mark-choice" },
    svg("rect", { ...frame, rx: 14 }),
    svg("path", { d: `M${x + frame.width / 2 - 40} ${y - frame.height / 2 + 26}h26m-13-13v26` }),
  );
}

/**
 * @param {Marks["ghost"]} ghost
 * @param {import("../scene.js").Piece | undefined} piece
 * @param {import("../plan.js").Plan} plan
 */
function ghost({ at, facing }, piece, { decks, mission }) {
  const look = { ...piece, prone: false, likeness: likenessOf(piece?.unit, mission) };
  const props = { "data-mark": "ghost", class: "mark-ghost", transform: decks.onSquare(at) };
  return svg("g", props, body({ ...look, facing: /** @type {Api.Piece["facing"]} */ (facing) }));
}
