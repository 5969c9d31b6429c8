/** Space Hulk's screen: its parts, put together and kept in step with what is in hand. */

import { words } from "../../lib/words.js";
import { summary } from "../../panels/status.js";
import { showHelp } from "../acting/keyboard.js";
import { marksOf } from "../acting/marks.js";
import { termsOf } from "../acting/offers.js";
import { actionRow, closingButtons } from "./action-row.js";
import { cardRow } from "./card-row.js";
import { Layout } from "./layout.js";
import { createMenu, createTip } from "./popups.js";
import { question } from "./prompts.js";

/** @typedef {import("../acting/offers.js").Offer} Offer @typedef {import("../acting/offers.js").Place} Place */

const PARTS = { question, actionRow, closingButtons, cardRow, summary, showHelp };

/** @extends {Layout<import("../acting/controls.js").Controls>} */
export class Screen extends Layout {
  /** What the mouse or the cursor is on. @type {Place | null} */
  #pointed = null;
  #manner = { wantsMenu: false, isTouch: false };

  /**
   * @param {HTMLElement} root
   * @param {import("../page.js").Content} content
   * @param {AbortSignal} signal
   */
  constructor(root, content, signal) {
    super(root, content, PARTS, signal);
    this.menu = createMenu(this);
    this.tip = createTip(this);
    this.speech.before(this.menu.element, this.tip.element);
    this.#watchPointer();
    addEventListener("resize", this.menu.follow, { signal });
  }

  draw() {
    super.draw();
    this.menu.draw();
    this.#previewPointed();
  }

  /** @param {Place} place */
  pick(place) {
    this.controls.hand.cursor = undefined;
    this.controls.pick(place, this.#manner);
  }

  /** @param {Place | null} place */
  hover(place) {
    this.#pointed = this.#manner.isTouch ? null : place;
    if (this.controls) this.#previewPointed();
  }

  /** The keyboard's cursor, whose square is also read out. @param {Place} place */
  point = (place) => {
    const { hand, board } = this.controls;
    this.#pointed = place;
    this.#previewPointed();
    const piece = hand.piece(place.piece);
    const door = hand.doorAt(place.at);
    const said = [
      `${place.at}`,
      piece && `${words(piece.unit)} ${piece.id}${piece.facing ? `, facing ${piece.facing}` : ""}`,
      door && `${door.state} door`,
      ...board.terrainAt(place.at),
      ...board.markerAt(place.at),
      hand.previewed?.label,
      ...(hand.previewed ? termsOf(hand.previewed).map(({ text }) => text) : []),
    ];
    this.speech.textContent = said.filter(Boolean).join(". ");
  };

  /** @param {Offer | undefined} offer */
  preview(offer) {
    const { hand, board, isStale } = this.controls;
    hand.previewed = offer;
    board.mark(isStale ? { selected: hand.selected } : marksOf(hand));
  }

  #previewPointed() {
    const { hand, mayAct } = this.controls;
    const pointed = mayAct && !hand.menu ? this.#pointed : null;
    const place = pointed?.at ? hand.placeAt(pointed.at) : pointed;
    const isOwn = hand.isFreeChoice && !hand.aim && hand.actors.includes(place?.piece);
    const [offer] = place && !isOwn ? hand.offersAt(place) : [];
    this.preview(hand.menu ? hand.previewed : offer);
    this.tip.show(offer, place?.at);
  }

  #watchPointer() {
    /** @param {PointerEvent} event */
    const note = ({ pointerType, shiftKey }) => {
      this.#manner = { wantsMenu: shiftKey, isTouch: pointerType === "touch" };
    };
    const follow = () => requestAnimationFrame(this.menu.follow);
    this.stage.addEventListener("pointerdown", note, true);
    this.stage.addEventListener("pointermove", note, true);
    this.stage.addEventListener("pointerup", follow, true);
    this.stage.addEventListener("wheel", follow, { capture: true, passive: true });
    this.stage.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (this.#pointed) this.controls.pick(this.#pointed, { wantsMenu: true });
    });
  }
}
