"""The time allowed for a turn. Whoever keeps the clock reports when it has run out."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import agenda, engine, log, native, refusals, roster, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Phase, Side, Step

_HURRIED_SECONDS: Final = 120


@native.exported
def seconds_allowed(g: state.Game, side: Side) -> int:
    rules = g.mission.rules
    leaders = min(_leaders(g, side), rules.timed_leaders)
    seconds = rules.turn_seconds + leaders * rules.leader_seconds
    if roster.has_extras(g):
        seconds += roster.extras(g).seconds_bought
        for enemy in roster.of_side(g, roster.enemy_of(side)):
            if enemy.at != NOWHERE:
                seconds -= roster.profile(g, enemy).dread
    if g.mission.has_armies:
        for piece in roster.of_side(g, side):
            seconds += troopers.drill(g, piece).seconds
        if troopers.army(g, side).is_hurried:
            seconds = min(seconds, _HURRIED_SECONDS)
    return max(seconds, 1)


def _leaders(g: state.Game, side: Side) -> int:
    if g.mission.rules.escaped_leaders_add_time:
        return g.forces[side].leaders
    in_play = 0
    for piece in roster.of_side(g, side):
        in_play += int(roster.profile(g, piece).leads)
    return in_play


@native.exported
def judge_running_out(g: state.Game) -> Verdict:
    if g.over:
        return refusals.refuse(Refusal.GAME_OVER)
    if g.phase != Phase.ACTION or not g.mission.sides[g.turn_of].timed or g.out_of_time:
        return refusals.refuse(Refusal.NO_TIMER)
    return refusals.FREE


@native.exported
def run_out(g: state.Game) -> None:
    """The phase ends as soon as the action that was under way has been played out."""
    g.out_of_time = True
    log.note(g, Happening.TIMED_OUT, side=g.turn_of)
    if g.doing.step == Step.ACT:
        agenda.repeat(g)
        engine.advance(g)
