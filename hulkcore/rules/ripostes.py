"""A melee weapon with a gun in its haft fires it after a tie, if its bearer faces the enemy."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import agenda, casualties, charts, log, melee, rolls, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import prescience, warp
from hulkcore.rules.terms import Cause, Outcome, Step


def earn(g: state.Game, fighter: state.Piece, enemy: state.Piece) -> None:
    """It costs nothing and risks nothing, so nobody is asked."""
    chart = melee.weapon(g, fighter).chart
    if chart == 0 or fighter.at == NOWHERE or warp.is_jinxed(g, fighter.at):
        return
    needed = charts.score_in(chart, roster.profile(g, enemy).target_class)
    needed = prescience.eased(g, fighter, needed)
    if needed != charts.HARMLESS:
        agenda.push(g, Step.RIPOSTE, piece=enemy.slot, square=fighter.at, remaining=needed)


def run(g: state.Game, frame: state.Frame) -> None:
    """The frame names the target, and the square of the one who fires if he still lives."""
    if not squares.is_occupied(g, frame.square):
        return
    outcome = rolls.test(g, frame.remaining)
    log.note(
        g,
        Happening.RIPOSTED,
        g.occupants[frame.square],
        target=frame.piece,
        against=frame.remaining,
        outcome=outcome,
    )
    if outcome == Outcome.SUCCESS:
        casualties.strike(g, g.pieces[frame.piece], Cause.SHOT)
