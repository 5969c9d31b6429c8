"""Fire, then move: the shot. `withdrawals` has the step that goes with it."""

from hulkcore.rules import agenda, refusals, roster, shooting, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Outcome, Step


def judge(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    if troopers.of(g, shooter).kneeling:
        return refusals.refuse(Refusal.KNEELING)
    verdict = shooting.judge(g, shooter, action)
    return verdict if verdict < 0 else roster.listed_cost(g, shooter, Kind.SHOOT_AND_MOVE)


def resolve(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    agenda.push(g, Step.WITHDRAW, side=shooter.side, piece=shooter.slot)
    agenda.push(g, Step.REVEAL)
    agenda.push(g, Step.VICTORY)
    shooting.resolve(g, shooter, action, outcome)
    roster.end_run(shooter)
