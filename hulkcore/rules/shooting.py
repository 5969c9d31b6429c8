"""Aimed shots, with sustained fire and the free shot after a step."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    casualties,
    doors,
    log,
    refusals,
    rolls,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Cause, Kind, Outcome


def is_target(g: state.Game, attacker: state.Piece, square: Square) -> bool:
    """An enemy model or a closed door."""
    if not squares.is_occupied(g, square):
        return squares.has_closed_door(g, square)
    occupant = squares.occupant(g, square)
    return occupant.side != attacker.side and not roster.is_blip(g, occupant)


def judge(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    if shooter.jammed:
        return refusals.refuse(Refusal.JAMMED)
    return judge_unjammed(g, shooter, action)


def judge_unjammed(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if not is_target(g, shooter, square):
        return refusals.refuse(Refusal.NO_TARGET)
    aim = vision.judge_aim(g, shooter, square, roster.profile(g, shooter).gun.range)
    if aim < 0:
        return aim
    if g.free_shot == shooter.slot:
        return refusals.FREE
    return roster.listed_cost(g, shooter, Kind.SHOOT)


def needed_score(g: state.Game, shooter: state.Piece, square: Square) -> int:
    """One less for each earlier shot of a run at the same target."""
    gun = roster.profile(g, shooter).gun
    earlier = shooter.run_shots if _continues_run(g, shooter, square) else 0
    return max(gun.needed - earlier, gun.sustained_floor)


def _continues_run(g: state.Game, shooter: state.Piece, square: Square) -> bool:
    if squares.is_occupied(g, square):
        return shooter.run_piece == g.occupants[square]
    return shooter.run_door == square


def roll(g: state.Game, shooter: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    needed = needed_score(g, shooter, square)
    score = rolls.best_of(g, roster.profile(g, shooter).gun.dice)
    outcome = Outcome.SUCCESS if score >= needed else Outcome.FAILURE
    log.note(
        g,
        Happening.SHOT,
        shooter.slot,
        target=g.occupants[square],
        origin=shooter.at,
        at=square,
        against=needed,
        outcome=outcome,
    )
    if g.free_shot != shooter.slot:
        _extend_run(g, shooter, square)
    return outcome


def _extend_run(g: state.Game, shooter: state.Piece, square: Square) -> None:
    if not _continues_run(g, shooter, square):
        roster.end_run(shooter)
        shooter.run_piece = g.occupants[square]
        if shooter.run_piece == NO_PIECE:
            shooter.run_door = square
    shooter.run_shots += 1


def odds(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> float:
    needed = needed_score(g, shooter, actions.square(action))
    hit = rolls.chance_of_at_least(roster.profile(g, shooter).gun.dice, needed)
    return rolls.hit_or_miss(hit, outcome)


def resolve(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    if outcome != Outcome.SUCCESS:
        return
    if squares.is_occupied(g, square):
        casualties.strike(g, squares.occupant(g, square), Cause.SHOT)
    else:
        doors.break_down(g, square, shooter.slot)
