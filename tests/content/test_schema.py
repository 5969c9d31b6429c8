"""The JSON Schema, as a validator that knows nothing of the reader takes it."""

import json
import random
import tomllib

import jsonschema
import pytest

import hulkcore
from hulkcore.content import missions
from tests.content import random_rules
from tests.content.samples import (
    MISSING,
    POSITION_FILE,
    ROOT,
    RULES_FILE,
    changed,
    faults,
    position_mission,
    squad_mission,
)

SCHEMA = hulkcore.mission_schema()
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
SOURCES = [*hulkcore.mission_names(), *sorted(POSITION_FILE.parent.iterdir())]


def complaints(mission):
    return [error.message for error in VALIDATOR.iter_errors(mission)]


def parts(value):
    yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from parts(inner)


def test_it_is_a_schema():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)


def test_the_published_file_is_current():
    published = json.loads((ROOT / "docs" / "mission.schema.json").read_text())
    assert published == SCHEMA, "run `hulkcore schema > docs/mission.schema.json`"


def test_every_key_is_described():
    closed = (part for part in parts(SCHEMA) if isinstance(part, dict))
    tables = [part for part in closed if part.get("additionalProperties") is False]
    keys = [pair for table in tables for pair in table["properties"].items()]
    assert len(keys) > 300
    assert [name for name, key in keys if not key.get("description", "").endswith(".")] == []


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: getattr(source, "stem", source))
def test_each_file_and_its_normal_form_validate(source):
    assert complaints(tomllib.loads(missions.text_of(source))) == []
    assert complaints(hulkcore.load_mission(source)) == []


def test_the_samples_with_every_key_validate_under_each_rule_set():
    for mission in (squad_mission(), position_mission()):
        assert complaints(mission) == []
    for name in hulkcore.ruleset_names():
        assert complaints(hulkcore.load_mission(squad_mission(), name)) == []


@pytest.mark.parametrize("ruleset", hulkcore.ruleset_names())
def test_a_generated_mission_and_its_text_validate(ruleset):
    mission = hulkcore.generate_mission(1, ruleset=ruleset)
    assert complaints(mission) == complaints(tomllib.loads(hulkcore.format_mission(mission))) == []


def test_house_rules_validate_in_either_place_and_may_add_units():
    rules = tomllib.loads(RULES_FILE.read_text())
    mission = changed(position_mission(), {"start.pieces.2.unit": "brute", "ruleset": rules})
    assert complaints(mission) == complaints(hulkcore.load_mission(mission)) == []


@pytest.mark.parametrize("seed", range(6))
def test_random_house_rules_that_the_reader_takes_validate(seed):
    rules = random_rules.house_rules(random.Random(seed))
    assert complaints({"board": "a", "start": {}, "ruleset": rules}) == []


IN_A_SQUAD_MISSION = [
    ("format", 2),
    ("nmae", "x"),
    ("name", "x" * 301),
    ("name", "a\x1b[2J"),
    ("briefing", "x" * 10_001),
    ("ruleset", "3e"),
    ("ruleset", {"units": {}}),
    ("house_rules", {"units": {"terminator": {"ap": 21}}}),
    ("house_rules", {"rules": {"lockdown": 3}}),
    ("board", MISSING),
    ("board", "aa1"),
    ("board", ["aaa", 5]),
    ("doors.0.at", MISSING),
    ("doors.0.at", [3, 2, 4]),
    ("doors.0.at", [-1, 2]),
    ("doors.0.bulkhead", "blast"),
    ("doors.0.bulkhead", "one_way"),
    ("doors.0.terminal", [0, 2]),
    ("entries.0.heading", "up"),
    ("entries.0.name", "N N"),
    ("areas.airlock", {}),
    ("areas.a b", {"letters": "a"}),
    ("walls.0.squares", []),
    ("rules.lurk_range", 51),
    ("rules.lockdown", True),
    ("squads", []),
    ("start", {}),
    ("squads.0.pieces", []),
    ("squads.0.pieces.0", "sargent"),
    ("squads.0.pieces.0", "librarian"),
    ("squads.0.pieces.2.ammo", 100),
    ("squads.0.pieces.2.at", [0, 2]),
    ("squads.0.pieces.2.weapons", ["assault-cannon"]),
    ("blips.bag", {"4": 1}),
    ("blips.per_turn", -1),
    ("objects.0.squad", "A"),
    ("objects.0.kind", "flamer-reload"),
    ("objects", [{"name": f"o{n}", "at": [0, 2]} for n in range(9)]),
    ("victory.0.winner", "nobody"),
    ("victory.0.when", []),
    ("victory.1.when.0.type", "burnt"),
    ("victory.1.when.0.area", MISSING),
    ("victory.1.when.0.side", "marines"),
    ("victory.1.when", {"type": "unit_lost", "side": "marines", "unit": "captain"}),
    ("victory.4.when.0.at_least", 0),
]
IN_A_POSITION = [
    ("start", MISSING),
    ("start.command_points", 7),
    ("start.pieces.0.at", MISSING),
    ("start.pieces.0.entry", "A"),
    ("start.pieces.0.id", "grant_cp"),
    ("start.pieces.1", "flamer"),
    ("start.pieces.3.count", 4),
]


@pytest.mark.parametrize(
    ("sample", "path", "value"),
    [(squad_mission, *each) for each in IN_A_SQUAD_MISSION]
    + [(position_mission, *each) for each in IN_A_POSITION],
    ids=lambda value: (
        "missing" if value is MISSING else str(getattr(value, "__name__", value))[:30]
    ),
)
def test_it_refuses_what_the_reader_does(sample, path, value):
    spoilt = changed(sample(), {path: value})
    assert faults(spoilt)
    assert not VALIDATOR.is_valid(spoilt)


@pytest.mark.parametrize(("key", "form"), [("name", "a{}a"), ("board", "a{}a")])
def test_it_agrees_with_the_reader_on_each_ascii_character(key, form):
    validator = VALIDATOR.evolve(schema=SCHEMA["properties"][key])
    for character in map(chr, range(0 if key == "name" else 32, 127)):
        mission = {"board": "a", "start": {}, key: form.format(character)}
        is_sound = not missions.attempt(mission, None).faults
        assert validator.is_valid(mission[key]) == is_sound, character


def test_a_file_may_point_at_the_schema():
    text, expected = POSITION_FILE.read_text(), hulkcore.load_mission(POSITION_FILE)
    pointing = {"$schema": "./mission.schema.json"} | tomllib.loads(text)
    assert complaints(pointing) == []
    assert hulkcore.parse_mission(json.dumps(pointing)) == expected
    assert hulkcore.parse_mission(f"#:schema ./mission.schema.json\n{text}") == expected
