"""The end of a game."""

from hulkcore.rules import conditions, log, state, tables
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import ReasonId, Side


def run(g: state.Game, frame: state.Frame) -> None:
    settle(g)


def settle(g: state.Game) -> bool:
    """End the game with the first of the mission's endings that holds, if one does."""
    for ending in g.mission.endings:
        if _holds(g, ending):
            finish(g, ending.winner, ending.reason)
            return True
    return False


def is_decided(g: state.Game) -> bool:
    for ending in g.mission.endings:
        if _holds(g, ending):
            return True
    return False


def _holds(g: state.Game, ending: tables.Ending) -> bool:
    for index in range(ending.first_condition, ending.first_condition + ending.condition_count):
        condition = g.mission.conditions[index]
        if conditions.progress(g, condition) < condition.goal:
            return False
    return True


def finish(g: state.Game, winner: Side, reason: ReasonId) -> None:
    g.over = True
    g.winner = winner
    g.reason = reason
    g.to_act = Side.NONE
    g.seat = 0
    g.agenda_depth = 0
    log.note(g, Happening.GAME_OVER, side=winner, amount=reason)
