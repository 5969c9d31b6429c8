/** Turns the player's clicks and keys into what is in hand, and in the end into actions. */

import { confirm } from "../../lib/dialogs.js";
import { nextAround } from "../../lib/lists.js";
import { preferences } from "../preferences.js";
import { Hand } from "./hand.js";
import { aimOf, differOnlyInFacing, isHarmless, isSamePlace, ofRoute } from "./offers.js";
import { Steering } from "./steering.js";

/** @typedef {import("./offers.js").Offer} Offer @typedef {import("./offers.js").Place} Place */

/** @extends {Steering<Hand, import("../page.js").Board>} */
export class Controls extends Steering {
  /** A walk that another seat's decision cut short. @type {{offer: Offer, turn: number} | undefined} */
  #unfinished;

  /**
   * @param {import("../following/session.js").Session} session
   * @param {import("../page.js").Board} board
   * @param {Api.View} view
   * @param {() => void} redraw
   */
  constructor(session, board, view, redraw) {
    super(session, board, new Hand(view), redraw);
  }

  /** The next ready piece, or with -1 the one before. */
  selectNext(step = 1) {
    const { ready, actors, selected, view } = this.hand;
    const own = view.pieces.filter(({ side }) => side === view.turn_of).map(({ id }) => id);
    const ids = [ready, actors, own].find((each) => each.length) ?? [];
    this.hand.cursor = undefined;
    this.select(nextAround(ids, ids.indexOf(selected), step));
    this.reveal(this.hand.piece(this.hand.selected)?.at);
  }

  /** @param {string | undefined} type */
  aimAt(type) {
    const { hand } = this;
    const aim = hand.aim === type ? undefined : type;
    hand.putDown();
    hand.aim = aim;
    this.redraw();
  }

  /** Take up its caster, and aim the card. A lone target's menu opens at once. @param {Offer} offer */
  pickCard({ actions: [action] }) {
    const { hand } = this;
    if (!this.mayAct) return;
    if (action.piece !== hand.subject) this.select(action.piece);
    this.aimAt(aimOf(action));
    const [only, other] = hand.aim ? hand.aimed : [];
    if (only && !other) this.#open(hand.placeAt(only.place.at), [only]);
  }

  togglePayment() {
    this.hand.putDown();
    this.hand.paysWithCp = !this.hand.paysWithCp;
    this.redraw();
  }

  /** Back out by one step. */
  cancel() {
    const { hand } = this;
    if (hand.menu) hand.menu = hand.previewed = undefined;
    else if (hand.aim || hand.hint) hand.aim = hand.hint = undefined;
    else return this.select(undefined);
    this.redraw();
  }

  /**
   * A click on the board. With `wantsMenu` nothing is played unseen; with `isTouch` no walk is.
   * @param {Place} place
   */
  async pick(place, { wantsMenu = false, isTouch = false } = {}) {
    const { hand } = this;
    if (this.isStale || this.session.isSending) return this.#pickEarly(place);
    if (isSamePlace(hand.menu?.place, place) && !wantsMenu) {
      return differOnlyInFacing(hand.menu.offers) ? undefined : this.take(hand.menu.offers[0]);
    }
    const isChoosable = hand.isFreeChoice && hand.actors.includes(place.piece);
    if (isChoosable && !(hand.aim && hand.offersAt(place).length)) return this.select(place.piece);
    const showing = this.showings;
    await this.lookingUp;
    if (showing !== this.showings) return;
    const offers = this.mayAct ? hand.offersAt(place) : [];
    if (!offers.length) return this.#pickInVain(place);
    const [first] = offers;
    const isPlain = first.isWalk
      ? !hand.aim && !isTouch && !preferences.confirmWalks
      : offers.length === 1 && (hand.aim ? !isTouch : !hand.isFreeChoice || hand.paysWithCp);
    if (isPlain && isHarmless(first) && !wantsMenu) return this.take(first);
    this.#open(place, offers);
  }

  /** @param {Offer} offer */
  async take(offer) {
    const { view } = this.hand;
    if (!this.mayAct) return;
    const doubt = this.hand.doubtAbout(offer);
    if (doubt && !(await confirm(doubt.question, doubt.yes))) return;
    if (!this.mayAct || view.version !== this.hand.view.version) return;
    this.hand.putDown();
    const body = { version: view.version, actions: offer.actions };
    this.#unfinished = offer.isWalk ? { offer, turn: view.turn } : this.#keptWalk(view);
    const outcome = await this.session.change("actions", body);
    if (offer.isWalk && !outcome?.stopped) this.#unfinished = undefined;
  }

  /** A question in the middle of a walk does not end it. @param {Api.View} view */
  #keptWalk(view) {
    return view.pending ? this.#unfinished : undefined;
  }

  /** @param {string} id */
  async enquireAbout(id) {
    const { hand } = this;
    const isInHand = hand.isFreeChoice && hand.actors.includes(id);
    const [sight, routes] = await Promise.all([
      hand.piece(id)?.at && hand.piece(id).facing ? this.askAbout(id, "sight") : undefined,
      isInHand ? this.askAbout(id, "reach") : [],
    ]);
    return { sight, routes: routes.map(ofRoute) };
  }

  /** Show where the decision is, and offer the rest of a walk. */
  pointTheWay() {
    const { hand } = this;
    const walk = this.#unfinished?.turn === hand.view.turn ? this.#unfinished.offer : undefined;
    const goesOn = walk && !hand.view.pending && walk.actions[0].piece === hand.subject;
    const offers = goesOn ? hand.offersAt(walk.place).filter(({ isWalk }) => isWalk) : [];
    offers.sort((one, other) => +(other.facing === walk.facing) - +(one.facing === walk.facing));
    const at = (hand.selected ? [hand.selected] : hand.ready)
      .map((id) => hand.piece(id)?.at)
      .find(Boolean);
    this.reveal(hand.pending.at ?? at ?? hand.aimed[0]?.place.at);
    if (offers.length) this.#open(walk.place, offers);
  }

  /** @param {Place} place @param {Offer[]} offers */
  #open(place, offers) {
    Object.assign(this.hand, { menu: { place, offers }, previewed: offers[0], notice: "" });
    this.redraw();
  }

  /** A player's click during the animation ends it, and may choose the next piece. @param {Place} place */
  #pickEarly({ piece }) {
    if (this.session.seat) this.session.playback.hurry();
    if (!piece) return;
    this.hand.select(piece);
    this.redraw();
  }

  /** @param {Place} place */
  #pickInVain(place) {
    const { hand } = this;
    if (place.piece) return this.select(place.piece);
    if (!this.mayAct || !place.at || hand.menu) return this.cancel();
    if (hand.isFreeChoice && !hand.subject) return this.select(undefined);
    hand.notice = `${hand.subject ? `${hand.subject} has` : "There is"} nothing to do at ${place.at}.`;
    this.redraw();
  }
}
