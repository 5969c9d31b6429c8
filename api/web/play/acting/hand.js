/** What the player has in hand: the listed actions, the chosen piece, and what follows from the two. */

import { knownCards } from "../../panels/farseer.js";
import { aimOf, byPromise, byThrift, deedOf, isSamePlace } from "./offers.js";

/** @typedef {import("./offers.js").Offer} Offer @typedef {import("./offers.js").Place} Place */

export class Hand {
  /** Every legal action, or none unless this seat is being asked. @type {Offer[]} */
  listed = [];
  /** The chosen piece, of either side. @type {string | undefined} */
  selected;
  /** @type {Offer[]} */
  routes = [];
  /** @type {Api.Of<"Sight"> | undefined} */
  sight;
  /** What the next click on the board is for, as `aimOf` names it. @type {string | undefined} */
  aim;
  paysWithCp = false;
  /** The offers that wait for a second click. @type {{place: Place, offers: Offer[]} | undefined} */
  menu;
  /** The offer that is drawn on the board. @type {Offer | undefined} */
  previewed;
  /** @type {number[] | undefined} */
  cursor;
  /** @type {Offer | undefined} */
  hint;
  awaitsHint = false;
  /** Whether the chosen piece's sight and routes have come. */
  isLookedUp = true;
  /** Why the last click did nothing. */
  notice = "";

  /** @param {Api.View} view */
  constructor(view) {
    this.view = view;
  }

  get pending() {
    return this.view.pending ?? {};
  }

  /** The pieces that have a listed action. */
  get actors() {
    return [...new Set(this.listed.flatMap(({ actions: [{ piece }] }) => (piece ? [piece] : [])))];
  }

  /** Those of them that are worth a look: the witnesses, or those with points of their own. */
  get ready() {
    const { witnesses } = this.pending;
    if (witnesses) return this.actors.filter((id) => witnesses.includes(id));
    return this.actors.filter((id) => !this.isFreeChoice || this.piece(id)?.ap);
  }

  /** Whether the player picks the piece, and is not asked about one thing. */
  get isFreeChoice() {
    return !this.view.pending || !!this.pending.witnesses;
  }

  /** Whether the question is which piece, so that each answer is a bare deed of one. */
  get isPickingPiece() {
    const isBare = (/** @type {Offer} */ { place, facing }) => !place && !facing;
    return !this.isFreeChoice && !this.pending.piece && this.listed.every(isBare);
  }

  /** The piece whose actions are on offer. */
  get subject() {
    const { actors, selected } = this;
    if (this.isFreeChoice) return actors.includes(selected) ? selected : undefined;
    return actors.length === 1 ? actors[0] : undefined;
  }

  /** The subject's actions and those of no piece, each in the chosen way of paying. */
  get usable() {
    /** @type {Map<string, Offer>} */
    const byDeed = new Map();
    for (const offer of this.#ofSubject) {
      const [action] = offer.actions;
      const deed = deedOf(action);
      if (!byDeed.has(deed) || !!action.cp === this.paysWithCp) byDeed.set(deed, offer);
    }
    return [...byDeed.values()];
  }

  get mayChoosePayment() {
    return this.#ofSubject.length > this.usable.length;
  }

  /** The usable actions that a click on the board would now mean. A card must be picked first. */
  get aimed() {
    const { aim } = this;
    return this.usable.filter(
      (offer) => offer.place && (aim ? aimOf(offer.actions[0]) === aim : !this.cardOf(offer)),
    );
  }

  /** A route takes action points while there are any, so it does not suit `paysWithCp`. */
  get walks() {
    if (this.paysWithCp || (this.aim && this.aim !== "move")) return [];
    const here = { at: this.piece(this.subject)?.at ?? undefined };
    return this.routes.filter(({ place }) => !isSamePlace(place, here));
  }

  get #ofSubject() {
    const { subject } = this;
    if (!this.isFreeChoice) return this.listed;
    return this.listed.filter(({ actions: [{ piece }] }) => !piece || piece === subject);
  }

  /** @param {string | undefined} id */
  piece(id) {
    return this.view.pieces.find((piece) => piece.id === id);
  }

  /** The psychic card that it would spend. @param {Offer} offer */
  cardOf({ actions: [{ card }] }) {
    const cards = this.view.psychic?.cards ?? {};
    return Object.hasOwn(cards, card) ? cards[card] : undefined;
  }

  /** The Farseer's cards that the seat on show holds, if its side has any to hold. */
  get farseerCards() {
    const { armies, seats, seat } = this.view;
    const farseer = armies?.[seats.find(({ name }) => name === seat)?.side]?.farseer;
    return farseer?.cards ? knownCards(farseer) : undefined;
  }

  /** Whether a card of either kind stands for it, in place of a button. @param {Offer} offer */
  isOnCard(offer) {
    const { option } = offer.actions[0];
    return option ? !!this.farseerCards?.includes(option) : !!this.cardOf(offer);
  }

  /** The subject's cheapest use of that card, or else the cheapest of any piece. @param {string} name */
  offerOfCard(name) {
    const cheapest = (/** @type {Offer[]} */ offers) =>
      offers.filter(({ actions }) => actions[0].card === name).sort(byThrift)[0];
    return cheapest(this.usable) ?? cheapest(this.listed);
  }

  /** @param {number[]} at @returns {Place} */
  placeAt(at) {
    return { at, piece: this.view.pieces.find((piece) => `${piece.at}` === `${at}`)?.id };
  }

  /** @param {number[] | undefined} at */
  doorAt(at) {
    return this.view.doors.find((door) => `${door.at}` === `${at}`);
  }

  /** @param {number[]} at */
  terrainAt(at) {
    const intact = this.view.terrain?.filter(({ state }) => state === "intact");
    return intact?.find(({ squares }) => squares.map(String).includes(`${at}`));
  }

  /** The piece of its own side that it would land on or be aimed at, and might kill. @param {Offer} offer */
  friendUnder({ kill, actions: [{ piece, to, at, card }] }) {
    const square = to ?? at;
    const other = kill > 0 && square ? this.piece(this.placeAt(square).piece) : undefined;
    if (other?.id === piece && !card) return undefined; // it attacks the terrain that it stands on
    return other?.side === this.piece(piece ?? this.pending.piece)?.side ? other : undefined;
  }

  /** One with wounds to spare is a target too, though no single blow can kill it. @param {Offer} offer */
  isAttack(offer) {
    const [{ piece, at }] = offer.actions;
    if (offer.kill > 0) return !this.friendUnder(offer);
    const other = piece && at && !this.cardOf(offer) && this.piece(this.placeAt(at).piece);
    return !!other && other.wounds > 1 && other.side !== this.piece(piece).side;
  }

  /** All that can be done there, with the likeliest wish first. @param {Place} place */
  offersAt(place) {
    const walks = this.walks.filter((walk) => isSamePlace(walk.place, place)).sort(byThrift);
    const steps = walks.flatMap(({ actions }) =>
      actions.length === 1 ? [deedOf(actions[0])] : [],
    );
    const deeds = this.aimed
      .filter((offer) => isSamePlace(offer.place, place))
      .filter(({ actions }) => !steps.includes(deedOf(actions[0])))
      .sort(byPromise);
    const isShut = this.doorAt(place.at)?.state === "closed";
    const offers = isShut ? [...deeds, ...walks] : [...walks, ...deeds];
    if (offers.length || this.isFreeChoice) return offers;
    if (this.subject && !this.isPickingPiece) return this.#facingTowards(place);
    return this.usable.filter(({ actions }) => place.piece && actions[0].piece === place.piece);
  }

  /** When the question is which way to face, a click in that direction answers it. @param {Place} place */
  #facingTowards({ at }) {
    const from = this.piece(this.subject)?.at;
    if (!at || !from) return [];
    const [dx, dy] = [at[0] - from[0], at[1] - from[1]];
    if (Math.abs(dx) === Math.abs(dy)) return [];
    const across = dx > 0 ? "east" : "west";
    const facing = Math.abs(dx) > Math.abs(dy) ? across : dy > 0 ? "south" : "north";
    return this.usable.filter((offer) => !offer.place && offer.facing === facing);
  }

  /** The piece that the player most likely wants, at a new decision. */
  likeliestPiece() {
    const { actors, ready, selected, view } = this;
    if (!this.isFreeChoice) return this.subject ?? this.pending.piece;
    if (this.pending.witnesses) {
      const attacks = this.listed.filter(({ kill }) => kill > 0).sort(byPromise);
      return attacks[0]?.actions[0].piece ?? ready[0];
    }
    const wanted = [selected, view.active].find((id) => id && actors.includes(id));
    return wanted ?? (actors.length === 1 ? actors[0] : undefined);
  }

  /**
   * What to ask before an action that is easily clicked by mistake, and dear.
   * @param {Offer} offer
   */
  doubtAbout(offer) {
    const { killed, label, actions } = offer;
    if (killed === 1 && this.isFreeChoice) {
      return { question: `${label}. ${actions[0].piece} is sure to die.`, yes: "Do it" };
    }
    const friend = this.friendUnder(offer);
    if (friend) return { question: `${label}. This may kill ${friend.id}.`, yes: "Do it" };
    const hasBegun = this.actors.some((id) => this.piece(id)?.acted) || this.view.active;
    if (actions[0].type === "end_turn" && this.ready.length && !hasBegun && offer !== this.hint) {
      return { question: "Your pieces have not acted in this turn.", yes: "End the turn" };
    }
  }

  /** @param {Api.View} view @param {Offer[]} listed */
  renew(view, listed) {
    const isSameTurn = view.turn_of === this.view.turn_of && view.seat === this.view.seat;
    Object.assign(this, { view, listed, hint: undefined, paysWithCp: false });
    this.select(isSameTurn ? this.piece(this.selected)?.id : undefined);
  }

  /** @param {string | undefined} id */
  select(id) {
    if (id !== this.selected) this.paysWithCp = false;
    Object.assign(this, { selected: id, routes: [], sight: undefined, isLookedUp: !id });
    this.putDown();
  }

  /** Forget all that was half chosen. */
  putDown() {
    this.aim = this.menu = this.previewed = undefined;
    this.notice = "";
  }
}
