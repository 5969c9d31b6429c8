/** The sheets of drawings, which web/art/README.md describes. */

import { svg } from "../lib/dom.js";

/** @typedef {{key: string, x: number, y: number, showsNumber: boolean}} Badge */

/** The width of a bold character, as a part of the font's size. */
export const CHARACTER = 0.7;
const SHEETS = ["sheet.svg", "armies.svg"];

/** @type {Map<string, DOMStringMap>} Each symbol's data, by its name. */
const symbols = new Map();
/** @type {Badge[]} */
export const badges = [];
/** @type {Map<string, Promise<void>>} */
const loading = new Map();

/** Puts the sheets in the page once, for every board to refer to. */
export function loadArt(sheets = SHEETS) {
  const key = sheets.join();
  const fail = (/** @type {Error} */ error) => {
    loading.delete(key);
    throw error;
  };
  if (!loading.has(key)) {
    loading.set(
      key,
      Promise.all(sheets.map(fetchSheet)).then((all) => all.forEach(install), fail),
    );
  }
  return loading.get(key);
}

/**
 * `fetch` gives only text, and the page's policy lets no text be parsed as markup.
 * @param {string} name
 * @returns {Promise<Document>}
 */
function fetchSheet(name) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(`../art/${name}`, import.meta.url));
    request.responseType = "document";
    request.onloadend = () => {
      if (request.status === 200 && request.response) resolve(request.response);
      else reject(new Error("The board's drawings could not be loaded."));
    };
    request.send();
  });
}

/** @param {Document} sheet */
function install(sheet) {
  for (const symbol of sheet.querySelectorAll("symbol")) {
    symbols.set(symbol.id.replace("hc-", ""), symbol.dataset);
    if (!symbol.id.startsWith("hc-badge-")) continue;
    const { x, y, number } = symbol.dataset;
    const key = symbol.id.replace("hc-badge-", "");
    badges.push({ key, x: Number(x), y: Number(y), showsNumber: Boolean(number) });
  }
  const drawings = sheet.querySelector("defs");
  document.body.append(svg("svg", { class: "board-sheet", "aria-hidden": true }, drawings));
}

/** @param {string} name A symbol's id, without its prefix. */
export function hasDrawing(name) {
  return symbols.has(name);
}

/**
 * Whether the unit's drawing looks like one of another side.
 * @param {{unit?: string, side?: string}} piece
 */
export function isRenegade({ unit, side }) {
  const usual = symbols.get(`unit-${unit}`)?.side;
  return Boolean(usual && side) && usual !== side;
}

/**
 * Null if the sheet has no such symbol.
 * @param {string} name
 * @param {string} [transform]
 */
export function drawing(name, transform) {
  return hasDrawing(name) ? svg("use", { href: `#hc-${name}`, transform }) : null;
}

/**
 * Centred on `x`, with `y` as its baseline.
 * @param {string | number} text
 * @param {string} style Its class.
 * @param {number} x
 * @param {number} y
 * @param {number} [room] How many characters fit. More are squeezed, and far more are cut short.
 */
export function caption(text, style, x, y, room = Infinity) {
  const [whole, most] = [String(text), Math.floor(room * 1.8)];
  const shown = whole.length > most ? `${whole.slice(0, most - 1)}…` : whole;
  const transform = `translate(${x} ${y}) scale(${Math.min(1, room / shown.length)} 1)`;
  return svg("text", { class: `hc-text ${style}`, transform }, shown);
}
