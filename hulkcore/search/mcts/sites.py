"""Where the errands that terrain brings are done."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import aims, ground, squares, state
from hulkcore.search.mcts import atlas, errands, footing
from hulkcore.search.mcts.errands import Briefing, Task


def aim_to_leave(g: state.Game, brief: Briefing, errand: int, square: Square) -> None:
    """One who is in a chute must face its outer door."""
    if footing.is_chute(g, square):
        errands.aim_at(brief, errand, atlas.pose(square, footing.heading(g, square)), 0)
    elif g.mission.exit_at[square] and not footing.is_wrecked_lift(g, square):
        errands.aim_at_square(brief, errand, square, 0)


def wreck(g: state.Game, brief: Briefing, kind: int, has_guns: bool) -> None:
    """All make for the nearest that stands. A lift's doorway is no place to attack it from."""
    errand = errands.add(brief, Task.WRECK, kind)
    for where in range(len(brief.ring)):
        square = aims.square_of(where)
        ahead = atlas.ahead(g, where)
        if ahead != NOWHERE and footing.is_lift_door(g, ahead) and has_guns:
            ahead = atlas.ahead(g, atlas.pose(ahead, where))
        has_footing = not footing.is_obstacle(g, square) and not footing.is_in_jaws(g, square)
        if ahead != NOWHERE and has_footing and ground.has(g, ahead, kind):
            errands.aim_at(brief, errand, where, 0)
    errands.spread(g, brief, errand)


def deliver(g: state.Game, brief: Briefing) -> None:
    """Beside any shaft."""
    errand = errands.add(brief, Task.DELIVER, 0)
    for number in range(len(g.board.tiles)):
        for square in squares.listed(g.board.adjacent, number):
            if footing.is_shaft(g, Square(number)) and not footing.is_shaft(g, square):
                errands.aim_at_square(brief, errand, square, 0)
    errands.spread(g, brief, errand)
