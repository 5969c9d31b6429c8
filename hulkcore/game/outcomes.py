"""Every position that an action can lead to, with its exact chance.

The action is played again and again, each time with one more draw decided. Trails that meet in
one position go on as one, so that they form a graph which is far smaller than the tree of dice.
"""

import collections
import functools
import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from hulkcore import caching, integers
from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidArgument, TooManyOutcomes, quoted
from hulkcore.kernels import digest, flat, records
from hulkcore.rules import events, hands, rehearsal, rolls, state
from hulkcore.rules.terms import DIE_FACES, Action
from hulkcore.rules.trail import Fork, Trail
from hulkcore.search import tracing

USUAL_LIMIT = 20_000
HIGHEST_LIMIT = 1_000_000

_Results = Sequence[tuple[int, float]]
_Follow = Callable[[state.Game, events.Log, Trail, int], int]


@dataclass(eq=False, slots=True)
class _Node:
    """A fork with its results, or else a position at the next decision."""

    choices: tuple[int, ...]
    results: _Results = ()
    position: state.Game | None = None
    children: list[tuple["_Node", float]] = field(default_factory=list)
    parents_left: int = 0
    chance: float = 0.0


def of_action(
    scenario: Scenario, g: state.Game, action: Action, limit: object
) -> list[tuple[float, state.Game]]:
    """Of a legal action, the likeliest first."""

    def follow(position: state.Game, log: events.Log, trail: Trail, length: int) -> int:
        return tracing.follow(position, log, trail, action, length)

    return _explored(scenario, g, follow, _checked_limit(limit))


def of_step(scenario: Scenario, g: state.Game) -> list[tuple[float, state.Game]]:
    """The same, of the step that a rehearsal has stopped at."""
    return _explored(scenario, g, rehearsal.follow, USUAL_LIMIT)


def _explored(
    scenario: Scenario, g: state.Game, follow: _Follow, limit: int
) -> list[tuple[float, state.Game]]:
    logs = _spare_logs(scenario)
    log = logs.pop() if logs else _new_log(scenario)
    try:
        root = _Explorer(g, log, follow, limit).explore()
    finally:
        logs.append(log)
    return sorted(_weighed(root), key=lambda outcome: -outcome[0])


class _Explorer:
    def __init__(self, g: state.Game, log: events.Log, follow: _Follow, limit: int) -> None:
        assert log.trail is not None
        self._start = flat.clone(g)
        self._start.log = log
        self._log, self._trail, self._follow, self._limit = log, log.trail, follow, limit
        self._tries = 0
        self._known: dict[int, _Node] = {}
        self._open: collections.deque[_Node] = collections.deque()

    def explore(self) -> _Node:
        root = self._reach(())
        assert root is not None
        while self._open:
            node = self._open.popleft()
            for result, chance in node.results:
                if child := self._reach((*node.choices, result)):
                    node.children.append((child, chance))
                    child.parents_left += 1
        return root

    def _reach(self, choices: tuple[int, ...]) -> _Node | None:
        g, trail = flat.clone(self._start), self._trail
        trail.choices.fill(choices)
        key = self._follow(g, self._log, trail, len(choices)) or trail.meeting
        if trail.is_void:
            return None
        if key in self._known:
            return self._known[key]
        if trail.fork == Fork.NONE:
            g.log = None
            node = _Node(choices, position=g)
        else:
            node = _Node(choices, _results(trail.fork, trail.size))
            self._promise(len(node.results))
            self._open.append(node)
        if key:
            self._known[key] = node
        return node

    def _promise(self, tries: int) -> None:
        """They count as soon as they are in sight, and not when they are made."""
        self._tries += tries
        if self._tries > self._limit:
            raise TooManyOutcomes(
                f"chance can go more than {self._limit:,} ways after this action: "
                "raise the limit, or sample it with resample and apply_action"
            )


def _weighed(root: _Node) -> list[tuple[float, state.Game]]:
    """A node hands its chance on once all that lead to it have."""
    root.chance = 1.0
    ready, ends = [root], []
    for node in ready:
        if node.position is not None:
            ends.append((node.chance, node.position))
        total = math.fsum(chance for _, chance in node.children)
        for child, chance in node.children:
            child.chance += node.chance * chance / total
            child.parents_left -= 1
            if not child.parents_left:
                ready.append(child)
    return [(1.0, ends[0][1])] if len(ends) == 1 else ends


@functools.lru_cache(maxsize=64)
def _results(fork: Fork, size: int) -> _Results:
    """Those that can come of a fork, each with a weight."""
    if fork == Fork.EVEN:
        return [(result, 1) for result in range(size)]
    if fork == Fork.TEST:
        success = rolls.chance_of_at_least(1, size)
        return [each for each in ((1, success), (0, 1 - success)) if each[1] > 0]
    throws = itertools.combinations_with_replacement(range(1, DIE_FACES + 1), size)
    return [(functools.reduce(hands.with_die, each, hands.EMPTY), _orders(each)) for each in throws]


def _orders(faces: tuple[int, ...]) -> int:
    alike = math.prod(math.factorial(faces.count(face)) for face in set(faces))
    return math.factorial(len(faces)) // alike


def _checked_limit(limit: object) -> int:
    number = integers.whole(limit)
    if number is None or not 1 <= number <= HIGHEST_LIMIT:
        rule = f"a whole number from 1 to {HIGHEST_LIMIT:,}"
        raise InvalidArgument(f"limit is {rule}, not {quoted(limit)}")
    return number


@caching.once_for_each
def _spare_logs(scenario: Scenario) -> list[events.Log]:
    return []


def _new_log(scenario: Scenario) -> events.Log:
    log = scenario.new_log()
    log.trail = trail = records.allocate(Trail, choices=len(log.script))
    trail.hashed_bytes = digest.size_after(scenario.empty.dice)
    return log
