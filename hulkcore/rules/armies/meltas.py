"""Guns that may burn a pitfall into the floor: by chance after a kill, or on purpose."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    agenda,
    ground,
    gunnery,
    log,
    melting,
    refusals,
    rolls,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    Action,
    Kind,
    Outcome,
    Step,
)

_DELIBERATE_SCORE: Final = 2


def judge(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if shooter.jammed:
        return refusals.refuse(Refusal.JAMMED)
    load = gunnery.judge_load(g, shooter, 1)
    if load < 0:
        return load
    if squares.is_occupied(g, square):
        return refusals.refuse(Refusal.OCCUPIED)
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    if not _has_bare_floor(g, square):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    aim = vision.judge_aim(g, shooter, square, roster.profile(g, shooter).gun.range)
    return aim if aim < 0 else roster.listed_cost(g, shooter, Kind.MELT)


def _has_bare_floor(g: state.Game, square: Square) -> bool:
    return not ground.has(g, square, ground.HOLE | ground.SOLID | ground.SHAFT | ground.CHUTE)


def fire(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    gunnery.spend(g, shooter, 1)
    square = actions.square(action)
    agenda.push(g, Step.PIT, piece=shooter.slot, square=square, remaining=_DELIBERATE_SCORE)


def run_pit(g: state.Game, frame: state.Frame) -> None:
    """`frame.remaining` is the score. A target that has lived keeps the floor whole."""
    square = frame.square
    is_clear = not squares.is_occupied(g, square) and not squares.has_closed_door(g, square)
    if not is_clear or not _has_bare_floor(g, square) or g.pieces[frame.piece].serial == 0:
        return
    outcome = rolls.test(g, frame.remaining)
    log.note(
        g,
        Happening.PITFALL_ROLLED,
        frame.piece,
        at=square,
        against=frame.remaining,
        outcome=outcome,
    )
    if outcome == Outcome.SUCCESS:
        melting.run(g, frame)
        ground.change(g, square, ground.MOLTEN, ground.PITFALL)
