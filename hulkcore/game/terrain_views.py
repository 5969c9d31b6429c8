"""Terrain as plain data. A view lists all of it, and a saved position what has changed."""

from typing import NamedTuple

from hulkcore import caching
from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidRecord, quoted
from hulkcore.game import types
from hulkcore.kernels import plain
from hulkcore.kernels.layout import Square
from hulkcore.rules import fixtures, ground, squares, state
from hulkcore.rules.terms import NO_DOOR, NO_FEATURE, Terrain

INTACT, DESTROYED, MOLTEN = STATES = "intact", "destroyed", "molten"

_MADE = {
    (Terrain.RUBBLE.word, INTACT): ground.RUBBLE,
    (Terrain.PITFALL.word, INTACT): ground.PITFALL,
    (Terrain.PITFALL.word, MOLTEN): ground.MOLTEN,
}


class _Feature(NamedTuple):
    kind: str
    points: list[types.Point]


class _Fixed:
    def __init__(self, scenario: Scenario) -> None:
        tables, point = scenario.empty.mission, scenario.names.point
        self.features = [
            _Feature(each.kind.word, list(map(point, squares.listed(tables.feature_squares, n))))
            for n, each in enumerate(tables.features)
        ]
        self.ground = bytes(scenario.empty.ground)


_fixed = caching.once_for_each(_Fixed)


def is_untouched(scenario: Scenario, g: state.Game) -> bool:
    """It mostly is, and this is far quicker than a look at each square."""
    return bytes(g.ground) == _fixed(scenario).ground


def listed(scenario: Scenario, g: state.Game) -> list[types.TerrainView]:
    """The mission's own, and then what has been made in play, in the order of its squares."""
    features = _fixed(scenario).features
    if is_untouched(scenario, g):
        return [_shown(each, is_intact=True) for each in features]
    own = [_shown(each, fixtures.is_intact(g, n)) for n, each in enumerate(features)]
    return own + _made(scenario, g)


def changes(scenario: Scenario, g: state.Game) -> list[types.TerrainView]:
    if is_untouched(scenario, g):
        return []
    features = enumerate(_fixed(scenario).features)
    gone = [_shown(each, is_intact=False) for n, each in features if not fixtures.is_intact(g, n)]
    return gone + _made(scenario, g)


def _shown(feature: _Feature, is_intact: bool) -> types.TerrainView:
    condition = INTACT if is_intact else DESTROYED
    return {"kind": feature.kind, "squares": plain.copied(feature.points), "state": condition}


def _made(scenario: Scenario, g: state.Game) -> list[types.TerrainView]:
    return [
        {"kind": kind, "squares": [scenario.names.point(square)], "state": condition}
        for square, (now, before) in enumerate(zip(g.ground, scenario.empty.ground, strict=True))
        if now != before
        for (kind, condition), bit in _MADE.items()
        if now & ~before & bit
    ]


def restore(scenario: Scenario, g: state.Game, saved: list[types.TerrainView]) -> None:
    """From either list, onto the mission's own terrain."""
    for each in saved:
        square = scenario.names.square(each["squares"][0])
        number = g.mission.feature_at[square]
        is_its_own = number != NO_FEATURE and g.mission.features[number].kind.word == each["kind"]
        if is_its_own and each["state"] == DESTROYED and _may_be_destroyed(g, number):
            fixtures.take_away(g, number, leaves_rubble=False)
            for part in squares.listed(g.mission.feature_squares, number):
                ground.change(g, part, ground.RUBBLE, 0)  # what is left of it is listed apart
        elif (each["kind"], each["state"]) in _MADE:
            ground.change(g, square, 0, _MADE[each["kind"], each["state"]])
        elif not is_its_own or each["state"] != INTACT:
            raise InvalidRecord(f"position.terrain: the mission cannot have {quoted(each)}")


def _may_be_destroyed(g: state.Game, feature: int) -> bool:
    is_rubble = g.mission.features[feature].kind == Terrain.RUBBLE
    return fixtures.is_breakable(g, feature) or (is_rubble and g.mission.has_cards)


def name_at(scenario: Scenario, square: Square) -> str:
    """What a sentence calls the thing, other than a piece, that is attacked on the square."""
    g = scenario.empty
    if g.mission.door_at[square] != NO_DOOR or not g.mission.has_terrain:
        return "door"
    number = g.mission.feature_at[square]
    if number == NO_FEATURE or not fixtures.is_breakable(g, number):
        return Terrain.LADDER.word
    return name_of(g.mission.features[number].kind)


def name_of(kind: Terrain) -> str:
    return "outer door" if kind == Terrain.CHUTE else kind.word
