"""Moving: make up some moves, appraise where each ends, and play the best that is legal."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from hulkcore.bots.epic import melee, retreat, routes
from hulkcore.bots.epic.aims import Aims
from hulkcore.bots.epic.appraisal import Appraisal
from hulkcore.bots.epic.outlook import Outlook
from hulkcore.epic import _geometry as geometry
from hulkcore.epic.measures import CM, SLACK, Point, cm_point
from hulkcore.epic.rules import ground, movement, paths
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.paths import Move
from hulkcore.epic.rules.state import Action, Piece

_SWERVES = (0, 25, -25, 55, -55, 88, -88)
_JITTER = 10
"""Degrees. A piece that found no way through looks along other lines in the next turn."""
_STATION, _SHORTEST = 3 * CM, CM
_DOORS_TRIED, _WALLS_TRIED, _MOVES_TRIED = 3, 2, 8
_QUARTER = 89


class Option(NamedTuple):
    score: float
    action: Action
    face: Point | None = None


def move(look: Outlook) -> Action:
    b, aims = look.b, Aims(look)
    if b.segment == "fall_back" and (action := retreat.fall_back(look)):
        return action
    piece = _next_mover(look, aims)
    if piece.status == "aboard":
        return _disembark(look, aims, piece)
    judge = Appraisal(look, aims, piece, b.order_of(piece))
    if way_out := _exit(look, piece, judge.goal.edge):
        return way_out
    options = sorted(_options(look, aims, judge, piece), key=lambda each: -each.score)
    for option in options[:_MOVES_TRIED]:
        if option.action["type"] == "hold":
            if routes.may_hold(look, piece):
                return _turned(look, routes.move(piece, []), piece, option.face) or option.action
        elif (made := routes.judged(look, option.action)) and not routes.is_mined(b, made):
            return _turned(look, option.action, made.piece, option.face) or option.action
    return _best_of_the_sample(look, judge, piece)


def _next_mover(look: Outlook, aims: Aims) -> Piece:
    """The front of a detachment goes first, and makes room for the rest."""
    b = look.b
    first = b.pieces[b.waiting[0]]
    if first.origin or first.unloaded or first.status != "table":
        return first
    x, y = aims.goal(first).at
    ready = [
        each
        for each in b.members(first.detachment)
        if each.id in b.waiting and each.status == "table" and movement.is_eligible(b, each)
    ]
    return min(ready, key=lambda each: ground.gap_to_point(each, x, y))


def _hold(piece: Piece) -> Action:
    return {"type": "hold", "piece": piece.id}


def _disembark(look: Outlook, aims: Aims, stand: Piece) -> Action:
    b = look.b
    if aims.is_convoy(b.pieces[stand.aboard]) and routes.may_hold(look, stand):
        return _hold(stand)
    return _best_of_the_sample(look, Appraisal(look, aims, b.pieces[stand.aboard], "none"), stand)


def _exit(look: Outlook, piece: Piece, edge: str) -> Action | None:
    b = look.b
    if not edge or ground.edges_at(b, piece.x, piece.y)[edge] > paths.allowance(b, piece):
        return None
    for lead, start in routes.starts(b, piece):
        for point in routes.on_the_edge(b, start, edge):
            action = {**routes.move(piece, [*lead, point]), "type": "exit"}
            if routes.judged(look, action):
                return action
    return None


def _options(look: Outlook, aims: Aims, judge: Appraisal, piece: Piece) -> Iterator[Option]:
    b = look.b
    staying = judge.of(piece)
    yield Option(staying.score, _hold(piece), staying.face)
    far = paths.allowance(b, piece) - piece.moved - 2 * SLACK
    starts = sorted(routes.starts(b, piece), key=lambda each: math.dist(each[1], judge.goal.at))
    for lead, start in starts[:_DOORS_TRIED] if far > _SHORTEST else ():
        for path in _paths(look, judge, piece, start, far):
            verdict = judge.of(piece._replace(x=path[-1][0], y=path[-1][1], building=""))
            yield Option(verdict.score, routes.move(piece, [*lead, *path]), verdict.face)
    for action in _contacts(look, judge, piece, starts[0][0], far):
        if made := routes.planned(look, piece, action):
            gain = melee.gain(look, aims, made)
            yield Option(judge.of(made.piece).score + gain, action)


def _paths(
    look: Outlook, judge: Appraisal, piece: Piece, start: Point, far: int
) -> Iterator[list[Point]]:
    """Straight ones, and ones with a bend where it has the turns for that."""
    b, goal = look.b, judge.goal.at
    way = routes.bearing(start, goal) + look.chance.randint(-_JITTER, _JITTER)
    is_stand, turns = piece.unit.kind == "infantry", paths.turns_allowed(b, piece) - piece.turns
    ways = [way + swerve for swerve in _SWERVES]
    if not is_stand:
        ways = [routes.turned(piece.facing, each, _QUARTER * turns) for each in ways]
        ways.append(piece.facing)
    ends = [
        geometry.ahead(*start, each, length)
        for each in dict.fromkeys(each % 360 for each in ways)
        for length in (far, far // 2)
    ]
    if judge.anchors:
        mate = min(judge.anchors, key=lambda each: ground.gap(piece, each))
        for point in ground.around(mate, piece, _STATION, every=60):
            ends.append(geometry.along(*start, *point, min(geometry.distance(*start, *point), far)))
    may_bend = is_stand or turns > 1
    is_blocked = not _is_clear(b, piece, start, geometry.ahead(*start, way, far))
    for end in ends:
        if not _is_clear(b, piece, start, end):
            continue
        yield [end]
        left = far - geometry.distance(*start, *end)
        if is_blocked and may_bend and left > _SHORTEST:
            onwards = geometry.along(*end, *goal, left)
            if _is_clear(b, piece, end, onwards):
                yield [end, onwards]


def _is_clear(b: Battle, piece: Piece, start: Point, end: Point) -> bool:
    """A quick sieve. The rules have the last word."""
    if not b.holds(*end) or start == end:
        return False
    line = (*end, *end) if piece.unit.kind == "titan" else (*start, *end)
    for name in b.scene.walls(*line, piece.unit.radius):
        if piece.unit.kind == "vehicle" or not b.buildings[name].rubble:
            return False
    if piece.unit.jumps or piece.unit.kind == "titan":
        return all(each.id == piece.id for each in b.near(*end, piece.unit.radius))
    return all(name == piece.id for name in b.scene.swept(*line, piece.unit.radius))


def _contacts(
    look: Outlook, judge: Appraisal, piece: Piece, lead: list[Point], far: int
) -> Iterator[Action]:
    """Moves that end against something, or inside a building."""
    b, (x, y) = look.b, lead[0] if lead else (piece.x, piece.y)
    reach = max(far, 0) + piece.unit.radius + 2 * SLACK
    for foe in melee.prey(look, piece, reach):
        yield routes.move(piece, lead, target=foe.id)
    if piece.unit.kind != "infantry":
        return
    for building in ground.buildings_touched(b, piece):
        if building.id != piece.building:
            for cell in b.cells(building):
                yield {"type": "enter", "piece": piece.id, "to": cm_point(*cell)}
    walls = [b.buildings[name] for name in b.scene.buildings_near(x, y, reach)]
    walls = [each for each in walls if not each.rubble and each.id != piece.building]
    walls.sort(key=lambda each: geometry.distance(each.x, each.y, *judge.goal.at))
    for building in walls[:_WALLS_TRIED]:
        yield routes.move(piece, lead, target=building.id)
        if building.id == judge.goal.building or ground.occupants(b, building.id, look.enemy):
            for way in routes.round_the_walls(b, piece, building):
                yield routes.move(piece, [*lead, *way], target=building.id)


def _turned(look: Outlook, action: Action, after: Piece, face: Point | None) -> Action | None:
    """The move with a last turn, as far towards that point as is allowed."""
    if face is None or after.unit.kind == "infantry":
        return None
    wanted = routes.bearing((after.x, after.y), face)
    for facing in dict.fromkeys((wanted, routes.turned(after.facing, wanted, _QUARTER))):
        if facing != after.facing and routes.judged(look, turning := {**action, "facing": facing}):
            return turning
    return None


def _best_of_the_sample(look: Outlook, judge: Appraisal, piece: Piece) -> Action:
    """The rules' own sample has a legal move wherever standing still is not one."""

    def rank(option: tuple[Action, Move]) -> tuple[bool, float]:
        made = option[1]
        is_sound = made.ending not in ("exit", "embark") and not routes.is_mined(look.b, made)
        return is_sound, judge.of(made.piece).score

    best = max(movement.options(look.b, piece), key=rank, default=None)
    if best is None:
        return _hold(piece)
    is_better = rank(best) > (True, judge.of(piece).score) or piece.status == "aboard"
    return best[0] if is_better or not routes.may_hold(look, piece) else _hold(piece)
