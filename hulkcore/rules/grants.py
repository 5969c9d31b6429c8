"""The Commander's seat gives his command points to its teammates' squads, one at a time."""

from hulkcore.rules import actions, command, log, menu, refusals, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind


def offer(g: state.Game, out: menu.Menu) -> None:
    if command.has_commanders_pool(g, g.to_act, g.seat):
        for squad in range(len(g.pools)):
            if _is_a_teammates(g, squad):
                menu.add(out, actions.plain(Kind.GRANT_CP, actions.aimed(squad)))


def judge(g: state.Game, action: Action) -> Verdict:
    if not command.has_commanders_pool(g, g.to_act, g.seat):
        return refusals.refuse(Refusal.NOT_IN_COMMAND)
    squad = actions.squad(action)
    if not _is_a_teammates(g, squad) or not _could_use_it(g, squad):
        return refusals.refuse(Refusal.WRONG_SQUAD)
    force = g.forces[g.to_act]
    if force.spent == force.drawn:
        return refusals.refuse(Refusal.NOTHING_TO_GRANT)
    return refusals.FREE


def _is_a_teammates(g: state.Game, squad: int) -> bool:
    return g.mission.squads[squad].side == g.to_act and g.mission.squads[squad].seat != g.seat


def _could_use_it(g: state.Game, squad: int) -> bool:
    for piece in roster.of_side(g, g.to_act):
        if roster.kit(g, piece).squad == squad and not roster.profile(g, piece).machine:
            return True
    return False


def grant(g: state.Game, action: Action) -> None:
    """It counts as acting, so that the move can always go on to the squad that has the point."""
    squad = actions.squad(action)
    g.forces[g.to_act].spent += 1
    g.pools[squad].granted += 1
    roster.extras(g).hand_overs = 0
    log.note(g, Happening.COMMAND_POINT_GRANTED, side=g.to_act, group=squad)
