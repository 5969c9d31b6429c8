"""Run the rules for one step of a game, with its own dice and a log attached."""

import functools
from collections.abc import Callable
from typing import Any

from hulkcore.content.scenario import Scenario
from hulkcore.errors import IllegalAction
from hulkcore.game import codec, narration, seeds, types, undoing
from hulkcore.game.progress import Played, Progress, Seeded, Setup
from hulkcore.kernels import dice, flat
from hulkcore.rules import engine, state
from hulkcore.rules.terms import Side


def opening_terms(scenario: Scenario) -> tuple[int, int]:
    """What `engine.start` takes: the side that a ready position opens for, and its points."""
    ready = scenario.mission.get("start")
    if not ready:
        return Side.NONE, -1
    return scenario.names.sides.index(ready["turn_of"]), ready.get("command_points", -1)


@functools.singledispatch
def start(setup: Seeded[Any]) -> Played[Any]:
    """Each engine registers its own."""
    raise NotImplementedError(f"no engine starts a game from {type(setup)}")


@start.register
def _start(setup: Setup) -> Played[state.Game]:
    first, points = opening_terms(setup.scenario)
    before = Progress(setup.scenario.opening, version=-1, seq=0, dice_used=0)
    return play(setup, before, lambda g: engine.start(g, first, points))


def play(
    setup: Setup,
    before: Progress[state.Game],
    change: Callable[[state.Game], object],
    action: types.Action | None = None,
) -> Played[state.Game]:
    """The change is made to a copy, so that nothing is lost if it raises.

    Only a player's `action` can be taken back.
    """
    scenario, version = setup.scenario, before.version + 1
    g = flat.clone(before.position)
    log = scenario.spare_logs.pop() if scenario.spare_logs else scenario.new_log()
    script = setup.dice[before.dice_used : before.dice_used + len(log.script)]
    log.script.fill(script)
    log.script_length = len(script)
    log.event_count = log.dice_count = log.square_count = log.script_used = 0
    log.irreversible = False
    dice.reseed(g.dice, seeds.key(setup.secret, "action", version))
    g.log = log
    change(g)
    g.log = None
    events = narration.tell(scenario, log, before.seq)
    undo = None
    if action and not (log.irreversible or g.over):
        seat = scenario.names.seat(before.position.to_act, before.position.seat)
        undo = undoing.extended(before, seat, action)
    after = Progress(g, version, before.seq + len(events), before.dice_used + log.script_used, undo)
    scenario.spare_logs.append(log)
    return Played(after, events)


def take_back(setup: Setup, before: Progress[state.Game]) -> Played[state.Game]:
    undo = before.undo
    if undo is None:
        reason = "dice were rolled, a secret was drawn or shown, or nobody has acted since"
        raise IllegalAction("cannot_undo", f"there is no action to take back: {reason}")
    if not undo.actions:
        raise IllegalAction("cannot_undo", "the game was built from a view after that action")
    side = dict(setup.scenario.names.seating.seats)[undo.seat]
    text = f"The {side} take back their last action."
    return undoing.take_back(before, undo, functools.partial(_redo, setup), side, text=text)


def _redo(
    setup: Setup, before: Progress[state.Game], action: types.Action
) -> Played[state.Game] | None:
    encoded = codec.encode(setup.scenario, before.position, action)
    if engine.judge(before.position, encoded) < 0:
        return None
    return play(setup, before, lambda g: engine.apply(g, encoded), action)
