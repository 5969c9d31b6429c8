"""Where a mission's Marines have to get to, read from its victory conditions."""

from hulkcore.content import document
from hulkcore.content.scenario import Scenario
from hulkcore.kernels import grid, records
from hulkcore.kernels.layout import Square
from hulkcore.rules.terms import Kind, Side, Test
from hulkcore.search.learning import scoring

_BURNING = {Test.BURNED.word, Test.FLAMED_FROM.word}
_ESCAPING = {Test.ESCAPED.word, Test.OBJECT_ESCAPED.word}
_TERRAIN_FOR = {"tanks_destroyed": "tank", "lifts_destroyed": "lift", "canisters_dropped": "shaft"}


def to_burn(scenario: Scenario) -> set[Square]:
    areas = scenario.mission["areas"]
    return {
        scenario.names.square(point)
        for ending in scenario.endings
        if ending["winner"] == Side.MARINES.word
        for condition in ending["when"]
        if condition["type"] in _BURNING
        for point in areas[condition["area"]]["squares"]
    }


def _to_leave_by(scenario: Scenario) -> set[Square]:
    is_wanted = any(
        condition["type"] in _ESCAPING
        for ending in scenario.endings
        if ending["winner"] == Side.MARINES.word
        for condition in ending["when"]
    )
    exits = {scenario.names.square(each["at"]) for each in scenario.mission["exits"]}
    return exits | _squares_of(scenario, "chute") if is_wanted else set()


def _to_work_on(scenario: Scenario) -> set[Square]:
    kinds = (
        _TERRAIN_FOR[condition["type"]]
        for ending in scenario.endings
        if ending["winner"] == Side.MARINES.word
        for condition in ending["when"]
        if condition["type"] in _TERRAIN_FOR
    )
    return _squares_of(scenario, *kinds)


def _squares_of(scenario: Scenario, *kinds: str) -> set[Square]:
    features = (each for each in document.features(scenario.mission) if each.kind in kinds)
    return {scenario.names.square(point) for each in features for point in each.squares}


def course(scenario: Scenario) -> scoring.Course:
    """Anyone runs for an exit or for terrain. For an area to burn, those with flamers run."""
    g, exits, sites = scenario.opening, _to_leave_by(scenario), _to_work_on(scenario)
    by_chute = bool(exits) and "chutes" in scenario.mission
    made = records.allocate(scoring.Course, runs=len(g.mission.profiles), nearness=len(g.occupants))
    made.escape_counts = bool(exits)
    for number, profile in enumerate(g.mission.profiles):
        deeds = g.mission.repertoires.part(
            profile.first_deed, profile.first_deed + profile.deed_count
        )
        made.runs[number] = bool(sites) or by_chute or (Kind.EXIT if exits else Kind.FLAME) in deeds
    marines = [piece for piece in g.pieces.having("serial") if piece.side == Side.MARINES]
    made.marine_count = max(len(marines), 1)
    made.runner_count = max(sum(made.runs[piece.profile] for piece in marines), 1)
    rings = _rings(scenario, exits or sites or to_burn(scenario))
    furthest = max(len(rings) - 1, 1)
    for steps, ring in enumerate(rings):
        for square in ring:
            made.nearness[square] = scoring.ONE * (furthest - steps) // furthest
    return made


def _rings(scenario: Scenario, goals: set[Square]) -> list[set[Square]]:
    """The squares at each number of steps from the nearest goal."""
    rings, seen, ring = [], set(goals), goals
    uppers = _squares_of(scenario, "ladder", "pitfall")
    holes = [{upper, scenario.board.below[upper]} for upper in uppers]
    while ring:
        rings.append(ring)
        beside = {near for each in ring for near in grid.adjacent_squares(scenario.board, each)}
        ring = beside.union(*(ends for ends in holes if ends & ring)) - seen
        seen |= ring
    return rings
