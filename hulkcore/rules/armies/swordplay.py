"""What the later armies add to a close assault's score, and a weapon that sticks in its kill."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import agenda, log, refusals, rolls, roster, squares, state, tables
from hulkcore.rules.armies import dances, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    Action,
    Kind,
    Outcome,
    Step,
)

_COMES_FREE_ON: Final = 2


def bonus(g: state.Game, fighter: state.Piece, held: tables.Melee) -> int:
    """A weapon that may stick is too slow for a dance."""
    trooper = troopers.of(g, fighter)
    total = int(trooper.fated) + int(trooper.dancing)
    total += int(trooper.stance and g.turn_of != fighter.side)
    if held.sticks and (trooper.stuck or trooper.dancing):
        total -= held.bonus
    if fighter.facing == Facing.NONE:
        total -= troopers.drill(g, fighter).prone_penalty
    return total


def after_fight(
    g: state.Game, attacker: state.Piece, defender: state.Piece, outcome: Outcome
) -> None:
    """Call it before the loser is struck."""
    if outcome in (Outcome.FAILURE, Outcome.BACKFIRE):
        dances.end(g, attacker)
    if outcome == Outcome.SUCCESS:
        agenda.push(g, Step.SPOILS, piece=defender.slot, square=attacker.at)
    elif outcome == Outcome.BACKFIRE:
        agenda.push(g, Step.SPOILS, piece=attacker.slot, square=defender.at)


def run_spoils(g: state.Game, frame: state.Frame) -> None:
    """The frame names the loser, who may have lived, and the winner's square."""
    has_killed = g.pieces[frame.piece].serial == 0 and frame.square != NOWHERE
    if not has_killed or not squares.is_occupied(g, frame.square):
        return
    winner = squares.occupant(g, frame.square)
    trooper = troopers.of(g, winner)
    trooper.locked = False
    trooper.may_follow = trooper.dancing
    if roster.profile(g, winner).melee.sticks and not trooper.stuck and not trooper.dancing:
        outcome = rolls.test(g, _COMES_FREE_ON)
        log.note(g, Happening.WEAPON_ROLLED, winner.slot, outcome=outcome)
        trooper.stuck = outcome == Outcome.FAILURE
        trooper.stance = trooper.stance and not trooper.stuck


def judge_freeing(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if not troopers.of(g, piece).stuck:
        return refusals.refuse(Refusal.NOT_STUCK)
    if g.turn_of != piece.side:
        return refusals.refuse(Refusal.NOT_OWN_TURN)
    return roster.listed_cost(g, piece, Kind.FREE_WEAPON)


def free_weapon(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    troopers.of(g, piece).stuck = False
    log.note(g, Happening.WEAPON_FREED, piece.slot)
