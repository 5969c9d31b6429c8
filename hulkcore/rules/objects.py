"""What befalls an object, such as the C.A.T.: being carried, dropped, damaged or pushed aside."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import agenda, ground, log, rolls, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import NO_PIECE, Cause, ObjectId, ObjectState, Outcome, Slot, Step

DAMAGED_ON: Final = 1
DROPPED_ON: Final = 2
_DESTROYED_IN_A_FALL_ON: Final = 1
_DAMAGED_IN_A_FALL_UP_TO: Final = 3


def whereabouts(g: state.Game, item: ObjectId) -> Square:
    carrier = g.items[item].carrier
    return g.items[item].at if carrier == NO_PIECE else g.pieces[carrier].at


def lies_at(g: state.Game, square: Square) -> bool:
    for item in g.items:
        if item.at == square:
            return True
    return False


def is_supply_at(g: state.Game, item: ObjectId, square: Square) -> bool:
    return g.mission.portables[item].supply != 0 and whereabouts(g, item) == square


def is_carrying(g: state.Game, piece: state.Piece) -> bool:
    for item in g.items:
        if item.carrier == piece.slot:
            return True
    return False


def has_hands_full(g: state.Game, piece: state.Piece) -> bool:
    if not g.mission.has_burdens:
        return False
    if g.mission.rules.bulky_objects and not roster.profile(g, piece).servo_arms:
        return is_carrying(g, piece)
    return carries_canister(g, piece)


def carries_canister(g: state.Game, piece: state.Piece) -> bool:
    for item in range(len(g.items)):
        if g.items[item].carrier == piece.slot and g.mission.portables[item].canister:
            return True
    return False


def haul(g: state.Game, piece: state.Piece) -> None:
    """Count a square that the piece has moved."""
    if carries_canister(g, piece):
        roster.kit(g, piece).hauled += 1


def is_fragile(g: state.Game, item: ObjectId) -> bool:
    """Then it is rolled for in a fight and when it is handled, burns, and wanders if loose."""
    kind = g.mission.portables[item]
    return not g.mission.rules.bulky_objects and kind.supply == 0 and not kind.canister


def hand_to(g: state.Game, item: ObjectId, carrier: state.Piece) -> None:
    _settle(g, item, ObjectState.IN_PLAY, NOWHERE)
    g.items[item].carrier = carrier.slot
    log.note(g, Happening.OBJECT_CARRIED, carrier.slot, item=item, at=carrier.at)


def drop(g: state.Game, item: ObjectId) -> None:
    if g.items[item].carrier != NO_PIECE:
        set_down(g, item, whereabouts(g, item))


def set_down(g: state.Game, item: ObjectId, square: Square) -> None:
    log.note(g, Happening.OBJECT_DROPPED, g.items[item].carrier, item=item, at=square)
    _settle(g, item, ObjectState.IN_PLAY, square)


def use_up(g: state.Game, item: ObjectId) -> None:
    _settle(g, item, ObjectState.USED, NOWHERE)


def drop_all(g: state.Game, carrier: state.Piece) -> None:
    for item in range(len(g.items)):
        if g.items[item].carrier == carrier.slot:
            drop(g, ObjectId(item))


def carry_off(g: state.Game, carrier: state.Piece) -> None:
    for item in range(len(g.items)):
        if g.items[item].carrier == carrier.slot:
            _settle(g, ObjectId(item), ObjectState.ESCAPED, NOWHERE)
            log.note(g, Happening.OBJECT_ESCAPED, carrier.slot, item=ObjectId(item))


def damage(g: state.Game, item: ObjectId) -> None:
    if g.items[item].damaged:
        destroy(g, item)
    else:
        g.items[item].damaged = True
        log.note(g, Happening.OBJECT_DAMAGED, item=item, at=whereabouts(g, item))


def destroy(g: state.Game, item: ObjectId) -> None:
    log.note(g, Happening.OBJECT_DESTROYED, item=item, at=whereabouts(g, item))
    _settle(g, item, ObjectState.DESTROYED, NOWHERE)
    g.items[item].doomed = False


def doom(g: state.Game, item: ObjectId) -> None:
    """It is destroyed, with all that follows from that, when the step in hand is done."""
    g.items[item].doomed = True
    agenda.push_once(g, Step.WRECKAGE)


def imperil(g: state.Game, item: ObjectId, cause: Cause, needed: int) -> None:
    if whereabouts(g, item) != NOWHERE and not g.items[item].doomed:
        outcome = rolls.test(g, needed)
        note_attack(g, NO_PIECE, item, cause, needed, outcome)
        if outcome == Outcome.SUCCESS:
            doom(g, item)


def note_attack(
    g: state.Game, attacker: Slot, item: ObjectId, cause: Cause, needed: int, outcome: Outcome
) -> None:
    log.note(
        g,
        Happening.OBJECT_ATTACKED,
        attacker,
        item=item,
        at=whereabouts(g, item),
        cause=cause,
        against=needed,
        outcome=outcome,
    )


def destroy_those_in_fire(g: state.Game) -> None:
    for item in range(len(g.items)):
        square = whereabouts(g, ObjectId(item))
        if square != NOWHERE and squares.is_burning(g, square) and is_fragile(g, ObjectId(item)):
            destroy(g, ObjectId(item))


def push_jolts(g: state.Game, fighter: state.Piece, lost: bool) -> None:
    """Whatever a model carries into a close assault is at risk, and the loser drops it."""
    for item in range(len(g.items)):
        if g.items[item].carrier == fighter.slot and is_fragile(g, ObjectId(item)):
            agenda.push(g, Step.JOLT, piece=fighter.slot, item=ObjectId(item))
    if lost and not g.mission.rules.bulky_objects:
        drop_all(g, fighter)


def run_jolt(g: state.Game, frame: state.Frame) -> None:
    jolt(g, frame, rolls.die(g))


def jolt(g: state.Game, frame: state.Frame, roll: int) -> None:
    item = frame.item
    log.note(g, Happening.OBJECT_JOLTED, frame.piece, item=item)
    if g.items[item].carrier == NO_PIECE:
        if roll == _DESTROYED_IN_A_FALL_ON:
            destroy(g, item)
        elif roll <= _DAMAGED_IN_A_FALL_UP_TO:
            damage(g, item)
    elif roll == DAMAGED_ON:
        damage(g, item)
    elif roll == DROPPED_ON:
        drop(g, item)


def move(g: state.Game, item: ObjectId, square: Square) -> None:
    log.note(g, Happening.OBJECT_MOVED, item=item, origin=g.items[item].at, at=square)
    g.items[item].at = square


def push_out_of_doorway(g: state.Game, doorway: Square) -> None:
    for item in range(len(g.items)):
        if g.items[item].at == doorway:
            _push_aside(g, ObjectId(item))
    destroy_those_in_fire(g)


def _push_aside(g: state.Game, item: ObjectId) -> None:
    doorway = g.items[item].at
    options = 0
    for square in squares.listed(g.board.adjacent, doorway):
        if not ground.is_filled(g, square):
            options += 1
    if options == 0:
        return
    choice = rolls.pick(g, options)
    for square in squares.listed(g.board.adjacent, doorway):
        if not ground.is_filled(g, square):
            if choice == 0:
                move(g, item, square)
            choice -= 1


def _settle(g: state.Game, item: ObjectId, condition: ObjectState, square: Square) -> None:
    g.items[item].state = condition
    g.items[item].at = square
    g.items[item].carrier = NO_PIECE
