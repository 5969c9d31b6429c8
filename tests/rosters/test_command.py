import json
from pathlib import Path

import pytest

import hulkcore
from tests.cli.running import error, output, record_in, written
from tests.rosters.helpers import EXAMPLE, roster


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_lists_are_shown():
    shown = output("roster", "lists", "Power Armour")
    assert 'rank = "marine": Marine, 0.5 points' in shown
    assert "Standard squad" not in shown
    assert 'type = "standard": Standard squad, 10 points' in output("roster", "lists")
    assert "unknown army 'orks'" in error("roster", "lists", "orks")


def test_a_roster_is_priced_or_refused():
    assert output("roster", "check", EXAMPLE).startswith("Strike force: 20 points\nSquad A: 11 ")
    over = error("roster", "check", EXAMPLE, "--limit", "19.5")
    assert over == "limit: it costs 20, and the limit is 19.5\n"
    assert "cannot be read" in error("roster", "check", "none.toml")


def test_the_fielded_mission_is_written_and_replaces_nothing():
    fielded = hulkcore.field_roster(EXAMPLE, "decoy")
    assert hulkcore.parse_mission(output("roster", "field", EXAMPLE, "decoy")) == fielded
    output("roster", "field", EXAMPLE, "decoy", "out.json")
    assert json.loads(Path("out.json").read_text()) == fielded
    assert "already exists" in error("roster", "field", EXAMPLE, "decoy", "out.json")
    mine = written(roster("standard"))
    assert "is being read" in error("roster", "field", mine, "decoy", mine, "--overwrite")


def test_a_roster_is_played():
    bots = ("--marines", "random", "--stealers", "random", "--option", "max_turns=1")
    rosters = ("--roster", EXAMPLE, "--enemy-roster", written(roster("recon")))
    output("play", "decoy", *rosters, *bots, "--seed", 1, "--save", "game.json")
    fielded = hulkcore.field_roster(EXAMPLE, "decoy")
    fielded = hulkcore.field_roster(roster("recon"), fielded, side="stealers")
    assert record_in("game.json")["mission"] == fielded
    assert "takes no roster" in error("play", "--resume", "game.json", "--roster", EXAMPLE)
