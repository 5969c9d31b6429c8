"""Each pile of rubble in a line of fire may turn aside the hit of a gun that `deflects`."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import ground, log, rolls, state, tables
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import Outcome

DEFLECTED_ON: Final = 5


def piles_in_line(g: state.Game, gun: tables.Gun, origin: Square, target: Square) -> int:
    """For a target in sight, whose own square counts. The walk is that of `kernels.sight`."""
    if not gun.deflects or not g.mission.has_terrain:
        return 0
    here = g.board.tiles[origin]
    there = g.board.tiles[target]
    if here.level != there.level:
        return int(ground.has(g, target, ground.RUBBLE))
    width = max(there.x - here.x, here.x - there.x)
    height = max(there.y - here.y, here.y - there.y)
    across = 2 if there.x > here.x else 6
    along = 4 if there.y > here.y else 0
    lean = height - width
    square = origin
    piles = 0
    while square != target:
        if lean < 0:
            square = grid.neighbour(g.board, square, across)
            lean += 2 * height
        elif lean > 0:
            square = grid.neighbour(g.board, square, along)
            lean -= 2 * width
        else:
            one = grid.neighbour(g.board, square, across)
            other = grid.neighbour(g.board, square, along)
            piles += int(_fills_gap(g, one, other) or _fills_gap(g, other, one))
            diagonal = 7 if across == 6 and along == 0 else (across + along) // 2
            square = grid.neighbour(g.board, square, diagonal)
            lean += 2 * (height - width)
        piles += int(ground.has(g, square, ground.RUBBLE))
    return piles


def _fills_gap(g: state.Game, square: Square, opposite: Square) -> bool:
    """At a corner, a shot passes a pile unless the other side is no clearer."""
    if not ground.has(g, square, ground.RUBBLE):
        return False
    if opposite == NOWHERE or ground.has(g, opposite, ground.RUBBLE):
        return True
    return g.floor.cells[opposite] != 0


def screen(
    g: state.Game, shooter: state.Piece, gun: tables.Gun, target: Square, outcome: Outcome
) -> Outcome:
    """What is left of a shot's outcome."""
    piles = 0 if outcome == Outcome.FAILURE else piles_in_line(g, gun, shooter.at, target)
    if piles == 0:
        return outcome
    deflection = Outcome.FAILURE
    while piles > 0 and deflection == Outcome.FAILURE:
        deflection = rolls.test(g, DEFLECTED_ON)
        piles -= 1
    log.note(
        g,
        Happening.DEFLECTION_ROLLED,
        shooter.slot,
        at=target,
        against=DEFLECTED_ON,
        outcome=deflection,
    )
    return Outcome.FAILURE if deflection == Outcome.SUCCESS else outcome


def chance_of_passing(piles: int) -> float:
    return 1.0 - rolls.chance_of_at_least(piles, DEFLECTED_ON)
