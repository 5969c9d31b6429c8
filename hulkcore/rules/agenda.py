"""The steps still to be done, as a stack in the state: what is pushed last is done first.

A step that needs an answer calls `ask`, and waits in `g.doing`. So a game can be cloned or saved
at any decision, and a rule can set off another without importing it.
"""

from typing import Final

from hulkcore.kernels import flat
from hulkcore.kernels.layout import NOWHERE, Facing, Square
from hulkcore.rules import state
from hulkcore.rules.terms import NO_OBJECT, NO_PIECE, ObjectId, Side, Slot, Step

DEPTH: Final = 9
"""And one more for each object."""
DEPTH_WITH_EXTRAS: Final = 31
MORE_WITH_CARDS: Final = 9
MORE_WITH_ARMIES: Final = 12


def push(
    g: state.Game,
    step: Step,
    *,
    side: Side = Side.NONE,
    piece: Slot = NO_PIECE,
    square: Square = NOWHERE,
    facing: Facing = Facing.NONE,
    item: ObjectId = NO_OBJECT,
    remaining: int = 0,
) -> None:
    frame = g.agenda[g.agenda_depth]
    g.agenda_depth += 1
    frame.step = step
    frame.side = side
    frame.piece = piece
    frame.square = square
    frame.facing = facing
    frame.item = item
    frame.remaining = remaining


def push_once(g: state.Game, step: Step) -> None:
    if g.agenda_depth == 0 or top(g).step != step:
        push(g, step)


def repeat(g: state.Game) -> None:
    """Do the step in hand again, after whatever is pushed next."""
    flat.copy(g.agenda[g.agenda_depth], g.doing)
    g.agenda_depth += 1


def carry_on(g: state.Game, step: Step, square: Square) -> None:
    """Push another step about the same things as the one in hand, but for the square."""
    repeat(g)
    top(g).step = step
    top(g).square = square


def top(g: state.Game) -> state.Frame:
    return g.agenda[g.agenda_depth - 1]


def drop_top(g: state.Game) -> None:
    g.agenda_depth -= 1


def take_next(g: state.Game) -> None:
    flat.copy(g.doing, top(g))
    g.agenda_depth -= 1


def ask(g: state.Game, side: Side, seat: int = 0) -> None:
    assert side != Side.NONE
    g.to_act = side
    g.seat = seat


def revise_aftermath(g: state.Game, was: Slot, piece: state.Piece) -> None:
    """If the deed in hand was that piece's, it has ended with this one, where it now stands."""
    depth = g.agenda_depth - 1
    while depth > 0 and g.agenda[depth].step != Step.AFTERMATH:
        depth -= 1
    if g.agenda[depth].step == Step.AFTERMATH and g.agenda[depth].piece == was:
        g.agenda[depth].piece = piece.slot
        g.agenda[depth].square = piece.at
