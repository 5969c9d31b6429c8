"""`hulkcore render`."""

from pathlib import Path

import pytest

import hulkcore
from tests.cli.running import error, output, written
from tests.pictures.test_render import hideout, played


def test_a_mission_goes_to_standard_output_or_to_a_file():
    expected = hulkcore.render("decoy", ruleset="2e")
    assert output("render", "decoy", "--ruleset=2e") == expected != hulkcore.render("decoy")
    assert output("render", "decoy", "map.svg", "--ruleset=2e") == ""
    assert Path("map.svg").read_text() == expected
    secrets = hulkcore.render(hideout(), seat="all")
    assert output("render", written(hideout()), "-", "--all") == secrets


@pytest.mark.parametrize(
    ("flags", "keys"),
    [
        ("", {}),
        ("--action 1 --seat Marines", {"action": 1, "seat": "marines"}),
        ("--turn 1 --all", {"turn": 1, "seat": "all"}),
    ],
)
def test_a_record_is_drawn_at_any_moment(flags, keys):
    game = played()
    assert output("render", written(game.record()), *flags.split()) == hulkcore.render(game, **keys)


def test_no_file_is_replaced_unasked_and_an_input_never():
    mission, rules = written(hideout()), written({"extends": "2e"}, "rules.json")
    Path("link.svg").symlink_to(mission)
    Path("old.svg").write_text("old")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "--overwrite" in error("render", mission, "old.svg")
    assert "unknown" in error("render", "decoy", "old.svg", "--overwrite", "--ruleset=9e")
    for target in (mission, rules, "link.svg"):
        assert "being read" in error("render", mission, target, "--overwrite", "--ruleset", rules)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    output("render", mission, "old.svg", "--overwrite")
    assert Path("old.svg").read_text().startswith("<svg")


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("absent.toml", "absent.toml: cannot be read"),
        ("decoy map.png", "should end in .svg"),
        ("decoy other.toml --overwrite", "should end in .svg"),
        ("decoy absent/map.svg", "cannot save to absent/map.svg"),
        ("decoy --action 1", "this is a mission"),
        ("given.json --ruleset 2e", "takes no other"),
        ("given.json --action -1", "no moment -1"),
        ("given.json --seat marines --all", "not both"),
    ],
)
def test_bad_input_gets_one_message(arguments, problem):
    written(played().record())
    assert problem in error("render", *arguments.split())
