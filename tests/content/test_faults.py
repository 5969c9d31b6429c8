"""One mistake gives one fault, at its key, and many mistakes are listed together."""

import pytest

import hulkcore
from tests.content.samples import (
    MISSING,
    changed,
    faults,
    only_fault,
    position_mission,
    squad_mission,
)

IN_A_SQUAD_MISSION = [
    ("format", 0, "format: expected 1, not 0"),
    ("format", 2, "format: format 2 needs a newer hulkcore"),
    ("name", 7, "name: expected text in quotes"),
    ("name", "a\x1b[2J", "name: it holds the control character '\\x1b'"),
    ("ruleset", "1ee", "ruleset: unknown rule set '1ee'; did you mean '1e'?"),
    ("board", MISSING, "board: it is missing"),
    ("board", 5, "board: expected a drawing in quotes"),
    ("board", "...", "board: it has no floor"),
    ("doors", {"at": [9, 2]}, "doors: expected a list"),
    ("doors.1", [9, 2], "doors[1]: expected a table"),
    ("doors.1.at", [0, 0], "doors[1].at: [0, 0] is not a floor square"),
    ("doors.1.at", [3, 2], "doors[1].at: there is already a door at [3, 2]"),
    ("doors.1.at", "9,2", "doors[1].at: expected a square as [x, y]"),
    ("doors.1.at", [True, 2], "doors[1].at: expected a square as [x, y]"),
    ("entries", "N", "entries: expected a list"),
    ("entries", [], "blips: blips need an entry area"),
    ("entries.1.name", "N", "entries[1].name: 'N' is used twice"),
    (
        "entries.0.heading",
        "soth",
        "entries[0].heading: unknown heading 'soth'; did you mean 'south'",
    ),
    ("exits", 0, "exits: expected a list"),
    ("exits", MISSING, "victory[0].when[0].type: object_escaped needs exits"),
    ("areas", [], "areas: expected a table"),
    ("areas.airlock", {}, "areas.airlock: it has no floor square"),
    ("areas.airlock", "a", "areas.airlock: expected a table"),
    ("areas.airlock.letters", "xz", "areas.airlock.letters: no square is drawn with 'x' or 'z'"),
    ("areas.airlock", {"squares": [[0, 2], [1, 2], [0, 0]]}, "areas.airlock.squares[2]: [0, 0]"),
    ("areas.hall.blocks", [[[0, 0], [1, 1]]], "areas.hall.blocks[0]: there is no floor from"),
    ("areas.hall.blocks", [[3, 2, 8, 2]], "areas.hall.blocks[0]: expected two corners"),
    ("areas. vault", {"letters": "v"}, "areas: 'vault' is used twice"),
    ("walls.0.name", "a hatch", "walls[0].name: expected a name"),
    ("walls.0.facing", "south", "walls[0].squares: there is floor, not a wall, south of [12, 1]"),
    ("rules.lurk_range", 51, "rules.lurk_range: expected a whole number from 0 to 50, not 51"),
    ("rules.may_lurk", "maybe", "rules.may_lurk: expected true or false"),
    ("squads", "A", "squads: expected a list"),
    ("squads.0", "A", "squads[0]: expected a table"),
    ("squads.0.name", "A A", "squads[0].name: expected a name"),
    ("squads.0.area", "airlok", "squads[0].area: unknown area 'airlok'; did you mean 'airlock'?"),
    ("squads.0.pieces", [], "squads[0].pieces: it is empty"),
    (
        "squads.0.pieces",
        ["terminator"] * 4,
        "squads[0].area: 4 pieces may find only 3 free squares",
    ),
    ("squads.1.pieces", ["flamer"] * 4, "squads[1].area: 4 pieces may find only 3 free sections"),
    ("squads.0.pieces.0", "sargent", "squads[0].pieces[0].unit: unknown unit 'sargent'; did you"),
    ("squads.0.pieces.0", "genestealer", "squads[0].pieces[0]: a squad belongs to the marines"),
    ("squads.0.pieces.2.weapons", ["flamer"], "squads[0].pieces[2].weapons[0]: unknown weapon"),
    ("blips.bag", {"1": 0}, "blips.bag: it holds no counter"),
    ("blips.bag", {"4": 1}, "blips.bag: unknown key '4'; choose from 1, 2, 3"),
    ("objects.0", "box", "objects[0]: expected a table"),
    ("objects.0.name", MISSING, "objects[0].name: it is missing"),
    ("objects.0.at", [9, 2], "objects[0].at: there is a closed door at [9, 2]"),
    ("objects.0.squad", "A", "objects[0]: give one of `squad`, `carrier` and `at`"),
    ("victory.0.winner", "marine", "victory[0].winner: unknown winner 'marine'; did you mean"),
    ("victory.0.when", [], "victory[0].when: it is empty"),
    ("victory.1.when.0.type", "burnt", "victory[1].when[0].type: unknown condition 'burnt'; did"),
    ("victory.1.when.0.side", "marines", "victory[1].when[0].side: burned takes only area"),
    ("victory.4.when.0.at_least", 0, "victory[4].when[0].at_least: expected a whole number"),
]

IN_A_POSITION = [
    ("start", MISSING, "mission: give either `squads` to deploy or a ready position"),
    ("start", "now", "start: expected a table"),
    ("start.turn_of", "stealer", "start.turn_of: unknown side 'stealer'; did you mean"),
    ("start.command_points", 7, "start.command_points: expected a whole number from 0 to 6"),
    ("start.doors", [], "start: unknown key 'doors'; in TOML, a key of the mission itself goes"),
    ("blips", {"start": 1}, "blips.start: a ready position lists its blips"),
    ("entries.0.name", "A A", "entries[0].name: expected a name"),
    ("entries.0.heading", "up", "entries[0].heading: unknown heading 'up'"),
    ("start.pieces.1", "flamer", "start.pieces[1]: expected a table"),
    ("start.pieces.1.unit", "flammer", "start.pieces[1].unit: unknown unit 'flammer'; did you"),
    ("start.pieces.1.id", "m 2", "start.pieces[1].id: expected a name"),
    ("start.pieces.2.id", "m1", "start.pieces[2].id: 'm1' is used twice"),
    ("start.pieces.1.at", [0, 0], "start.pieces[1].at: m1 is already at [0, 0]"),
    ("start.pieces.1.at", [3, 0], "start.pieces[1].at: there is a closed door at [3, 0]"),
    ("start.pieces.1.at", MISSING, "start.pieces[1]: give either `at`"),
    ("start.pieces.1.facing", MISSING, "start.pieces[1].facing: it is missing"),
    ("start.pieces.1.count", 9, "start.pieces[1].count: expected a whole number from 1 to 3"),
    ("start.pieces.1.count", 1, "start.pieces[1].count: only a blip has a count"),
    ("start.pieces.1.overwatch", True, "start.pieces[1].overwatch: this flamer cannot go on"),
    ("start.pieces.1.jammed", True, "start.pieces[1].jammed: this flamer has no weapon that"),
    ("start.pieces.0.jammed", True, "start.pieces[0].overwatch: a jammed weapon cannot be on"),
    ("start.pieces.0.ammo", 1, "start.pieces[0].ammo: this terminator has no weapon that counts"),
    ("start.pieces.0.weapons", ["bolter"], "start.pieces[0].weapons[0]: unknown weapon 'bolter'"),
    ("start.pieces.3.side", "marines", "start.pieces[3].side: a blip belongs to the stealers"),
    ("start.pieces.3.facing", "north", "start.pieces[3].facing: a blip has no facing"),
    ("start.pieces.3.entry", "B", "start.pieces[3].entry: unknown entry area 'B'; choose from A"),
    ("objects.0.carrier", "g1", "objects[0].carrier: unknown carrier 'g1'; choose from m1, m2"),
]


@pytest.mark.parametrize(("path", "value", "fault"), IN_A_SQUAD_MISSION)
def test_one_mistake_in_a_squad_mission(path, value, fault):
    assert only_fault(changed(squad_mission(), {path: value})).startswith(fault)


@pytest.mark.parametrize(("path", "value", "fault"), IN_A_POSITION)
def test_one_mistake_in_a_position(path, value, fault):
    assert only_fault(changed(position_mission(), {path: value})).startswith(fault)


def keys_in(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            if isinstance(data, dict) and path not in [("areas",), ("blips", "bag")]:
                yield ".".join(map(str, path)), key, data[key]
            yield from keys_in(data[key], (*path, key))


@pytest.mark.parametrize("sample", [squad_mission, position_mission])
def test_any_misspelt_key_is_one_fault_with_its_spelling(sample):
    for table, key, value in keys_in(sample()):
        path = f"{table}.{key}".lstrip(".")
        fault = only_fault(changed(sample(), {path: MISSING, f"{path}z": value}))
        assert fault.endswith(f"unknown key '{key}z'; did you mean '{key}'?")


def test_faults_all_over_a_mission_are_listed_together():
    mistakes = {
        "doors.0.at": [0, 1],
        "start.turn_of": "nobody",
        "start.pieces.0.facing": "up",
        "start.pieces.2": {"id": "m1", "unit": "stealer", "at": [1, 0], "facing": "north"},
        "start.pieces.3.count": 4,
        "author": "someone",
    }
    places = [fault.partition(":")[0] for fault in faults(changed(position_mission(), mistakes))]
    assert sorted(places) == [
        "doors[0].at",
        "mission",
        "start.pieces[0].facing",
        "start.pieces[2].at",
        "start.pieces[2].id",
        "start.pieces[2].unit",
        "start.pieces[3].count",
        "start.turn_of",
    ]


def test_nothing_is_blamed_for_standing_in_a_door_whose_state_is_faulty():
    mistakes = {"doors.0.open": "ajar", "start.pieces.1.at": [3, 0]}
    assert only_fault(changed(position_mission(), mistakes)).startswith("doors[0].open")


def test_an_entry_area_holds_three_blips():
    mission = position_mission()
    mission["start"]["pieces"] += [{"unit": "blip", "entry": "A"}] * 3
    assert only_fault(mission) == "start.pieces[6].entry: entry area A holds at most 3 blips"


def test_an_unknown_built_in_name_gets_its_spelling():
    assert only_fault("suicide").endswith("did you mean 'suicide-mission'?")


def test_a_string_is_never_opened_as_a_path():
    assert "pathlib.Path" in only_fault("examples/missions/black-box.toml")


@pytest.mark.parametrize("source", [None, 7, [], b"rescue"])
def test_what_is_not_a_mission_at_all_is_one_fault(source):
    assert only_fault(source).startswith("mission: expected a table")


def test_a_record_is_told_from_a_mission():
    assert "record of a game" in only_fault(hulkcore.Game("decoy").record())


def test_no_piece_may_have_an_id_that_would_make_its_actions_ambiguous():
    piece = {"id": "move_object", "unit": "blip", "at": [0, 0]}
    with pytest.raises(hulkcore.InvalidMission, match=r"pieces\[0\]\.id: 'move_object' begins"):
        hulkcore.Game({"board": "a", "start": {"pieces": [piece]}})
