"""Everywhere that a piece can get to, and the chance that it dies on the way."""

import functools
import heapq
import itertools
import operator
from collections.abc import Iterator
from typing import NamedTuple

from hulkcore.content.scenario import Scenario
from hulkcore.game import branches, codec, payments, types
from hulkcore.game.branches import Branch
from hulkcore.kernels import flat, grid, plain
from hulkcore.kernels.layout import FACINGS, NOWHERE, Facing, Square
from hulkcore.rules import (
    actions,
    activation,
    aims,
    ambushes,
    engine,
    entries,
    falls,
    forecast,
    refusals,
    rehearsal,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.armies import dozing, troopers, wounds
from hulkcore.rules.terms import Action, Bulkhead, DoorState, Kind, Outcome, Slot, Step

_MOVES = Kind.MOVE, Kind.CLIMB, Kind.JUMP, Kind.LEAP
_WORKED_FROM_ELSEWHERE = Bulkhead.TERMINAL, Bulkhead.ONE_WAY
_DRILLED = operator.attrgetter("kneeling", "used", "half_point", "dancing", "may_follow")
_MOST_SIDE_BRANCHES = 30_000
"""In one search. A walk among many bodyguards or mines would otherwise have millions."""


class _Path(NamedTuple):
    cost: int
    killed: float
    pitfalls: int  # that it may fall into
    length: int
    diagonals: int  # so that a walk along a row does not zigzag
    order: int  # settles ties, so that nothing after it is compared
    steps: tuple[Action, ...]
    position: state.Game  # if nobody dies
    ends: list[Branch]
    killed_elsewhere: float = 0.0  # in branches that are no longer followed


def reach(scenario: Scenario, g: state.Game, piece: state.Piece) -> list[types.Route]:
    """Dijkstra's search over rehearsed steps, climbs, turns and doors: cheapest, then safest."""
    if roster.is_waiting(piece):
        return []
    slot = piece.slot
    kinds = enumerate(g.mission.door_kinds)
    bulkheads = [door for door, kind in kinds if kind.bulkhead in _WORKED_FROM_ELSEWHERE]
    order = itertools.count()
    waiting = [_Path(0, 0.0, 0, 0, 0, next(order), (), g, [branches.root(scenario, g, slot)])]
    settled: set[object] = set()
    best: dict[tuple[Square, Facing], _Path] = {}
    side_branches = 0
    while waiting:
        path = heapq.heappop(waiting)
        walker = path.position.pieces[slot]
        if (situation := _situation(path.position, walker, bulkheads)) in settled:
            continue
        settled.add(situation)
        if path.steps and walker.at != NOWHERE:
            best.setdefault((walker.at, walker.facing), path)
        if side_branches > _MOST_SIDE_BRANCHES:
            path = _narrowed(g, path)
        for action, cost in _next_steps(g, path, slot):
            ends = _after(scenario, path, action)
            side_branches += len(ends) - 1
            goal = actions.square(action) if actions.kind(action) in _MOVES else walker.at
            main = (
                ends[0]
                if len(ends) == 1
                else max(ends, key=functools.partial(_as_planned, slot, goal))
            )
            position = main.position
            if position.pieces[slot].serial == 0:
                continue
            if actions.kind(action) == Kind.OPEN_DOOR and _must_convert(position, slot):
                continue
            killed = branches.tidy(path.killed_elsewhere + _death_chance(g, ends))
            diagonals = path.diagonals + _is_diagonal(g, walker.at, position.pieces[slot].at)
            pitfalls = path.pitfalls + _may_fall(position, action)
            for taken, faced, all_faced in _with_facings(action, position, ends):
                steps = (*path.steps, *taken)
                rank = path.cost + cost, killed, pitfalls, len(steps), diagonals, next(order)
                heapq.heappush(
                    waiting, _Path(*rank, steps, faced, all_faced, path.killed_elsewhere)
                )
    best.pop((piece.at, piece.facing), None)
    decode = functools.cache(functools.partial(codec.decode, scenario, g))
    return [
        {
            "to": scenario.names.point(square),
            "facing": None if facing == Facing.NONE else facing.word,
            "cost": path.cost,
            "killed": path.killed * dozing.chance_of_acting(g, path.steps[0]),
            **payments.payment(g, path.position, slot),
            "actions": [plain.copied(decode(step)) for step in path.steps],
        }
        for (square, facing), path in sorted(best.items())
    ]


def _is_diagonal(g: state.Game, origin: Square, target: Square) -> bool:
    is_step = origin not in (NOWHERE, target) and target != NOWHERE
    return is_step and grid.direction(g.board, origin, target) in (1, 3, 5, 7)


def _may_fall(g: state.Game, action: Action) -> bool:
    if not g.mission.has_terrain or actions.kind(action) not in _MOVES:
        return False
    walker = g.pieces[actions.slot(action)]
    return falls.is_open_pitfall(g, walker.at) and not roster.profile(g, walker).sure_footed


def _with_facings(
    action: Action, position: state.Game, ends: list[Branch]
) -> Iterator[tuple[tuple[Action, ...], state.Game, list[Branch]]]:
    """A model that has come through a hole chooses its facing, so the path goes four ways."""
    slot = actions.slot(action)
    walker = position.pieces[slot]
    if actions.kind(action) not in (Kind.CLIMB, Kind.JUMP) or walker.facing == Facing.NONE:
        yield (action,), position, ends
        return
    for facing in map(Facing, range(FACINGS)):
        faced, copies = position, []
        for end in ends:
            copies.append(end._replace(position=flat.clone(end.position)))
            if end.position.pieces[slot].at == walker.at:
                copies[-1].position.pieces[slot].facing = facing
            if end.position is position:
                faced = copies[-1].position
        yield (action, actions.make(Kind.FACE, slot, 0, facing)), faced, copies


def _death_chance(start: state.Game, ends: list[Branch]) -> float:
    return sum([end.weight * forecast.death_chance(start, end.risks) for end in ends])


def _narrowed(start: state.Game, path: _Path) -> _Path:
    """Only the branch in which nobody dies goes on."""
    main = [branches.undivided(end) for end in path.ends if end.position is path.position]
    return path._replace(ends=main, killed_elsewhere=path.killed - _death_chance(start, main))


def _after(scenario: Scenario, path: _Path, action: Action) -> list[Branch]:
    """Where a death or a fall on the way has made the step impossible, the walk is over."""

    def step(g: state.Game, risks: forecast.Exposure) -> bool:
        return rehearsal.do_deed(g, action, Outcome.SUCCESS, risks)

    ends: list[Branch] = []
    for end in path.ends:
        if end.position is path.position or _is_possible(end, path.position, action):
            ends += branches.play(scenario, end, step)
        else:
            ends.append(end)
    return branches.merged(ends) if path.position.mission.has_armies and len(ends) > 1 else ends


def _is_possible(branch: Branch, planned: state.Game, action: Action) -> bool:
    g, slot = branch.position, actions.slot(action)
    if g.over or branch.risks.actor_died or g.pieces[slot].at != planned.pieces[slot].at:
        return False
    return activation.judge(g, g.to_act, action) >= 0


def _as_planned(slot: Slot, goal: Square, branch: Branch) -> tuple[bool, int, bool, int]:
    """Highest for the branch in which nobody has fallen, died or been wounded."""
    g = branch.position
    walker, in_play = g.pieces[slot], sum(force.piece_count for force in g.forces)
    if not g.mission.has_armies:
        return walker.at == goal, in_play, True, 0
    return walker.at == goal, in_play, not roster.is_prone(g, walker), wounds.left(g, walker)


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


def _situation(g: state.Game, walker: state.Piece, bulkheads: list[int]) -> object:
    """All that decides where the piece can go next, its points apart.

    It can open an ordinary door when it gets there, but may have to work a bulkhead from elsewhere.
    """
    near = [g.mission.door_at[square] for square in _closed_doors(g, walker)]
    doors = tuple([(door, g.doors[door]) for door in near + bulkheads])
    may_turn_free = g.mission.rules.free_turn_needs_move and roster.kit(g, walker).just_moved
    hauled = roster.kit(g, walker).hauled if g.mission.has_burdens else 0
    drilled = _DRILLED(troopers.of(g, walker)) if g.mission.has_armies else ()
    return walker.at, walker.facing, walker.turned_free, may_turn_free, hauled, doors, drilled


def _over_terrain(g: state.Game, walker: state.Piece) -> list[Action]:
    """A jump is part of a route only for one who is sure to land where it means to."""
    slot, mission = walker.slot, g.mission
    if roster.is_prone(g, walker):
        return [actions.make(Kind.STAND, slot, 0, facing) for facing in range(FACINGS)]
    ways = [(Kind.CLIMB, mission.links)]
    if roster.profile(g, walker).sure_footed:
        ways.append((Kind.JUMP, mission.landings))
    return [
        actions.make(kind, slot, square, 0)
        for kind, lists in ways
        for square in squares.listed(lists, walker.at)
    ]


def _of_an_army(g: state.Game, walker: state.Piece) -> list[Action]:
    slot = walker.slot
    if troopers.of(g, walker).kneeling:
        return [actions.make(Kind.STAND, slot, 0, walker.facing)]
    if roster.is_prone(g, walker):
        return [] if g.mission.has_terrain else _over_terrain(g, walker)
    ends = (aims.two_ahead(g, walker.at, facing) for facing in range(FACINGS))
    return [actions.make(Kind.LEAP, slot, square, 0) for square in ends if square != NOWHERE]


def _next_steps(start: state.Game, path: _Path, slot: Slot) -> Iterator[tuple[Action, int]]:
    """Only an action phase allows more than one action."""
    g = path.position
    if g.over or (path.steps and start.doing.step != Step.ACT):
        return
    walker = g.pieces[slot]
    if path.steps and g.mission.has_ambushes and ambushes.is_exposed(g, walker):
        return
    tries = [actions.make(Kind.MOVE, slot, square, 0) for square in _around(g, walker)]
    tries += [actions.make(Kind.TURN, slot, 0, facing) for facing in range(FACINGS)]
    tries += _over_terrain(g, walker) if g.mission.has_terrain and walker.at != NOWHERE else []
    tries += _of_an_army(g, walker) if g.mission.has_armies and walker.at != NOWHERE else []
    for door in _closed_doors(g, walker):
        is_scrambled = g.doors[g.mission.door_at[door]] == DoorState.SCRAMBLED
        tries += [actions.make(Kind.UNSCRAMBLE if is_scrambled else Kind.OPEN_DOOR, slot, door, 0)]
    for deed in tries:
        for action in (deed, actions.commanded(deed)):
            cost = (
                activation.judge(g, start.to_act, action) if path.steps else engine.judge(g, action)
            )
            if cost >= 0:
                yield action, cost
            if not refusals.is_about_payment(cost):
                break
