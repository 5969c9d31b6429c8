"""Terrain as plain data. A view lists all of it, and a saved position what has changed."""

from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidRecord, quoted
from hulkcore.game import types
from hulkcore.kernels.layout import Square
from hulkcore.rules import fixtures, ground, squares, state
from hulkcore.rules.terms import NO_DOOR, NO_FEATURE, Terrain

INTACT, DESTROYED, MOLTEN = STATES = "intact", "destroyed", "molten"

_MADE = {
    (Terrain.RUBBLE.word, INTACT): ground.RUBBLE,
    (Terrain.PITFALL.word, INTACT): ground.PITFALL,
    (Terrain.PITFALL.word, MOLTEN): ground.MOLTEN,
}


def listed(scenario: Scenario, g: state.Game) -> list[types.TerrainView]:
    """The mission's own, and then what has been made in play, in the order of its squares."""
    return [_feature(scenario, g, n) for n in range(len(g.mission.features))] + _made(scenario, g)


def changes(scenario: Scenario, g: state.Game) -> list[types.TerrainView]:
    gone = (n for n in range(len(g.mission.features)) if not fixtures.is_intact(g, n))
    return [_feature(scenario, g, n) for n in gone] + _made(scenario, g)


def _feature(scenario: Scenario, g: state.Game, number: int) -> types.TerrainView:
    return {
        "kind": g.mission.features[number].kind.word,
        "squares": list(
            map(scenario.names.point, squares.listed(g.mission.feature_squares, number))
        ),
        "state": INTACT if fixtures.is_intact(g, number) else DESTROYED,
    }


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
