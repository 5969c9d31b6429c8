"""Psychic deeds: a barrier, a storm, and a challenge to an enemy psyker. None needs sight."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    casualties,
    log,
    psi,
    refusals,
    rolls,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Cause, Kind, Outcome

_BARRIER_PSI: Final = 2
_BARRIER_RANGE: Final = 12
_STORM_PSI: Final = 3
_STORM_RANGE: Final = 6
_STORM_KILLS_ON: Final = 2


def _judge_casting(
    g: state.Game, psyker: state.Piece, square: Square, deed: Kind, points: int, reach: int
) -> Verdict:
    if roster.kit(g, psyker).psi < points:
        return refusals.refuse(Refusal.NOT_ENOUGH_PSI, points, roster.kit(g, psyker).psi)
    aim = vision.judge_range(g, psyker.at, square, reach)
    return aim if aim < 0 else roster.listed_cost(g, psyker, deed)


def judge_barrier(g: state.Game, psyker: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if squares.is_occupied(g, square):
        return refusals.refuse(Refusal.OCCUPIED)
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    if squares.has_barrier(g, square):
        return refusals.refuse(Refusal.BARRIER_IN_THE_WAY)
    return _judge_casting(g, psyker, square, Kind.BARRIER, _BARRIER_PSI, _BARRIER_RANGE)


def raise_barrier(g: state.Game, psyker: state.Piece, action: Action, outcome: Outcome) -> None:
    psi.spend(g, psyker, _BARRIER_PSI)
    put_barrier(g, actions.square(action))
    log.note(g, Happening.BARRIER_RAISED, psyker.slot, at=actions.square(action))


def put_barrier(g: state.Game, square: Square) -> None:
    g.barriers.cells[square] |= squares.BARRIER
    roster.extras(g).barrier_count += 1


def drop_barriers(g: state.Game) -> None:
    if not roster.has_extras(g) or roster.extras(g).barrier_count == 0:
        return
    roster.extras(g).barrier_count = 0
    for number in range(len(g.barriers.cells)):
        if squares.has_barrier(g, Square(number)):
            g.barriers.cells[number] &= ~squares.BARRIER
            log.attach_square(g, Square(number))
    log.note(g, Happening.BARRIERS_FELL)


def judge_storm(g: state.Game, psyker: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if not squares.holds_a_foe_of(g, psyker, square):
        return refusals.refuse(Refusal.NO_ENEMY)
    if not roster.profile(g, squares.occupant(g, square)).storm_prone:
        return refusals.refuse(Refusal.IMMUNE)
    return _judge_casting(g, psyker, square, Kind.STORM, _STORM_PSI, _STORM_RANGE)


def roll_storm(g: state.Game, psyker: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    psi.spend(g, psyker, _STORM_PSI)
    outcome = rolls.test(g, _STORM_KILLS_ON)
    log.note(
        g,
        Happening.STORM,
        psyker.slot,
        target=g.occupants[square],
        at=square,
        against=_STORM_KILLS_ON,
        outcome=outcome,
    )
    return outcome


def storm_odds(g: state.Game, psyker: state.Piece, action: Action, outcome: Outcome) -> float:
    return rolls.hit_or_miss(rolls.chance_of_at_least(1, _STORM_KILLS_ON), outcome)


def storm(g: state.Game, psyker: state.Piece, action: Action, outcome: Outcome) -> None:
    if outcome == Outcome.SUCCESS:
        casualties.strike(g, squares.occupant(g, actions.square(action)), Cause.PSI)


def judge_challenge(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if not squares.holds_a_foe_of(g, piece, square):
        return refusals.refuse(Refusal.NO_ENEMY)
    if g.kits[g.occupants[square]].psi == 0:
        return refusals.refuse(Refusal.IMMUNE)
    return roster.listed_cost(g, piece, Kind.CHALLENGE)


def challenge(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    psyker = squares.occupant(g, actions.square(action))
    log.note(g, Happening.CHALLENGED, piece.slot, target=psyker.slot, at=psyker.at)
    psi.spend(g, psyker, 1)
