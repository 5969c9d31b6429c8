"""A disposal chute lets a marine off the board once its outer door is gone. It traps the rest."""

from hulkcore.rules import actions, casualties, fixtures, ground, movement, roster, squares, state
from hulkcore.rules.terms import Cause, Kind, Outcome


def run(g: state.Game, frame: state.Frame) -> None:
    for feature in range(len(g.mission.features)):
        square = fixtures.first_square(g, feature)
        if ground.has(g, square, ground.CHUTE) and squares.is_occupied(g, square):
            _swallow(g, squares.occupant(g, square))


def _swallow(g: state.Game, piece: state.Piece) -> None:
    if piece.doom != Cause.NONE:
        return
    if not roster.can(g, piece, Kind.EXIT):
        casualties.strike(g, piece, Cause.FALL)
    elif not ground.has(g, piece.at, ground.OUTER_DOOR):
        movement.leave(g, piece, actions.NOTHING, Outcome.SUCCESS)
