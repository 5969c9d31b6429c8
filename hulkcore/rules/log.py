"""Append events to the log, if there is one."""

from hulkcore.kernels import flat
from hulkcore.kernels.layout import NOWHERE, Facing, Square
from hulkcore.rules import events, hands, state
from hulkcore.rules.hands import Hand
from hulkcore.rules.terms import (
    DIE_FACES,
    NO_ENTRY,
    NO_OBJECT,
    NO_PIECE,
    Cause,
    EntryId,
    ObjectId,
    Outcome,
    Side,
    Slot,
)


def note(
    g: state.Game,
    happening: events.Happening,
    piece: Slot = NO_PIECE,
    *,
    target: Slot = NO_PIECE,
    side: Side = Side.NONE,
    origin: Square = NOWHERE,
    at: Square = NOWHERE,
    facing: Facing = Facing.NONE,
    entry: EntryId = NO_ENTRY,
    item: ObjectId = NO_OBJECT,
    cause: Cause = Cause.NONE,
    outcome: Outcome = Outcome.SUCCESS,
    amount: int = 0,
    against: int = 0,
    own_dice: int = -1,
    counter: int = -1,
    group: int = -1,
    flag: bool = False,
) -> None:
    if g.log is None:
        return
    event = g.log.events[g.log.event_count]
    g.log.event_count += 1
    event.happening = happening
    mention(g, event.piece, piece)
    mention(g, event.target, target)
    event.side = side if piece == NO_PIECE else g.pieces[piece].side
    event.origin = origin
    event.at = at
    event.facing = facing
    event.entry = entry
    event.item = item
    event.cause = cause
    event.outcome = outcome
    event.amount = amount
    event.against = against
    event.own_dice = own_dice
    event.counter = counter
    event.group = group
    event.flag = flag
    event.dice_stop = g.log.dice_count
    event.squares_stop = g.log.square_count


def mention(g: state.Game, out: events.Mention, slot: Slot) -> None:
    flat.clear(out)
    if slot != NO_PIECE:
        out.serial = g.pieces[slot].serial
        out.profile = g.pieces[slot].profile


def attach_square(g: state.Game, square: Square) -> None:
    """List a square in the next event."""
    if g.log is not None:
        g.log.squares[g.log.square_count] = square
        g.log.square_count += 1


def attach_die(g: state.Game, face: int) -> None:
    """List a die in the next event."""
    if g.log is not None:
        g.log.dice[g.log.dice_count] = face
        g.log.dice_count += 1


def attach_hand(g: state.Game, hand: Hand) -> None:
    for face in range(1, DIE_FACES + 1):
        for _ in range(hands.showing(hand, face)):
            attach_die(g, face)


def forbid_undo(g: state.Game) -> None:
    if g.log is not None:
        g.log.irreversible = True
