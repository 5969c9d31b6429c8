import copy
import multiprocessing
import pickle

import pytest

import hulkcore
from tests.game import samples
from tests.harness import checks

COPIERS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda original: pickle.loads(pickle.dumps(original)),
}


def go_on(state):
    """With the state's own dice, which a playout would reseed."""
    listed = []
    while not state.is_terminal() and len(listed) < 60:
        listed.append(state.legal_actions())
        state.apply_action(listed[-1][len(listed) * 7 % len(listed[-1])])
    return listed, state.returns()


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("step", samples.STEPS)
def test_a_copy_of_a_game_goes_on_alike_and_alone(step, copier):
    game = samples.at_step(step)
    before = game.record()
    twin = samples.played(COPIERS[copier](game), seed=5, steps=20)
    assert game.record() == before
    assert samples.played(game, seed=5, steps=20).record() == twin.record() != before


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("step", samples.STEPS)
def test_a_copy_of_a_state_goes_on_alike_and_alone(step, copier):
    state = samples.at_step(step).state
    before = checks.raw(state)
    future = go_on(COPIERS[copier](state))
    assert checks.raw(state) == before
    assert go_on(state) == future


def test_games_states_and_errors_cross_to_a_spawned_process_and_back():
    games = [samples.at_step(step) for step in samples.STEPS]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        returned = pool.starmap(samples.played, [(game, 5, 20) for game in games])
        states = pool.map(copy.copy, [game.state for game in games])
        with pytest.raises(hulkcore.IllegalAction, match="no piece 'nobody'") as caught:
            pool.apply(hulkcore.Game.apply, (games[0], "nobody overwatch"))
    assert caught.value.code == "unknown_piece"
    for game, far, state in zip(games, returned, states, strict=True):
        assert go_on(state) == go_on(game.state)
        assert far.record() == samples.played(game, 5, 20).record()


def test_what_a_game_returns_is_the_callers_own():
    game = samples.at_step("react")

    def everything():
        given = [game.view("marines"), game.events("marines"), game.record(), game.mission]
        return [
            *given,
            game.legal_actions(),
            game.seats,
            game.reach(game.view(None)["pending"]["witnesses"][0]),
        ]

    def spoil(data):
        if isinstance(data, dict | list):
            for part in data.values() if isinstance(data, dict) else data:
                spoil(part)
            data.clear()

    before = copy.deepcopy(everything())
    spoil(everything())
    assert everything() == before


def test_a_loaded_game_shares_nothing_with_its_record():
    record = samples.at_step("react").record()
    game, before = hulkcore.replay(record), copy.deepcopy(record)
    record["events"][0].clear()
    record["mission"]["doors"].clear()
    assert game.record() == before


def test_a_pickle_cannot_set_a_states_memory():
    whole = pickle.dumps(hulkcore.Game("decoy").state, protocol=2)
    raw_fields = pickle.dumps((b"x", {}, 1), protocol=2)[2:-1]
    with pytest.raises((pickle.UnpicklingError, TypeError)):
        pickle.loads(whole[:-1] + raw_fields + pickle.BUILD + pickle.STOP)
