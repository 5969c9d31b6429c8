"""A mission written as TOML reads back as itself, and is as short as a person would make it."""

import tomllib
from pathlib import Path

import pytest

import hulkcore
from hulkcore.content import files
from tests.harness import lineup

EXAMPLES = Path(__file__).parents[2] / "examples"
ALONE = {"board": "aaa", "squads": [{"pieces": ["terminator"]}]}


def assert_reads_back(source):
    text = hulkcore.format_mission(source)
    assert hulkcore.load_mission(files.parse(text)) == hulkcore.load_mission(source)


@pytest.mark.parametrize("source", [*hulkcore.mission_names(), *EXAMPLES.glob("missions/*")])
def test_the_missions_that_come_with_the_package_read_back(source):
    assert_reads_back(source)


@pytest.mark.parametrize(("kind", "ruleset"), lineup.pairs(lineup.GENERATED))
def test_ready_positions_of_every_kind_read_back(kind, ruleset):
    for seed in range(15):
        assert_reads_back(hulkcore.load_mission(lineup.mission(kind, ruleset, seed), ruleset))


def test_generated_missions_read_back_and_fit_the_page():
    for seed in range(15):
        mission = hulkcore.generate_mission(seed, size="large" if seed % 3 else "small")
        assert_reads_back(mission)
        assert max(map(len, hulkcore.format_mission(mission).splitlines())) <= 100


def test_house_rules_read_back():
    assert_reads_back(hulkcore.load_mission("decoy", EXAMPLES / "rulesets" / "veterans.toml"))


@pytest.mark.parametrize(
    "text",
    [
        '"',
        'a\n"""',
        'a\n""""""" b"',
        "a\\\nb\\",
        "'''\n\n\t# x\ty",
        "é 🐛\nb",
        "a\u00a0b\nc",
    ],
)
def test_any_text_reads_back(text, tmp_path):
    mission = ALONE | {"name": text, "briefing": text}
    file = tmp_path / "mission.toml"
    file.write_text(hulkcore.format_mission(mission), encoding="utf-8")
    assert hulkcore.load_mission(file) == hulkcore.load_mission(mission)


def test_a_board_keeps_its_margins_and_its_own_letters():
    assert_reads_back(ALONE | {"board": ["", "  éa", "", "   b"]})


def test_what_goes_without_saying_is_left_out():
    written = tomllib.loads(hulkcore.format_mission("suicide-mission"))
    source = Path(hulkcore.__file__).parent / "content/data/missions/01-suicide-mission.toml"
    assert written == tomllib.loads(source.read_text())
