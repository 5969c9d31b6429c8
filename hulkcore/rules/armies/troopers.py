"""Where the later armies keep their state and their traits. Only if the mission `has_armies`."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import actions, roster, squares, state, tables
from hulkcore.rules.terms import (
    Action,
    Kind,
    Side,
    Step,
)

MOST_AP: Final = 60
"""However many are given to one model."""


def host(g: state.Game) -> state.Host:
    return roster.extras(g).hosts[0]


def army(g: state.Game, side: Side) -> state.Army:
    return host(g).armies[side]


def of(g: state.Game, piece: state.Piece) -> state.Trooper:
    return host(g).troopers[piece.slot]


def drill(g: state.Game, piece: state.Piece) -> tables.Drill:
    return g.mission.drills[piece.profile]


def are_squadmates(g: state.Game, one: state.Piece, other: state.Piece) -> bool:
    """A model that is in no squad is one by itself."""
    return one.slot == other.slot or (of(g, one).squad == of(g, other).squad != 0)


def takes_its_own_action(g: state.Game, piece: state.Piece) -> bool:
    """As against the second half of one, or one that something else has set off."""
    is_set_off = g.doing.step in (Step.FREE_SHOT, Step.WITHDRAW, Step.FREE_ACTION, Step.CONTROL)
    return piece.side == g.turn_of and not is_set_off


def give_points(piece: state.Piece, points: int) -> None:
    piece.ap = min(piece.ap + points, MOST_AP)


def holds_an_enemy(g: state.Game, side: Side, square: Square) -> bool:
    """A model, and not a blip."""
    if square == NOWHERE or not squares.is_occupied(g, square):
        return False
    occupant = squares.occupant(g, square)
    return occupant.side != side and not roster.is_blip(g, occupant)


def could_assault_from(g: state.Game, side: Side, square: Square) -> bool:
    for facing in range(FACINGS):
        if holds_an_enemy(g, side, grid.neighbour(g.board, square, 2 * facing)):
            return True
    return False


def is_an_assault(g: state.Game, piece: state.Piece, action: Action) -> bool:
    """On a model."""
    is_a_blow = actions.kind(action) == Kind.ASSAULT
    return is_a_blow and holds_an_enemy(g, piece.side, actions.square(action))


def turns_to_an_enemy(g: state.Game, piece: state.Piece, action: Action) -> bool:
    if actions.kind(action) != Kind.TURN:
        return False
    ahead = grid.neighbour(g.board, piece.at, 2 * actions.facing(action))
    return holds_an_enemy(g, piece.side, ahead)


def is_a_move(kind: Kind) -> bool:
    return kind in (Kind.MOVE, Kind.CLIMB, Kind.JUMP, Kind.LEAP)


def is_a_shot(kind: Kind) -> bool:
    is_aimed = kind in (Kind.SHOOT, Kind.SALVO, Kind.SHOOT_OBJECT, Kind.SHOOT_AND_MOVE)
    return is_aimed or kind in (Kind.FIRE, Kind.FLAME, Kind.MELT, Kind.EXECUTE)


def is_a_blow(kind: Kind) -> bool:
    return kind in (Kind.ASSAULT, Kind.BREACH, Kind.ASSAULT_OBJECT)
