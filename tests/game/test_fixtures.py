"""Files that the first release wrote. Every later one must open them: never write them anew."""

import json
import pickle
from pathlib import Path

import pytest

import hulkcore
from tests.game import samples

FIXTURES = Path(__file__).parents[1] / "fixtures"


def read(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["finished-record.json", "interrupted-record.json"])
def test_a_record_opens_with_its_history_and_result(name):
    record = read(name)
    game = hulkcore.replay(record)
    again = game.record()
    for key in ("seed", "version", "actions", "events", "result"):
        assert again[key] == record[key]
    assert game.is_over == (name == "finished-record.json")
    assert [event["text"] for event in game.events(None)] == [e["text"] for e in record["events"]]


def test_the_interrupted_record_stands_at_its_reaction_and_plays_on():
    record = read("interrupted-record.json")
    game, step = hulkcore.replay(record), record["events"][-1]
    view = game.view("marines")
    assert {"type": "undo"} in record["actions"]
    assert (view["to_act"], view["decision"], view["active"]) == ("marines", "react", step["piece"])
    assert view["pending"]["at"] == step["to"]
    carried = next(event for event in record["events"] if event["type"] == "object_carried")
    assert view["objects"][0]["carrier"] == carried["piece"]
    assert game.state.playout(1) > 0
    assert game.apply("pass")[0]["seq"] == record["seq"] + 1


def test_the_interrupted_record_can_take_back_its_last_step():
    record = read("interrupted-record.json")
    game, step = hulkcore.replay(record), record["events"][-1]
    game.undo()
    places = {piece["id"]: piece["at"] for piece in game.view(None)["pieces"]}
    assert (game.to_act, places[step["piece"]]) == ("stealers", step["from"])


def test_a_pickled_game_and_its_state_open_in_the_middle_of_a_conversion():
    game, state = (
        pickle.loads((FIXTURES / f"{name}.pickle").read_bytes()) for name in ("game", "state")
    )
    assert (game.decision, game.view(None)["pending"]["remaining"]) == ("place", 2)
    assert list(map(state.decode, state.legal_actions())) == game.legal_actions()
    assert state.playout(1) == game.state.playout(1)
    assert state.is_terminal()
    assert samples.played(game, 1).is_over
