"""Command points: a secret counter, drawn each turn and shown at its end."""

from hulkcore.kernels import dice
from hulkcore.rules import log, state
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import Side


def has_pool(g: state.Game, side: Side) -> bool:
    return g.mission.sides[side].command_points > 0


def left(g: state.Game, side: Side) -> int:
    """A secret of that side: nothing that the enemy can see may depend on it."""
    return g.forces[side].drawn - g.forces[side].spent


def may_have_some(g: state.Game, side: Side) -> bool:
    """What the enemy can tell."""
    return g.forces[side].spent < g.mission.sides[side].command_points


def draw(g: state.Game, side: Side) -> None:
    log.forbid_undo(g)
    give(g, side, 1 + dice.below(g.dice, g.mission.sides[side].command_points))


def give(g: state.Game, side: Side, points: int) -> None:
    force = g.forces[side]
    force.drawn = points
    force.spent = 0
    force.shown = False
    log.note(g, Happening.COMMAND_POINTS_DRAWN, side=side, amount=points)


def spend(g: state.Game, piece: state.Piece, points: int) -> None:
    assert points <= left(g, piece.side)
    g.forces[piece.side].spent += points
    log.note(g, Happening.COMMAND_POINTS_SPENT, piece.slot, amount=points)


def show(g: state.Game, side: Side) -> None:
    force = g.forces[side]
    force.shown = True
    log.forbid_undo(g)
    log.note(g, Happening.COMMAND_POINTS_SHOWN, side=side, amount=force.drawn, against=force.spent)
