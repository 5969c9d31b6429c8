/** Turns the player's clicks and keys into what is in hand, and in the end into actions. */

import { Problem } from "../../lib/api.js";
import { complain, confirm } from "../../lib/dialogs.js";
import { preferences } from "../preferences.js";
import { Hand } from "./hand.js";
import { aimOf, differOnlyInFacing, isHarmless, isSamePlace, ofChoice, ofRoute } from "./offers.js";

/** @typedef {import("./offers.js").Offer} Offer @typedef {import("./offers.js").Place} Place */

export class Controls {
  /** True from the first event of a change until the choices after it are in hand. */
  isStale = true;
  /** Resolves when the chosen piece's sight and routes are in hand. */
  #lookingUp = Promise.resolve();
  #showings = 0;
  /** A walk that another seat's decision cut short. @type {{offer: Offer, turn: number} | undefined} */
  #unfinished;

  /**
   * @param {import("../following/session.js").Session} session
   * @param {import("../page.js").Board} board
   * @param {Api.View} view
   * @param {() => void} redraw
   */
  constructor(session, board, view, redraw) {
    this.session = session;
    this.board = board;
    this.hand = new Hand(view);
    this.redraw = redraw;
  }

  get mayAct() {
    return !this.isStale && !this.session.isSending && this.hand.listed.length > 0;
  }

  freeze() {
    this.#showings++;
    if (this.isStale) return;
    this.isStale = true;
    this.hand.putDown();
    this.redraw();
  }

  /** @param {Api.View} view @param {boolean} isLatest */
  async show(view, isLatest) {
    const { hand, session } = this;
    const isHeldUp = view.clock && view.open_seats;
    const isAsked = isLatest && view.to_act === view.seat && session.seats.plays(view.seat, view);
    const isSame = !this.isStale && view.version === hand.view.version;
    if (isSame && (isAsked && !isHeldUp) === hand.listed.length > 0) {
      hand.view = view;
      return hand.isLookedUp ? this.redraw() : this.select(hand.selected);
    }
    this.freeze();
    const showing = this.#showings;
    const listed = isAsked && !isHeldUp ? await this.#listFor(view) : [];
    if (!listed || showing !== this.#showings) return;
    this.isStale = !isLatest;
    hand.renew(view, listed);
    if (!listed.length) return this.redraw();
    await this.select(hand.likeliestPiece());
    if (showing === this.#showings) this.#pointTheWay();
  }

  /** @param {string | undefined} id */
  select(id) {
    this.hand.select(id);
    this.redraw();
    this.#lookingUp = id ? this.#lookUp(id) : Promise.resolve();
    return this.#lookingUp;
  }

  /** The next ready piece, or with -1 the one before. */
  selectNext(step = 1) {
    const { ready, actors, selected, view } = this.hand;
    const own = view.pieces.filter(({ side }) => side === view.turn_of).map(({ id }) => id);
    const ids = [ready, actors, own].find((each) => each.length) ?? [];
    const index = ids.includes(selected) ? ids.indexOf(selected) + step : Math.min(step, 0);
    this.hand.cursor = undefined;
    this.select(ids.at(index % ids.length));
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
    const showing = this.#showings;
    await this.#lookingUp;
    if (showing !== this.#showings) return;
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

  /** @param {Api.View} view @returns {Promise<Offer[] | undefined>} */
  async #listFor(view) {
    try {
      const { version, actions } = await this.session.ask("actions");
      if (version === view.version) return actions.map(ofChoice);
    } catch {
      this.session.retryLater();
    }
  }

  /** @param {string} id */
  async #lookUp(id) {
    const { hand, session } = this;
    const showing = this.#showings;
    const route = `pieces/${encodeURIComponent(id)}`;
    const isInHand = hand.isFreeChoice && hand.actors.includes(id);
    try {
      const [sight, routes] = await Promise.all([
        hand.piece(id)?.at && hand.piece(id).facing ? session.ask(`${route}/sight`) : undefined,
        isInHand ? session.ask(`${route}/reach`) : [],
      ]);
      if (showing !== this.#showings || hand.selected !== id) return;
      Object.assign(hand, { sight, routes: routes.map(ofRoute), isLookedUp: true });
      this.redraw();
    } catch (error) {
      // Any other refusal means that the game has moved on, and a new view is coming.
      if (!(error instanceof Problem) || error.isPassing) complain(error);
    }
  }

  /** Show where the decision is, and offer the rest of a walk. */
  #pointTheWay() {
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

  /** @param {Api.Square | null | undefined} at */
  reveal(at) {
    if (at) this.board.bringIntoView(at);
  }
}
