/** What the screen of every game has: the stage, the overlay, the bar and the panels. */

import { fill, h } from "../../lib/dom.js";
import { createBar } from "./bar.js";
import { ignoreStrayClicks } from "./buttons.js";
import { createOverlay } from "./overlay.js";
import { createSide } from "./side.js";

/**
 * @typedef {import("../../lib/dom.js").Child} Child
 * @typedef {{headline: string, detail: Child, warning?: string}} Prompt
 *
 * @typedef {object} Parts What each game puts in the bar and over the board.
 * @property {(controls: any) => Prompt} question For the seat that is asked.
 * @property {(screen: any) => Child} actionRow
 * @property {(screen: any) => HTMLElement[]} closingButtons
 * @property {(controls: any) => Child} [cardRow]
 * @property {(view: any) => string[]} summary For a phone, where the status is folded away.
 * @property {() => void} showHelp
 */

/** @template {import("../acting/steering.js").Steering<any, any>} Controls */
export class Layout {
  /** @type {Controls} */
  controls;

  /**
   * @param {HTMLElement} root
   * @param {import("../page.js").Content} content
   * @param {Parts} parts
   * @param {AbortSignal} signal
   */
  constructor(root, content, parts, signal) {
    this.root = root;
    this.content = content;
    this.stage = h("div", { class: "play-stage", tabindex: -1 });
    this.bar = createBar(this, parts);
    this.overlay = createOverlay(this, parts, signal);
    this.side = createSide(content);
    this.speech = h("p", { class: "visually-hidden", role: "status" });
    this.element = h(
      "div",
      { class: "table-layout play", "data-state": "busy" },
      h("div", { class: "table-board" }, this.stage, this.overlay.element),
      [this.speech, this.bar.element, this.side.element],
    );
    fill(root, this.element);
    ignoreStrayClicks(() => this.element.dataset.seat, signal);
  }

  draw() {
    const { controls } = this;
    const { hand, session } = controls;
    const { view } = hand;
    const isBusy = controls.isStale || session.isSending || (controls.mayAct && !hand.isLookedUp);
    const idle = view.result ? "over" : session.awaited ? "curtain" : "waiting";
    const state = isBusy ? "busy" : controls.mayAct ? "asked" : idle;
    Object.assign(this.element.dataset, { state, version: view.version, seat: view.seat ?? "" });
    this.element.classList.toggle("is-covered", session.mustHide(view));
    document.title = `${hand.listed.length ? "● Your move · " : ""}${view.mission}`;
    this.bar.draw();
    this.overlay.draw();
    this.side.draw(/** @type {any} */ (controls));
  }
}
