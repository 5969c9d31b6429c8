"""Whatever needs Space Hulk's squares refuses an Epic game, and says why."""

import pytest

import hulkcore
from hulkcore.game import internals

ADVICE = "this needs Space Hulk's board of squares, and the rule set 'epic' has none"
TANKS = [
    {"id": "i1", "side": "imperial", "unit": "land-raider", "at": [50, 60]},
    {"id": "r1", "side": "rebel", "unit": "land-raider", "at": [70, 40]},
]
POSITION = {"ruleset": "epic", "start": {"phase": "orders", "pieces": TANKS}}


def test_the_search_bot_refuses():
    with pytest.raises(hulkcore.InvalidArgument, match="its bots are random, heuristic, easy"):
        hulkcore.bots.create("mcts").choose(hulkcore.Game(POSITION))


def test_the_board_is_refused():
    with pytest.raises(hulkcore.InvalidArgument, match=ADVICE):
        internals.scenario(hulkcore.Game(POSITION))
