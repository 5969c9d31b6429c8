"""The endings that all missions share."""

import pytest

import hulkcore
from tests.missions.helpers import ending, set_up

each_mission = pytest.mark.parametrize("name", hulkcore.mission_names())


@each_mission
def test_a_game_that_nobody_wins_is_drawn_at_the_turn_limit(name):
    game = hulkcore.Game(name, seed=1, options={"max_turns": 3})
    set_up(game)
    phases = 0
    while not game.is_over:
        phases += game.decision == "act"
        game.apply("end_turn" if game.decision == "act" else game.legal_actions()[-1])
    assert (ending(game), game.view(None)["turn"]) == ((None, "turn_limit"), 3)
    assert phases == 6


@each_mission
@pytest.mark.parametrize(("loser", "winner"), [("marines", "stealers"), ("stealers", "marines")])
def test_either_side_may_resign_even_during_the_set_up(name, loser, winner):
    game = hulkcore.Game(name, seed=1)
    game.resign(loser)
    assert ending(game) == (winner, "resigned")
