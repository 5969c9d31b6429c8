"""A database that version 0.1.0 wrote. Every later version must open it: never write it anew."""

import json
import shutil
from pathlib import Path

import pytest

import hulkcore
from tests.api.support import Table, serving

FIXTURES = Path(__file__).parents[1] / "fixtures"
SERVED = json.loads((FIXTURES / "database-0.1.0.json").read_text())
"""Each game's id and tokens, and what its players were sent at the time."""


@pytest.fixture
def tables(tmp_path):
    path = shutil.copy(FIXTURES / "database-0.1.0.db", tmp_path)
    with serving(f"sqlite:///{path}") as client:
        yield {name: Table(client, game["id"], game["tokens"]) for name, game in SERVED.items()}


def holds(now, then):
    """Keys may have been added since."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("name", SERVED)
@pytest.mark.parametrize("seat", ["marines", "stealers"])
def test_each_seat_finds_its_game_as_it_left_it(tables, name, seat):
    then = SERVED[name][seat]
    assert holds(tables[name].view(seat), then["view"])
    events = tables[name].get("/events", seat).json["events"]
    assert len(events) == then["view"]["seq"]
    assert holds(events[-len(then["last_events"]) :], then["last_events"])


def test_the_finished_game_gives_its_record(tables):
    game, then = hulkcore.replay(tables["finished"].get("/record").json), SERVED["finished"]
    assert game.is_over
    assert holds(game.view("marines"), then["marines"]["view"])


def test_the_last_request_can_still_be_retried(tables):
    then = SERVED["reacting"]
    again = tables["reacting"].post("/actions", "stealers", then["last_request"], then["last_key"])
    assert again.json["view"] == then["stealers"]["view"]


def test_the_game_stopped_in_a_reaction_plays_on_to_its_end(tables):
    table = tables["reacting"]
    assert table.view()["decision"] == "react"
    table.finish()
    assert hulkcore.replay(table.get("/record").json).is_over


def test_a_game_from_before_hints_is_played_without_them(tables):
    table = tables["reacting"]
    assert table.view()["hints"] is False
    assert table.get("/hint", "marines").json["code"] == "hints_forbidden"


def test_an_upgrade_does_not_publish_the_games(tables):
    assert tables["finished"].client.get("/v1/games").json["games"] == []
