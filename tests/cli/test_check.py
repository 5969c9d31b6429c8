"""`hulkcore check`."""

import json
from pathlib import Path

import pytest

import hulkcore
from tests.cli.running import error, output, written
from tests.content.samples import POSITION_FILE, RULES_FILE, SQUAD_FILE, changed, position_mission
from tests.support import mission


def test_it_prints_the_summary():
    text = output("check", SQUAD_FILE)
    assert text.startswith("The Black Box (1e)\n")
    assert "Board: 23 squares, 7 sections, 2 doors, 2 entry areas, 1 exit\n" in text
    assert "Squad A, deployed in airlock: 1 x sergeant, 1 x terminator, 1 x flamer\n" in text
    assert "The stealers win: Ten turns have passed.\n" in text
    assert text.endswith("The mission is valid.\n")


@pytest.mark.parametrize("name", hulkcore.mission_names())
def test_a_built_in_mission_is_valid(name):
    assert output("check", name).endswith("The mission is valid.\n")


@pytest.mark.parametrize(
    ("document", "kind"),
    [
        (lambda: hulkcore.Game("training-burn").record(), "the record of a game"),
        (lambda: {"army": "terminator", "squads": ["standard"]}, "a roster"),
    ],
)
def test_a_file_of_another_kind_is_named(document, kind):
    Path("file.json").write_text(json.dumps(document()))
    assert f"this is {kind}, not a mission" in error("check", "file.json")


def test_a_file_comes_before_a_built_in_name():
    Path("decoy").write_text(POSITION_FILE.read_text())
    assert output("check", "decoy").startswith("Hold the corner")


def test_a_name_in_any_script_is_printed_as_it_is():
    name = "\u0645\u06cc\u200c\u0631\u0648\u0645 \u8239 \U0001f469\u200d\U0001f680"
    assert output("check", written(mission(".", name=name))).startswith(name)


def test_it_lists_every_fault():
    spoilt = changed(position_mission(), {"doors.0.at": [0, 1], "start.turn_of": "steelers"})
    assert error("check", written(spoilt)).splitlines() == [
        "the mission has 2 faults:",
        "  doors[0].at: [0, 1] is not a floor square (line 1)",
        "  start.turn_of: unknown side 'steelers'; did you mean 'stealers'? (line 1)",
    ]


def test_it_warns_of_a_game_that_is_over_at_once():
    lost = {"winner": "stealers", "reason": "x", "when": {"type": "wiped_out", "side": "marines"}}
    assert "ends as soon as it begins" in output("check", written(mission("..", victory=[lost])))


def test_it_lists_the_changes_of_house_rules():
    text = output("check", RULES_FILE)
    assert text.startswith("Veterans (extends 2e)\nChanges:\n")
    assert "  units.terminator.costs.sideways = 2\n" in text
    assert '  units.brute.weapons = ["great-claws"]\n' in text
    assert text.endswith("The rule set is valid.\n")


def test_it_lists_every_fault_of_house_rules():
    spoilt = {"extends": "2e", "rules": {"lockdown": 3}, "units": {"blip": {"app": 3}}}
    assert error("check", written(spoilt)).splitlines() == [
        "the rule set has 2 faults:",
        "  ruleset.rules.lockdown: expected true or false, not 3",
        "  ruleset.units.blip: unknown key 'app'; did you mean 'ap'?",
    ]


def test_house_rules_that_extend_nothing_are_not_taken_for_a_mission():
    assert "ruleset.extends: it is missing" in error("check", written({"units": {}}))


def test_a_mission_may_be_checked_under_house_rules_and_they_may_not():
    assert output("check", "rescue", "--ruleset", RULES_FILE).endswith("The mission is valid.\n")
    assert "takes no --ruleset" in error("check", RULES_FILE, "--ruleset", "2e")


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("absent.toml", "absent.toml: cannot be read: No such file"),
        (".", "cannot be read: Is a directory"),
        ("rescu", "did you mean 'rescue'?"),
        ("x" * 5000, "unknown mission or file"),
        ("\x1b[2J.toml", "\\x1b[2J.toml: cannot be read"),
    ],
    ids=range(5),
)
def test_a_bad_argument_gets_one_message(argument, message):
    assert message in error("check", argument)


def test_it_gives_the_line_of_a_fault():
    Path("mine.toml").write_text(POSITION_FILE.read_text().replace("[3, 0]", "[3, 1]"))
    assert error("check", "mine.toml").endswith("[3, 1] is not a floor square (line 10)\n")


def test_the_schema_is_printed():
    assert json.loads(output("schema")) == hulkcore.mission_schema()
