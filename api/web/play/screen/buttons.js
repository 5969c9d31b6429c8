/** The buttons of the bar and the menu. */

import { fill, h } from "../../lib/dom.js";
import { deedOf, termsOf } from "../acting/offers.js";

/** @typedef {import("../acting/offers.js").Offer} Offer */

/**
 * @param {import("../../lib/dom.js").Child} text
 * @param {() => unknown} onclick
 * @param {import("../../lib/dom.js").Props & {key?: string}} [props] `key` presses it too.
 */
export function button(text, onclick, { key, ...props } = {}) {
  const made = h("button", { type: "button", onclick, ...props }, text);
  return key ? withKey(made, key) : made;
}

/** @param {HTMLElement} made @param {string} key */
function withKey(made, key) {
  made.setAttribute("aria-keyshortcuts", key);
  made.append(h("kbd", { "aria-hidden": true }, key));
  return made;
}

/** Gives the first nine the keys 1 to 9. @param {HTMLElement[]} buttons */
export function numbered(buttons) {
  return buttons.map((each, index) => (index < 9 ? withKey(each, String(index + 1)) : each));
}

/** @param {Offer} offer */
export function terms(offer) {
  const each = termsOf(offer).map(({ kind, text }) => [h("span", { class: kind }, text), " "]);
  return h("span", { class: "play-terms" }, each);
}

/** @param {Offer} offer */
export function spoken(offer) {
  return [offer.label, ...termsOf(offer).map(({ text }) => text)].join(", ");
}

/** @param {string} text @param {import("../../lib/dom.js").Child} small */
export function caption(text, small) {
  return h("span", { class: "play-caption" }, h("span", {}, text), " ", small);
}

/**
 * It plays the offer, and shows it on the board while it is pointed at.
 * @param {Offer} offer
 * @param {string} text
 * @param {import("./screen.js").Screen} screen
 * @param {import("../../lib/dom.js").Props & {key?: string, note?: string, picture?: Element}} [props]
 *   `note` is in place of its terms.
 */
export function offerButton(offer, text, screen, { note, picture, ...props } = {}) {
  const small = note ? h("span", { class: "play-terms" }, note) : terms(offer);
  const [first] = offer.actions;
  return button([picture, caption(text, small)], () => screen.controls.take(offer), {
    "aria-label": offer.place || offer.facing || first.piece ? spoken(offer) : null,
    "data-action": offer.actions.length === 1 ? JSON.stringify(first) : null,
    "data-name": deedOf(first),
    onpointerenter: () => screen.preview(offer),
    onfocus: () => screen.controls.hand.menu && screen.preview(offer),
    onpointerleave: () => screen.controls.hand.menu || screen.preview(undefined),
    ...props,
  });
}

/**
 * As `fill`, but it leaves alone what has not changed, so that a click or the focus is not lost.
 * @param {HTMLElement} parent
 * @param {unknown} stamp Differs whenever the children would do something else.
 * @param {...import("../../lib/dom.js").Child} children
 */
export function refill(parent, stamp, ...children) {
  const fresh = h("div", {}, ...children);
  const [now, then] = [[...fresh.childNodes], [...parent.childNodes]];
  const isSame = now.length === then.length && now.every((node, n) => node.isEqualNode(then[n]));
  if (isSame && stamps.get(parent) === stamp) return;
  stamps.set(parent, stamp);
  const name = parent.contains(document.activeElement) && nameOf(document.activeElement);
  fill(parent, now);
  const controls = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("button, input")]);
  if (name) controls.find((each) => nameOf(each) === name)?.focus({ preventScroll: true });
}

/**
 * A click redraws what is under the pointer, so a double click's second half counts only if it
 * means what the first did.
 * @param {() => string | null} seatOnShow
 * @param {AbortSignal} signal
 */
export function ignoreStrayClicks(seatOnShow, signal) {
  let first = "";
  /** @param {MouseEvent} event */
  function check(event) {
    const pressed = /** @type {Element} */ (event.target).closest("button, a");
    const meaning = `${seatOnShow()} ${pressed && nameOf(pressed)}`;
    if (event.detail <= 1) first = meaning;
    if (meaning === first) return;
    event.preventDefault();
    event.stopPropagation();
  }
  document.addEventListener("click", check, { capture: true, signal });
}

/** @type {WeakMap<Element, unknown>} */
const stamps = new WeakMap();

/** @param {Element} element */
function nameOf(element) {
  return element.getAttribute("data-name") ?? element.textContent;
}
