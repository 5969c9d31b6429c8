"""Whatever the reader accepts can be played, saved and resumed."""

import json
import random

import pytest

import hulkcore
from hulkcore.game import internals, invariants, storage
from tests.content import random_rules
from tests.sizes import sample


def stored(value):
    """As a database that keeps no order of keys gives it back."""
    return json.loads(json.dumps(value, sort_keys=True))


def play(game, seed, steps=120):
    rng, scenario, header = (
        random.Random(seed),
        internals.scenario(game),
        stored(storage.header(game)),
    )
    assert hulkcore.load_mission(header["mission"]) == header["mission"]
    for step in range(steps):
        assert invariants.broken(scenario, game._progress.position) == []
        if game.is_over:
            break
        actions = game.legal_actions()
        kind = rng.choice(sorted({action["type"] for action in actions}))
        action = rng.choice([each for each in actions if each["type"] == kind])
        if kind == "end_turn":
            action = rng.choice(actions)
        if step % 4 == 0:
            resumed = storage.resume(header, stored(storage.checkpoint(game)))
            assert resumed.view(game.to_act) == game.view(game.to_act)
            preview = game.preview(action)
            assert min(preview["kill"], preview["killed"]) >= -1e-9
            assert max(preview["kill"], preview["killed"]) <= 1 + 1e-9
            assert resumed.apply(action) == game.apply(action)
        else:
            game.apply(action)
    for number in range(20):
        state = game.state.resample(0, number)
        state.playout(number, 50_000)
        assert state.is_terminal()


@pytest.mark.parametrize("first", range(0, 40, 10))
def test_random_house_rules_play_to_the_end(first):
    seeds = range(first, first + sample(2, thorough=10))
    games = {seed: game for seed in seeds if (game := random_rules.game(seed))}
    assert len(games) >= len(seeds) / 2
    for seed, game in games.items():
        play(game, seed)
