"""The endings that all missions share."""

import pytest

import hulkcore
from tests.missions.helpers import ending, set_up
from tests.rules.helpers import next_turn

each_mission = pytest.mark.parametrize("name", hulkcore.mission_names())


@each_mission
def test_a_game_that_nobody_wins_is_drawn_at_the_turn_limit(name):
    game = hulkcore.Game(name, seed=1, options={"max_turns": 3})
    set_up(game)
    for _ in range(3):
        assert ending(game) is None
        next_turn(game)
    assert ending(game) == (None, "turn_limit")


@each_mission
@pytest.mark.parametrize(("loser", "winner"), [("marines", "stealers"), ("stealers", "marines")])
def test_either_side_may_resign_even_during_the_set_up(name, loser, winner):
    game = hulkcore.Game(name, seed=1)
    game.resign(loser)
    assert ending(game) == (winner, "resigned")
