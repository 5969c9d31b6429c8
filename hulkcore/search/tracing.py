"""Play an action with chance following a trail."""

from hulkcore.rules import agenda, engine, events, forks, native, state, steps
from hulkcore.rules.terms import Action, Side
from hulkcore.rules.trail import Fork, Trail
from hulkcore.search import identity


@native.exported
def follow(g: state.Game, log: events.Log, trail: Trail, action: Action, length: int) -> int:
    """Returns the hash of the position at the next decision, or 0 if a fork was left open.

    The log is the one that is attached to `g`, and the trail the one that is attached to the log.
    """
    forks.rewind(log, trail, length)
    assert engine.judge(g, action) >= 0
    steps.STEPS[g.doing.step].answer(g, g.doing, action)
    g.to_act = Side.NONE
    while g.to_act == Side.NONE and not g.over and trail.fork == Fork.NONE:
        agenda.take_next(g)
        identity.clear_spent_frames(g)
        forks.meet(g, -1)
        steps.STEPS[g.doing.step].run(g, g.doing)
    if trail.fork != Fork.NONE:
        return 0
    return identity.of_position(g, trail.hashed_bytes)
