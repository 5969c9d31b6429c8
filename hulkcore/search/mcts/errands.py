"""What the mission asks of each side, read from its endings and shared out among the marines.

Each errand has a field: the action points from every pose to where the errand is done.
"""

from collections.abc import Iterator
from enum import auto
from typing import Final

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.kernels.records import Byte, Long, Record, Shared, Short, Term
from hulkcore.rules import aims, bulkheads, roster, squares, state, tables
from hulkcore.rules.terms import NEVER, Bulkhead, Side
from hulkcore.search.mcts import atlas, crossings, footing
from hulkcore.search.mcts.weights import Doctrine, Weights

MOST_ERRANDS: Final = 24
NO_ERRAND: Final = -1
ANYONE: Final = -1
FAR: Final = 1000
_BULKHEAD_DETOUR: Final = 20
_POINTS_IN_A_TURN: Final = 5


class Task(Term):
    BURN = auto()
    FLAME_FROM = auto()
    BREACH = auto()
    EXIT = auto()
    FETCH = auto()
    SMASH = auto()
    SEAL = auto()
    BLOCKADE = auto()
    HUNT = auto()
    POST = auto()
    ESCORT = auto()
    WRECK = auto()
    DELIVER = auto()


class Plan(Term):
    """The kind of ending that the marines play for. Each has its own evaluation."""

    RAID = auto()
    CARRY = auto()
    ESCAPE = auto()
    HOLD = auto()
    HUNT = auto()


class Errand(Record):
    task: Task
    subject: int  # an area, a wall, an object, an entry area, a pose or a bit of `ground`
    runner: Short  # the slot of the nearest marine who is sent, or -1
    escort: Byte  # the errand of those who go with him
    goal: Square


class Duty(Record):
    """A marine's part."""

    errand: Byte
    is_vital: bool


class Briefing(Record):
    """Made once for a decision, and only read while the search runs."""

    marches: Shared[atlas.Atlas]  # with only the ways that a marine would take
    atlas: Shared[atlas.Atlas]
    doctrine: Shared[Doctrine]
    weights: Weights  # those of the plan
    forbidden_fires: Long  # areas, a bit for each
    forbidden_flamers: Long
    walls_at_stake: Long
    errand_count: int
    fuel_needed: int
    leavers: int  # how many marines must have escaped
    deadline: int  # the turn that they must last to, or 0
    time_limit: int  # the turn that they must win by
    doomed_items: int  # a bit for each that its carrier should smash
    ward: Square  # where the Stealers must get to, or NOWHERE
    plan: Plan
    stealers_escape: bool
    has_more_to_do: bool  # than the one errand
    errands: Array[Errand]
    duties: Array[Duty]  # by slot
    openness: Array[int]  # by entry area
    traffic: Array[int]  # by square
    on_route: Array[bool]  # by square: a runner has yet to cross it
    ring: Array[Short]
    is_queued: Array[bool]  # by pose
    fields: Array[Short]  # by errand and pose


def points(brief: Briefing, errand: int, where: int) -> int:
    return 0 if errand == NO_ERRAND else brief.fields[errand * len(brief.ring) + where]


def task_of(brief: Briefing, marine: state.Piece) -> Task:
    errand = brief.duties[marine.slot].errand
    return Task.HUNT if errand == NO_ERRAND else brief.errands[errand].task


def turns_to_spare(g: state.Game, brief: Briefing, to_go: int) -> int:
    return brief.time_limit - g.turn - to_go // _POINTS_IN_A_TURN


def has_room(brief: Briefing) -> bool:
    return brief.errand_count < MOST_ERRANDS


def add(brief: Briefing, task: Task, subject: int) -> int:
    """A new errand. Give it goals with `aim_at`, and then `spread` its field."""
    number = brief.errand_count
    brief.errand_count += 1
    errand = brief.errands[number]
    errand.task = task
    errand.subject = subject
    errand.runner = -1
    errand.escort = NO_ERRAND
    errand.goal = NOWHERE
    for where in range(len(brief.ring)):
        brief.fields[number * len(brief.ring) + where] = FAR
    return number


def aim_at(brief: Briefing, errand: int, where: int, cost: int) -> None:
    brief.fields[errand * len(brief.ring) + where] = min(cost, FAR)


def aim_at_square(brief: Briefing, errand: int, square: int, cost: int) -> None:
    for facing in range(FACINGS):
        aim_at(brief, errand, atlas.pose(square, facing), cost)


def confront(g: state.Game, brief: Briefing, errand: int, square: Square, is_apart: bool) -> None:
    """Aim at the poses that face the square; if `is_apart`, from another section."""
    for facing in range(FACINGS):
        behind = atlas.ahead(g, atlas.pose(square, facing + 2))
        if behind == NOWHERE:
            continue
        if not is_apart or squares.section(g, behind) != squares.section(g, square):
            aim_at(brief, errand, atlas.pose(behind, facing), 0)


def spread(g: state.Game, brief: Briefing, errand: int) -> None:
    """Work back from the goals, at the pace of the side's oldest piece."""
    profile = roster.profile(g, roster.nth(g, Side.MARINES, 0))
    is_rough = g.mission.has_terrain
    size = len(brief.ring)
    waiting = 0
    for where in range(size):
        if points(brief, errand, where) < FAR:
            brief.ring[waiting] = where
            brief.is_queued[where] = True
            waiting += 1
    head = 0
    while waiting > 0:
        where = brief.ring[head]
        brief.is_queued[where] = False
        head = head + 1 if head + 1 < size else 0
        waiting -= 1
        square = aims.square_of(where)
        cost = points(brief, errand, where)
        waiting += _lower(brief, errand, atlas.pose(square, where + 1), cost + 1, head + waiting)
        waiting += _lower(brief, errand, atlas.pose(square, where + 3), cost + 1, head + waiting)
        cost += _detour(g, square)
        if is_rough:
            cost += crossings.detour(g, square)
            waiting += _lower_beyond_holes(g, brief, errand, square, cost, head + waiting)
        for link in atlas.links(brief.marches, square):
            if is_rough and _is_no_way_in(g, square, link):
                continue
            step = _step_back(profile, link, where)
            if step != NEVER:
                earlier = atlas.pose(link.square, where)
                waiting += _lower(brief, errand, earlier, cost + step, head + waiting)


def _lower_beyond_holes(
    g: state.Game, brief: Briefing, errand: int, square: Square, cost: int, tail: int
) -> int:
    """Of the poses from which a hole leads to the square. Returns how many it has queued."""
    marine = roster.nth(g, Side.MARINES, 0)
    queued = 0
    for way in range(2):
        origin = crossings.beyond(g, square, way == 0)
        step = NEVER if origin == NOWHERE else crossings.cost(g, marine, origin, square)
        for facing in range(0 if step == NEVER else FACINGS):
            queued += _lower(brief, errand, atlas.pose(origin, facing), cost + step, tail + queued)
    return queued


def _is_no_way_in(g: state.Game, square: Square, link: atlas.Link) -> bool:
    if link.direction == atlas.VERTICAL or footing.is_chute(g, link.square):
        return True
    return crossings.is_awkward(g, square, link.square, link.direction)


def _step_back(profile: tables.Profile, link: atlas.Link, where: int) -> int:
    return atlas.step_cost(profile, link.direction + 4, aims.facing_of(where))


def _detour(g: state.Game, square: Square) -> int:
    if not bulkheads.is_closed_at(g, square):
        return 0
    return 0 if bulkheads.kind_at(g, square).bulkhead == Bulkhead.PLAIN else _BULKHEAD_DETOUR


def _lower(brief: Briefing, errand: int, where: int, cost: int, tail: int) -> int:
    """Returns how many poses it has queued."""
    if cost >= points(brief, errand, where):
        return 0
    aim_at(brief, errand, where, cost)
    if brief.is_queued[where]:
        return 0
    brief.is_queued[where] = True
    brief.ring[tail if tail < len(brief.ring) else tail - len(brief.ring)] = where
    return 1


def conditions_of(g: state.Game, ending: tables.Ending) -> Iterator[tables.Condition]:
    for index in range(ending.first_condition, ending.first_condition + ending.condition_count):
        yield g.mission.conditions[index]
