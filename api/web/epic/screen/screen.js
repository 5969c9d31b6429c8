/** Epic's screen: its parts, put together and kept in step with what is in hand. */

import { fill, h } from "../../lib/dom.js";
import { words } from "../../lib/words.js";
import { Layout } from "../../play/screen/layout.js";
import { placeBeside } from "../../play/screen/popups.js";
import { draftAt } from "../acting/drafts.js";
import { showHelp } from "../acting/keyboard.js";
import { marksOf } from "../acting/marks.js";
import { summary } from "../panels/status.js";
import { actionRow, closingButtons } from "./action-row.js";
import { labelOf, terms } from "./labels.js";
import { question } from "./prompts.js";

/** @typedef {import("../table/picking.js").Place} Place */

const PARTS = { question, actionRow, closingButtons, summary, showHelp };
/** The pointer rests this long before the server is asked about its point. */
const REST_MS = 90;

/** @extends {Layout<import("../acting/controls.js").Controls>} */
export class Screen extends Layout {
  /** What the mouse or the cursor is on. @type {Place | null} */
  #pointed = null;
  #isShifted = false;
  #resting = 0;
  #tip = h("div", { class: "play-tip", hidden: true, "aria-hidden": true });

  /**
   * @param {HTMLElement} root
   * @param {import("../../play/page.js").Content} content
   * @param {AbortSignal} signal
   */
  constructor(root, content, signal) {
    super(root, content, PARTS, signal);
    this.element.classList.add("epic");
    this.speech.before(this.#tip);
    this.stage.addEventListener("pointerdown", ({ shiftKey }) => {
      this.#isShifted = shiftKey;
    });
    this.stage.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (this.#pointed) this.controls.face(this.#pointed);
    });
  }

  draw() {
    this.element.dataset.decision = this.controls.hand.view.decision ?? "";
    super.draw();
    this.#previewPointed();
  }

  /** @param {Place} place */
  pick(place) {
    this.controls.hand.cursor = undefined;
    this.controls.pick(place, { isWaypoint: this.#isShifted });
  }

  /** @param {Place | null} place */
  hover(place) {
    this.#pointed = place;
    if (this.controls) this.#previewPointed();
  }

  /** The keyboard's cursor, whose place is also read out. @param {Place} place */
  point(place) {
    this.hover(place);
    const piece = this.controls.hand.piece(place.piece);
    const said = [
      `${place.at}`,
      piece && `${words(piece.unit)} ${piece.id}`,
      place.counter,
      place.building,
    ];
    this.speech.textContent = said.filter(Boolean).join(". ");
  }

  /** @param {Epic.Action | undefined} action */
  preview(action) {
    const { controls } = this;
    controls.hand.previewed = controls.mayAct ? action : undefined;
    controls.board.mark(marksOf(controls));
  }

  #previewPointed() {
    const { controls } = this;
    const { hand, trials } = controls;
    const place = controls.mayAct && hand.isLookedUp ? this.#pointed : null;
    const action = place && !controls.isOnDraft(place) ? draftAt(hand, place) : undefined;
    const verdict = trials.of(action);
    this.preview(action);
    clearTimeout(this.#resting);
    // Without an answer there is just no note: a click asks again, and complains.
    const ask = () =>
      trials.ask(action).then(
        () => this.#previewPointed(),
        () => {},
      );
    if (action && !verdict) this.#resting = window.setTimeout(ask, REST_MS);
    this.#tip.hidden = !verdict;
    if (!verdict) return;
    this.#tip.classList.toggle("danger", !!verdict.refusal);
    fill(this.#tip, verdict.refusal ?? [labelOf(action), " ", terms(action, verdict)]);
    placeBeside(this.#tip, place.at, this);
  }
}
