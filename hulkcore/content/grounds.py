"""Flatten a mission's terrain, and list the squares that its holes and chutes bring in reach."""

import itertools

from hulkcore.content import document
from hulkcore.content.names import Names
from hulkcore.kernels import arcs, boards, records, sight
from hulkcore.kernels.layout import FACINGS, NOWHERE, Board, Facing, Floor, Square
from hulkcore.rules import ground, signs, squares, state, tables
from hulkcore.rules.terms import NO_DOOR, NO_FEATURE, Terrain


def fill(mission: tables.Mission, given: document.Mission, names: Names, board: Board) -> None:
    """The mission's doors and ordnance are filled already."""
    features = document.features(given)
    lists = [list(map(names.square, each.squares)) for each in features]
    mission.has_levels = "levels" in given
    mission.has_other_sight = mission.has_levels or mission.has_armies
    mission.signs = signs.ALWAYS | (signs.TERRAIN if features else 0)
    mission.feature_squares = boards.square_lists(lists)
    mission.feature_at.fill(itertools.repeat(NO_FEATURE, len(mission.feature_at)))
    for number, (feature, written) in enumerate(zip(mission.features, features, strict=True)):
        feature.kind = Terrain[written.kind.upper()]
        feature.heading, feature.door = Facing.NONE, NO_DOOR
        for square in lists[number]:
            mission.feature_at[square] = number
    for chute in given.get("chutes", []):
        feature = mission.features[mission.feature_at[names.square(chute["at"])]]
        feature.heading = Facing[chute["heading"].upper()]
    for lift in given.get("lifts", []):
        feature = mission.features[mission.feature_at[names.square(lift["squares"][0])]]
        feature.door = mission.door_at[names.square(lift["door"])]
    holes = list(map(names.square, (*given.get("ladders", []), *given.get("pitfalls", []))))
    if may_melt(mission):
        holes = [square for square in names.squares.values() if board.below[square] != NOWHERE]
    _fill_reach(mission, board, holes)


def may_melt(mission: tables.Mission) -> bool:
    guns = *mission.ordnance, *(profile.gun for profile in mission.profiles)
    return any(gun.melts for gun in guns)


def _fill_reach(mission: tables.Mission, board: Board, holes: list[Square]) -> None:
    count = len(board.tiles)
    links: list[list[Square]] = [[] for _ in range(count)]
    landings: list[list[Square]] = [[] for _ in range(count)]
    across: list[set[Square]] = [set() for _ in range(count * FACINGS)]
    bare = records.allocate(Floor, cells=count)
    for hole in holes:
        under = board.below[hole]
        links[hole].append(under)
        links[under].append(hole)
        upper, lower = ([end, *squares.listed(board.adjacent, end)] for end in (hole, under))
        for square in upper:
            landings[square].append(under)
        pairs = itertools.chain(itertools.product(upper, lower), itertools.product(lower, upper))
        for (origin, target), facing in itertools.product(pairs, map(Facing, range(FACINGS))):
            if arcs.in_arc_across(board, origin, facing, target) and sight.sees_through(
                board, bare, origin, facing, target, hole, NOWHERE
            ):
                across[origin * FACINGS + facing].add(target)
    for number, feature in enumerate(mission.features):
        if feature.kind == Terrain.CHUTE:
            chute = squares.nth_listed(mission.feature_squares, number, 0)
            links[chute].append(chute)
            across[chute * FACINGS + feature.heading].add(chute)
    mission.links, mission.landings = boards.square_lists(links), boards.square_lists(landings)
    mission.across = boards.square_lists(list(map(sorted, across)))


def lay(g: state.Game) -> None:
    """All of it whole, as a game begins."""
    lasting = {Terrain.CHUTE: ground.CHUTE, Terrain.LIFT: ground.CAR}
    for number, feature in enumerate(g.mission.features):
        for square in squares.listed(g.mission.feature_squares, number):
            ground.change(g, square, 0, ground.bit_of(feature.kind) | lasting.get(feature.kind, 0))
