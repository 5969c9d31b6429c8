"""A Banshee's mask: the scream that ends her charge, and an Exarch's war shout."""

from typing import Final

from hulkcore.kernels import flames
from hulkcore.rules import agenda, charts, doors, log, malfunctions, roster, squares, state, vision
from hulkcore.rules.armies import marksmanship, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import (
    Action,
    Kind,
    Outcome,
    Step,
)

STEPS_TO_SCREAM: Final = 3
_MOST_SCREAMS: Final = 9


def scream(g: state.Game, banshee: state.Piece) -> None:
    """As her side's phase ends. Each takes a die from the enemies in her three front squares."""
    has_charged = troopers.of(g, banshee).steps >= STEPS_TO_SCREAM
    if not has_charged or not vision.has_eyes(banshee) or warp.is_frozen(g, banshee.at):
        return
    for square in squares.listed(g.board.adjacent, banshee.at):
        is_ahead = doors.judge_reach(g, banshee, square) >= 0 and not warp.is_frozen(g, square)
        if is_ahead and troopers.holds_an_enemy(g, banshee.side, square):
            victim = troopers.of(g, squares.occupant(g, square))
            victim.screams = min(victim.screams + 1, _MOST_SCREAMS)
            log.note(g, Happening.SCREAMED, banshee.slot, target=g.occupants[square])


def judge_shout(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    return roster.listed_cost(g, piece, Kind.SHOUT)


def shout(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    log.note(g, Happening.SHOUTED, piece.slot, at=piece.at)
    agenda.push(g, Step.SHOUT, piece=piece.slot)


def run_shout(g: state.Game, frame: state.Frame) -> None:
    """It fills her section as far as its closed doors."""
    shouter = g.pieces[frame.piece]
    chart = troopers.drill(g, shouter).mask_chart
    flames.spread(g.board, g.floor, shouter.at)
    for square in squares.listed(g.board.sections, squares.section(g, shouter.at)):
        is_reached = squares.was_reached(g, square)
        if not is_reached or square == shouter.at or not squares.is_occupied(g, square):
            continue
        victim = squares.occupant(g, square)
        needed = charts.score_in(chart, roster.profile(g, victim).target_class)
        if needed != charts.HARMLESS and not troopers.drill(g, victim).screams:
            needed = marksmanship.favoured(g, shouter, victim.slot, needed)
            malfunctions.blast(g, shouter, square, needed)
