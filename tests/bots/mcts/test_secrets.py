"""Twin games that differ only in the other side's secrets and the dice get the same choices."""

import pytest

from hulkcore.game import internals
from tests.bots.mcts.games import mcts
from tests.harness import lineup
from tests.sizes import sample


@pytest.mark.parametrize(
    ("name", "ruleset"), lineup.pairs(["suicide-mission", "decoy", "menageries"])
)
def test_twins_get_the_same_choices(name, ruleset):
    game, bot, other = lineup.game(name, ruleset, 1), mcts(8), mcts(8)
    differences = 0
    while not game.is_over and game.version < sample(60, thorough=150):
        twin = internals.resampled(game, game.to_act, game.version)
        differences += twin.state.position_hash() != game.state.position_hash()
        action = bot.choose(game)
        assert other.choose(twin) == action
        game.apply(action)
    assert differences > 0


def test_a_users_function_is_shown_the_same_states_in_twins():
    game = lineup.game("decoy", "1e", 1)
    while (game.to_act, game.decision) != ("marines", "act"):
        game.apply(game.legal_actions()[0])
    twins = [internals.resampled(game, "marines", seed) for seed in range(4)]
    assert len({twin.state.position_hash() for twin in twins}) > 1

    def shown(twin):
        hashes = []

        def evaluate(states):
            hashes.extend(state.position_hash() for state in states)
            return None, [0] * len(states)

        mcts(evaluate=evaluate).choose(twin)
        return hashes

    assert len(shown(game)) > 8
    assert all(shown(twin) == shown(game) for twin in twins)
