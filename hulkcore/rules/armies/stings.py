"""A mask that fires just before a close assault, and the one die of any such free shot."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import agenda, casualties, charts, log, melee, rolls, roster, squares, state
from hulkcore.rules.armies import marksmanship, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.terms import FRONT, Cause, Outcome, Step


def _needed(g: state.Game, fighter: state.Piece, enemy: state.Piece) -> int:
    drill = troopers.drill(g, fighter)
    if not drill.stings or fighter.at == NOWHERE or warp.is_jinxed(g, fighter.at):
        return charts.HARMLESS
    needed = charts.score_in(drill.mask_chart, roster.profile(g, enemy).target_class)
    return marksmanship.favoured(g, fighter, enemy.slot, needed)


def _needed_in_defence(g: state.Game, attacker: state.Piece, defender: state.Piece) -> int:
    is_facing = melee.bearing(g, attacker, defender) == FRONT
    return _needed(g, defender, attacker) if is_facing else charts.HARMLESS


def are_due(g: state.Game, attacker: state.Piece, defender: state.Piece) -> bool:
    if not g.mission.has_armies:
        return False
    easiest = min(_needed(g, attacker, defender), _needed_in_defence(g, attacker, defender))
    return easiest != charts.HARMLESS


def exchange(g: state.Game, attacker: state.Piece, defender: state.Piece) -> None:
    """It costs nothing, so nobody is asked. The attacker fires first."""
    agenda.push(g, Step.ENGAGE, piece=attacker.slot, square=defender.at)
    push_potshot(g, defender, attacker, _needed_in_defence(g, attacker, defender))
    push_potshot(g, attacker, defender, _needed(g, attacker, defender))


def push_potshot(g: state.Game, shooter: state.Piece, target: state.Piece, needed: int) -> None:
    if needed != charts.HARMLESS:
        agenda.push(g, Step.POTSHOT, piece=target.slot, square=shooter.at, remaining=needed)


def run_potshot(g: state.Game, frame: state.Frame) -> None:
    """The frame names the target, and the square of the one who fires if he still lives."""
    target = g.pieces[frame.piece]
    if target.serial == 0 or not squares.is_occupied(g, frame.square):
        return
    outcome = rolls.test(g, frame.remaining)
    log.note(
        g,
        Happening.SHOT,
        g.occupants[frame.square],
        target=target.slot,
        at=target.at,
        origin=NOWHERE if target.at == NOWHERE else frame.square,
        against=frame.remaining,
        outcome=outcome,
    )
    if outcome == Outcome.SUCCESS:
        casualties.strike(g, target, Cause.SHOT)
