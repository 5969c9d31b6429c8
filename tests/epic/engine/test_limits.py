"""Whatever needs Space Hulk's squares refuses an Epic game, and says where to play it."""

import pytest

import hulkcore
from tests.cli.running import error, written

ADVICE = "this needs Space Hulk's board of squares, and the rule set 'epic' has none"
TANKS = [
    {"id": "i1", "side": "imperial", "unit": "land-raider", "at": [50, 60]},
    {"id": "r1", "side": "rebel", "unit": "land-raider", "at": [70, 40]},
]
POSITION = {"ruleset": "epic", "start": {"phase": "orders", "pieces": TANKS}}


def test_the_search_bot_refuses():
    with pytest.raises(hulkcore.InvalidArgument, match="its bots are random, heuristic, easy"):
        hulkcore.bots.create("mcts").choose(hulkcore.Game(POSITION))


def test_the_commands_refuse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mission, record = written(POSITION), written(hulkcore.Game(POSITION).record(), "record.json")
    assert ADVICE in error("play", mission)
    assert ADVICE in error("arena", "random", "random", "--mission", mission)
    assert ADVICE in error("replay", record)
