/** What the board is to mark, for what the player has in hand. */

import { byPromise, byThrift, pathOf } from "./offers.js";

/** @param {import("./hand.js").Hand} hand */
export function marksOf(hand) {
  const { aim, aimed, pending, previewed, hint, sight } = hand;
  const isAsked = hand.listed.length > 0;
  const isPointing = aim ? !hand.walks.length : !hand.isFreeChoice;
  const steps = hand.paysWithCp && !aim ? aimed.filter(({ actions }) => actions[0].to) : [];
  const stand = previewed?.place?.at ?? hand.piece(hand.subject)?.at;
  const involved = [pending.attacker, pending.defender, ...(pending.targets ?? [])];
  const isOnSection = previewed && hand.cardOf(previewed)?.area === "section";
  if (pending.at) involved.push(hand.placeAt(pending.at).piece);
  return {
    selected: hand.selected,
    ready: hand.isFreeChoice || hand.isPickingPiece || !hand.subject ? hand.ready : [],
    attention: involved.filter(Boolean),
    reach: firstAtEach([...hand.walks, ...steps].sort(byThrift)),
    visible: sight?.visible,
    inArc: sight?.in_arc,
    targets: firstAtEach(aimed.filter((each) => hand.isAttack(each)).sort(byPromise)),
    choices: isAsked && isPointing ? distinctPlaces(aimed) : [],
    section: isOnSection ? previewed.place?.at : pending.squares?.[0],
    path: previewed && pathOf(previewed),
    ghost:
      stand && (previewed?.isWalk || previewed?.facing)
        ? { at: stand, facing: previewed.facing }
        : undefined,
    cursor:
      hand.menu?.place.at ?? hand.cursor ?? (previewed?.isWalk ? undefined : previewed?.place?.at),
    hint: hint && { at: hint.place?.at, piece: hint.actions[0].piece },
  };
}

/** @param {import("./offers.js").Offer[]} offers */
export function distinctPlaces(offers) {
  const places = offers.flatMap(({ place }) => (place ? [place] : []));
  return [...new Map(places.map((place) => [`${place.at ?? place.entry}`, place])).values()];
}

/** @param {import("./offers.js").Offer[]} offers */
function firstAtEach(offers) {
  const marks = new Map();
  for (const { place: { at } = {}, cost, kill, killed, command_points } of offers) {
    if (at && !marks.has(`${at}`)) marks.set(`${at}`, { at, cost, kill, killed, command_points });
  }
  return [...marks.values()];
}
