"""The cost and the exact odds of an action, and everywhere that a piece can get to."""

import functools
import heapq
import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from hulkcore.content.scenario import Scenario
from hulkcore.game import codec, explanations, types
from hulkcore.kernels import flat, plain
from hulkcore.kernels.layout import FACINGS, NOWHERE, Facing, Square
from hulkcore.rules import (
    actions,
    activation,
    engine,
    entries,
    forecast,
    refusals,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.terms import DIE_FACES, Action, Kind, Outcome, Slot, Step

_ROUNDING = 1e-14
_MOST_JOLTS = 4
"""Every roll is tried for so many objects in one fight. Any more are taken to be unharmed."""


def preview(scenario: Scenario, g: state.Game, action: Action) -> types.Preview:
    cost = engine.judge(g, action)
    if cost < 0:
        raise explanations.refusal(scenario, g, action, cost)
    kill = killed = 0.0
    if actions.SHAPES[actions.kind(action)].deed:
        actor = g.pieces[actions.slot(action)]
        for outcome in Outcome:
            if (chance := forecast.odds(g, action, outcome)) > 0:
                ways = _rehearsals(scenario, g, action, outcome)
                deaths = math.fsum(forecast.death_chance(g, actor, risks) for risks in ways)
                kill += chance * forecast.kill_chance(g, action, outcome, ways[0])
                killed += chance * deaths / len(ways)
    label = explanations.label(scenario, codec.decode(scenario, g, action))
    return {"label": label, "cost": cost, "kill": _tidy(kill), "killed": _tidy(killed)}


def _rehearsals(
    scenario: Scenario, g: state.Game, action: Action, outcome: Outcome
) -> list[forecast.Exposure]:
    """One for each of the equally likely rolls for the objects in a fight."""

    def rehearsed(jolts: int) -> forecast.Exposure:
        risks = scenario.new_exposure()
        forecast.rehearse(flat.clone(g), action, outcome, jolts, risks)
        return risks

    first = rehearsed(0)
    return [first, *map(rehearsed, range(1, DIE_FACES ** min(first.jolts, _MOST_JOLTS)))]


def _tidy(chance: float) -> float:
    """Rounding errors must not make a certainty look like less, or more."""
    if abs(chance) < _ROUNDING:
        return 0.0
    return 1.0 if abs(chance - 1.0) < _ROUNDING else chance


class _Path(NamedTuple):
    cost: int
    killed: float
    length: int
    order: int  # settles ties, so that nothing after it is compared
    steps: tuple[Action, ...]
    position: state.Game
    risks: forecast.Exposure


def reach(scenario: Scenario, g: state.Game, piece: state.Piece) -> list[types.Route]:
    """Dijkstra's search over rehearsed steps, turns and opened doors: cheapest, then safest."""
    if roster.is_waiting(piece):
        return []
    slot = piece.slot
    order = itertools.count()
    waiting = [_Path(0, 0.0, 0, next(order), (), g, scenario.new_exposure())]
    settled: set[object] = set()
    best: dict[tuple[Square, Facing], _Path] = {}
    while waiting:
        path = heapq.heappop(waiting)
        walker = path.position.pieces[slot]
        if (situation := _situation(path.position, walker)) in settled:
            continue
        settled.add(situation)
        if path.steps and walker.at != NOWHERE:
            best.setdefault((walker.at, walker.facing), path)
        for action, cost in _next_steps(g, path, slot):
            position, risks = flat.clone(path.position), flat.clone(path.risks)
            forecast.rehearse(position, action, Outcome.SUCCESS, 0, risks)
            if actions.kind(action) == Kind.OPEN_DOOR and _must_convert(position, slot):
                continue
            killed = _tidy(forecast.death_chance(g, piece, risks))
            steps = (*path.steps, action)
            onward = _Path(
                path.cost + cost, killed, len(steps), next(order), steps, position, risks
            )
            heapq.heappush(waiting, onward)
    best.pop((piece.at, piece.facing), None)
    decode = functools.cache(functools.partial(codec.decode, scenario, g))
    return [
        {
            "to": scenario.names.point(square),
            "facing": None if facing == Facing.NONE else facing.word,
            "cost": path.cost,
            "killed": path.killed,
            "actions": [plain.copied(decode(step)) for step in path.steps],
        }
        for (square, facing), path in sorted(best.items())
    ]


def _must_convert(g: state.Game, slot: Slot) -> bool:
    """A blip that opens a door on a marine goes no further."""
    walker = g.pieces[slot]
    is_exposed_blip = roster.is_blip(g, walker) and walker.at != NOWHERE
    return is_exposed_blip and vision.is_seen(g, roster.enemy_of(walker.side), walker.at)


def _around(g: state.Game, walker: state.Piece) -> list[Square]:
    if walker.at == NOWHERE:
        return [entries.onto(g, walker)]
    return list(squares.listed(g.board.adjacent, walker.at))


def _closed_doors(g: state.Game, walker: state.Piece) -> tuple[Square, ...]:
    """Those that it stands beside."""
    at = walker.at
    near = _around(g, walker) if at == NOWHERE else squares.listed(g.mission.doors_near, at)
    return tuple([square for square in near if squares.has_closed_door(g, square)])


def _situation(g: state.Game, walker: state.Piece) -> object:
    """All that decides where the piece can go next, its points apart."""
    return walker.at, walker.facing, walker.turned_free, _closed_doors(g, walker)


def _next_steps(start: state.Game, path: _Path, slot: Slot) -> Iterator[tuple[Action, int]]:
    """Only an action phase allows more than one action."""
    g = path.position
    if g.over or (path.steps and start.doing.step != Step.ACT):
        return
    walker = g.pieces[slot]
    tries = [actions.make(Kind.MOVE, slot, square, 0) for square in _around(g, walker)]
    tries += [actions.make(Kind.TURN, slot, 0, facing) for facing in range(FACINGS)]
    tries += [actions.make(Kind.OPEN_DOOR, slot, door, 0) for door in _closed_doors(g, walker)]
    for deed in tries:
        for action in (deed, actions.commanded(deed)):
            cost = (
                activation.judge(g, start.to_act, action) if path.steps else engine.judge(g, action)
            )
            if cost >= 0:
                yield action, cost
            if not refusals.is_about_payment(cost):
                break
