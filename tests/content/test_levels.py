"""Levels and terrain in a mission: their normal form, and each way to get them wrong."""

import json
import tomllib

import jsonschema
import pytest

import hulkcore
from hulkcore.content import document, outline, sketches
from hulkcore.errors import Fault
from tests.content.samples import MISSING, TERRAIN_FILE, changed, faults, only_fault

VALIDATOR = jsonschema.Draft202012Validator(hulkcore.mission_schema())
MARINE = {"unit": "terminator", "facing": "east"}


def sample(changes=()):
    return changed(tomllib.loads(TERRAIN_FILE.read_text()), dict(changes))


def position(*pieces):
    return sample({"squads": MISSING, "blips": MISSING, "start": {"pieces": list(pieces)}})


def test_the_normal_form_lists_the_terrain_and_reads_back_in_every_way():
    mission = hulkcore.load_mission(TERRAIN_FILE)
    assert mission["levels"] == ["#\n##ggggg\n####g#vv\n####g#vv\n####h\n"]
    assert document.features(mission) == [
        ("ladder", [[2, 1, 1]]),
        ("pitfall", [[4, 3, 1]]),
        ("crate", [[5, 1]]),
        ("rubble", [[4, 2]]),
        ("tank", [[7, 2, 1], [7, 3, 1]]),
        ("shaft", [[6, 2], [7, 2], [8, 2]]),
        ("chute", [[4, 0]]),
        ("lift", [[0, 3], [1, 3]]),
    ]
    assert hulkcore.load_mission(json.loads(json.dumps(mission))) == mission
    assert hulkcore.parse_mission(hulkcore.format_mission(mission)) == mission
    assert VALIDATOR.is_valid(mission)


def test_a_mission_has_no_key_for_terrain_that_it_lacks():
    empty = {key: [] for key in ("levels", *document.TERRAIN_KINDS)}
    plain = {"board": "aa", "start": {}}
    assert hulkcore.load_mission(plain | empty) == hulkcore.load_mission(plain)
    assert hulkcore.load_mission(plain).keys().isdisjoint(empty)


def test_level_0_may_be_written_and_is_left_out():
    assert hulkcore.load_mission(sample({"crates": [[5, 1, 0]]}))["crates"] == [[5, 1]]


@pytest.mark.parametrize(
    "level",
    [
        "\n    .......\n    ..ggggg\n    ....g.vv\n    ....g.vv\n    ....h\n",
        "\n  ggggg\n    g vv\n    g vv\n    h\n",
        ["", "  ggggg", "    g vv", "    g vv", "    h"],
    ],
    ids=["indented", "with a margin of spaces", "as rows"],
)
def test_a_level_is_drawn_as_a_board_is(level):
    assert hulkcore.load_mission(sample({"levels": [level]})) == hulkcore.load_mission(sample())


@pytest.mark.parametrize(
    ("area", "expected"),
    [
        ({"letters": "h"}, [[4, 0], [4, 4, 1]]),
        ({"letters": "h", "level": 0}, [[4, 0]]),
        ({"letters": "h", "level": 1, "squares": [[0, 1]]}, [[0, 1], [4, 4, 1]]),
        ({"blocks": [[[2, 0], [2, 9]]]}, [[2, 1]]),
        ({"blocks": [[[2, 0, 1], [2, 9, 1]]]}, [[2, 1, 1]]),
        ({"blocks": [[[2, 0, 1], [2, 9]]]}, [[2, 1], [2, 1, 1]]),
    ],
)
def test_an_area_names_its_levels(area, expected):
    assert hulkcore.load_mission(sample({"areas.x": area}))["areas"]["x"]["squares"] == expected


def test_doors_exits_walls_and_objects_may_be_on_any_level():
    placed = {
        "doors": [{"at": [0, 2], "open": False}, {"at": [2, 1], "open": False}],
        "exits": [{"at": [2, 1, 1]}],
        "walls": [{"name": "w", "squares": [[4, 1, 1]], "facing": "north", "attacker": "marines"}],
        "objects": [{"name": "cat", "label": "cat", "at": [2, 1, 1]}],
        "ladders": [[3, 1, 1]],
    }
    assert placed.items() <= hulkcore.load_mission(sample(placed)).items()


FAULTY = [
    ({"ladders": [[2, 1]]}, "ladders[0]: [2, 1] is on level 0; give the upper end"),
    ({"pitfalls": [[4, 4, 1]]}, "pitfalls[0]: there is no floor below [4, 4, 1], at [4, 4]"),
    ({"pitfalls": [[5, 1, 1]]}, "pitfalls[0]: the crate crates[0] is below [5, 1, 1]"),
    ({"ladders": [[6, 2, 1]]}, "ladders[0]: the shaft shafts[0] is below"),
    ({"doors": [{"at": [0, 2]}, {"at": [2, 1]}]}, "ladders[0]: a door is below"),
    ({"ladders": [[0, 0, 1]]}, "ladders[0]: [0, 0, 1] is not a floor square"),
    ({"ladders": [[2, 1, 2]]}, "not a floor square; the mission has no level 2"),
    ({"ladders": [[2, 1, -1]]}, "the mission has no level -1"),
    ({"ladders": [[2, 1, 1, 1]]}, "expected a square as [x, y, level]"),
    ({"ladders": [], "pitfalls": []}, "levels[0]: no ladder or pitfall joins level 1 to level 0"),
    ({"levels.0": "k\n..ggggg\n....g.vv\n....g.vv\n....h"}, "joins the floor at [0, 0, 1] to"),
    ({"levels.0": "..."}, "levels[0]: it has no floor"),
    ({"levels.0": 7}, "levels[0]: expected a drawing in quotes"),
    ({"levels.0": None}, "levels[0]: expected a drawing in quotes"),
    ({"levels": "aaa"}, "levels: expected a list"),
    ({"levels": ["a"] * 4}, "levels: it has 4 items, and the limit is 3"),
    ({"levels.0": ("a" * 100 + "\n") * 20}, "levels: with the board they have 2,0"),
    ({"rubble": [[5, 1]]}, "rubble[0]: the crate crates[0] is already at [5, 1]"),
    ({"crates": [[5, 1], [5, 1]]}, "crates[1]: the crate crates[0] is already at"),
    ({"crates": [[0, 2]]}, "crates[0]: a door is already at [0, 2]"),
    ({"crates": [[5, 1]] * 201}, "crates: it has 201 items, and the limit is 200"),
    ({"objects": [{"name": "cat", "at": [5, 1]}]}, "crates[0]: the object cat cannot be in a"),
    ({"exits": [{"at": [7, 2, 1]}]}, "tanks[0]: an exit cannot be in a tank"),
    ({"entries.0.onto": [4, 0]}, "chutes[0]: the way in from entry area A cannot be"),
    ({"tanks.0.squares": [[7, 2, 1], [6, 3, 1]]}, "[6, 3, 1] is apart from [7, 2, 1]"),
    ({"tanks.0.squares": [[3, 1], [3, 1, 1]]}, "tanks[0].squares: they must join edge to edge"),
    ({"tanks.0.squares": []}, "tanks[0].squares: it is empty"),
    ({"tanks.0": [7, 2, 1]}, "tanks[0]: expected a table"),
    ({"shafts.0.squares": [[8, 4]]}, "the shaft at [8, 4] has no mouth"),
    ({"chutes.0.heading": "south"}, "chutes[0].heading: there is floor, not an outer wall, south"),
    ({"chutes.0.heading": MISSING}, "chutes[0].heading: it is missing"),
    ({"doors": []}, "lifts[0].door: none of `doors` is at [0, 2]"),
    ({"doors.0.at": [9, 9]}, "doors[0].at: [9, 9] is not a floor square"),
    ({"doors.0.bulkhead": True}, "lifts[0].door: the door at [0, 2] is a bulkhead"),
    ({"lifts.0.squares": [[1, 3]]}, "lifts[0].door: [0, 2] is not edge to edge with"),
    ({"areas.x": {"squares": [[8, 4]]}}, "areas.x: no piece has a way to it"),
    ({"areas.x": {"letters": "v", "level": 0}}, "no square on level 0 is drawn with 'v'"),
    ({"areas.x": {"letters": "v", "level": 2}}, "areas.x.level: expected a whole number from 0 to"),
    ({"areas.x": {"squares": [[2, 1]], "level": 1}}, "areas.x.level: it goes with `letters`"),
    ({"areas.lock": {"squares": [[4, 0], [5, 1], [6, 2], [4, 3, 1], [4, 2]]}}, "only 1 free"),
]


def with_an_island(changes):
    mission = sample(changes)
    mission["board"] += "........z\n"
    return mission


@pytest.mark.parametrize(("changes", "expected"), FAULTY, ids=range(len(FAULTY)))
def test_a_fault_is_named_once_and_the_rest_can_be_sketched(changes, expected):
    assert expected in only_fault(with_an_island(changes))
    assert sketches.of(with_an_island(changes))["board"].startswith("####h\n")


def test_two_lifts_cannot_share_a_door():
    lifts = [{"squares": [at], "door": [0, 2]} for at in ([0, 3], [0, 1])]
    assert "lifts[1].door: another lift has the door" in only_fault(sample({"lifts": lifts}))


def test_levels_that_join_only_each_other_are_both_refused():
    mission = {"ruleset": "bible", "board": "a", "levels": ["a", "a"], "start": {}}
    found = faults(mission | {"ladders": [[0, 0, 2]]})
    assert [fault.partition(":")[0] for fault in found] == ["levels[0]", "levels[1]"]
    assert hulkcore.load_mission(mission | {"ladders": [[0, 0, 2]], "pitfalls": [[0, 0, 1]]})


def test_who_may_start_in_terrain():
    assert "the piece m1 cannot be in a crate" in only_fault(position(MARINE | {"at": [5, 1]}))
    assert "the piece m1 cannot be in a shaft" in only_fault(position(MARINE | {"at": [7, 2]}))
    squares = [[7, 2], [2, 1], [2, 1, 1], [5, 1, 1]]
    pieces = [{"unit": "blip", "at": squares[0]}, *(MARINE | {"at": at} for at in squares[1:])]
    start = hulkcore.load_mission(position(*pieces))["start"]
    assert [piece["at"] for piece in start["pieces"]] == squares


def test_every_fault_is_named_with_its_line():
    text = TERRAIN_FILE.read_text()
    spoilt = {"..ggggg.": "..gg?gg.", "[[4, 3, 1]]": "[[4, 4, 1]]", '"north" }]': '"south" }]'}
    for old, new in spoilt.items():
        text = text.replace(old, new, 1)
    with pytest.raises(hulkcore.InvalidMission) as caught:
        hulkcore.parse_mission(text)
    lines = [text.split("\n")[line - 1] for line in sorted(caught.value.lines)]
    assert [line.split()[0] for line in lines] == ["..gg?gg.", "pitfalls", "chutes"]


def test_a_fault_points_at_squares_on_their_level():
    keys = outline.Outline("doors = [{ at = [1, 2, 1], open = 7 }, { at = [1, 2, 0] }]")
    assert keys.squares(Fault("doors[0].open", "")) == [[1, 2, 1]]
    assert keys.squares(Fault("doors[1].open", "")) == [[1, 2]]
    assert keys.squares(Fault("ladders[0]", "below [4, 4, 1], at [4, 4]")) == [[4, 4, 1], [4, 4]]


def test_a_sketch_keeps_the_levels_and_the_sound_terrain():
    level = ".\n..gg?gg\n....g.vv\n....g.vv\n....h"
    sketch = sketches.of(sample({"levels": [level], "pitfalls": [[4, 4, 1], [4, 3, 1]]}))
    assert sketch["levels"][0].splitlines()[1] == "##ggZgg"
    assert sketch["pitfalls"] == [[4, 3, 1]]


@pytest.mark.parametrize("ruleset", ["1e", "2e", "marshall"])
def test_a_rule_set_without_terrain_names_each_key(ruleset):
    mission = sample({"ruleset": ruleset, "victory": MISSING})
    named = [fault.partition(":")[0] for fault in faults(mission)]
    assert named == ["levels", *document.TERRAIN_KINDS]
    assert not VALIDATOR.is_valid(mission)


def test_terrain_is_not_blamed_for_a_misspelt_rule_set():
    assert "did you mean 'bible'" in only_fault(sample({"ruleset": "bibel"}))


def test_nobody_starts_in_a_chute_and_no_hybrid_in_a_shaft():
    assert "cannot be in a chute" in only_fault(position(MARINE | {"at": [4, 0]}))
    hybrid = MARINE | {"unit": "hybrid", "at": [7, 2]}
    assert "the piece h1 cannot be in a shaft" in only_fault(position(hybrid))


def test_a_canister_takes_both_hands():
    canister, cat = {"name": "toxin", "kind": "canister"}, {"name": "cat"}

    def holding(*objects, **state):
        held = [each | {"carrier": "m1"} for each in objects]
        return position(MARINE | {"at": [0, 1], **state}) | {"objects": held}

    for objects in (canister, cat), (cat, canister):
        assert "m1 can carry only one object" in only_fault(holding(*objects))
    assert "m1 needs both hands" in only_fault(holding(canister, overwatch=True))
    assert hulkcore.load_mission(holding(cat, {"name": "key"}, overwatch=True))
    three = [canister | {"name": name, "squad": "squad-1"} for name in "abc"]
    assert "each of its models can carry only one" in only_fault(sample({"objects": three}))
