"""Settings, budgets and repeatability."""

import copy
import itertools
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.search.mcts import simulation
from tests.bots.mcts.games import in_contact, mcts, played
from tests.bots.playing import ending, of_marines
from tests.support import EAST, position, terminator

_PRINT_A_GAME = """
import hulkcore
game, bot = hulkcore.Game("suicide-mission", seed=3), hulkcore.bots.create("mcts", seed=3, simulations=4)
while game.version < 22:
    print(action := bot.choose(game))
    game.apply(action)
"""  # noqa: E501


@pytest.fixture
def rollouts(monkeypatch):
    """The thread of each."""
    threads, roll_out = [], simulation.roll_out

    def counted(*arguments):
        threads.append(threading.get_ident())
        roll_out(*arguments)

    monkeypatch.setattr(simulation, "roll_out", counted)
    return threads


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("simulations", [-1, 10_000_001, 1.5, True, "9"]),
        ("seconds", [0, -1, 3601, 10**400, math.nan, math.inf, True, False, "1"]),
        ("threads", [0, 65, 1.0, None]),
        ("batch", [0, 1025, None]),
        ("evaluate", ["net", 0]),
    ],
)
def test_a_bad_setting_is_refused_by_name(name, values):
    for value in values:
        with pytest.raises(hulkcore.InvalidArgument, match=f"`{name}` is a"):
            bots.create("mcts", **{name: value})


def test_a_seed_and_a_budget_fix_the_game_whatever_the_threads():
    games = [played(in_contact(), mcts(96, threads=count), 40) for count in (1, 1, 2, 5)]
    assert all(game == games[0] for game in games)


def test_seeds_differ():
    assert len({str(played(in_contact(), mcts(seed=seed), 60)) for seed in range(4)}) > 1


def test_the_uncompiled_search_chooses_alike():
    compiled, uncompiled = (
        subprocess.check_output(
            [sys.executable, "-c", _PRINT_A_GAME], env=os.environ | {"HULKCORE_INTERPRET": flag}
        )
        for flag in "01"
    )
    assert compiled.count(b"\n") == 22
    assert compiled == uncompiled


@pytest.mark.parametrize("simulations", [0, 1, 2, 7, 50])
def test_no_decision_takes_more_simulations_than_it_may(rollouts, simulations):
    game, bot, counts = in_contact(), mcts(simulations, seconds=3600), []
    for _ in range(50):
        played(game, bot, 1)
        counts.append(len(rollouts))
        rollouts.clear()
    assert simulations // 2 <= max(counts) <= simulations


@pytest.mark.parametrize("simulations", [None, 100_000])
def test_it_stops_when_the_clock_says(rollouts, monkeypatch, simulations):
    """On this clock a simulation takes a millisecond."""
    game = in_contact()
    monkeypatch.setattr(time, "monotonic", lambda: len(rollouts) / 1000)
    assert mcts(simulations, seconds=0.1).choose(game) in game.legal_actions()
    assert 25 <= len(rollouts) <= 101


def test_with_no_time_at_all_it_plays_by_the_script(monkeypatch):
    game = in_contact()
    monkeypatch.setattr(time, "monotonic", itertools.count().__next__)
    assert mcts(None, seconds=1e-9).choose(game) == mcts(0).choose(game)


def test_two_threads_roll_out_at_once_and_then_end(monkeypatch):
    game, meeting, met = in_contact(), threading.Barrier(2), set()
    roll_out = simulation.roll_out

    def meet(*arguments):
        if len(met) < 2:
            met.add(threading.get_ident())
            meeting.wait(60)
        roll_out(*arguments)

    monkeypatch.setattr(simulation, "roll_out", meet)
    mcts(threads=2).choose(game)
    assert len(met) == 2
    assert not [each for each in threading.enumerate() if each.name.startswith("hulkcore-mcts")]


def test_ctrl_c_does_not_wait_for_the_rest_of_a_batch(monkeypatch):
    """The other thread is held at its first rollout until the pool is being shut."""
    game, shutting, others = in_contact(), threading.Event(), []
    own, shutdown = threading.get_ident(), ThreadPoolExecutor.shutdown

    def roll_out(*arguments):
        if threading.get_ident() == own:
            raise KeyboardInterrupt
        others.append(shutting.wait(60))

    def shut(pool, **settings):
        shutting.set()
        shutdown(pool, **settings)

    monkeypatch.setattr(simulation, "roll_out", roll_out)
    monkeypatch.setattr(ThreadPoolExecutor, "shutdown", shut)
    with pytest.raises(KeyboardInterrupt):
        mcts(256, threads=2).choose(game)
    assert len(others) <= 1


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda bot: pickle.loads(pickle.dumps(bot))])
def test_a_bot_that_has_played_can_be_copied(copied):
    bot = mcts()
    played(in_contact(), bot, 5)
    assert played(in_contact(), copied(bot), 20) == played(in_contact(), mcts(), 20)


def test_one_bot_can_play_several_games_in_turns():
    bot = mcts(4)
    games = [hulkcore.Game(name, seed=seed) for name in ("decoy", "defend") for seed in (1, 2)]
    for game in games * 8:
        played(game, bot, 7)
    assert [game.version for game in games] == [56] * 4


def test_it_plays_a_new_game_as_a_new_bot_would():
    veteran = mcts()
    assert played(in_contact(), veteran, 30) == played(in_contact(), veteran, 30)


def test_asking_twice_changes_nothing():
    game, bot, actions = in_contact(), mcts(), []
    for _ in range(30):
        first = bot.choose(game)
        actions += played(game, bot, 1)
        assert hulkcore.format_action(first) == actions[-1]
    assert actions == played(in_contact(), mcts(), 30)


def test_a_move_in_hand_is_given_up_if_its_piece_went_elsewhere():
    game = position(
        "..M......",
        M=terminator(EAST),
        exits=[{"at": [8, 0]}],
        victory=[ending("marines", "out", of_marines("escaped", at_least=1))],
    )
    bot = mcts()
    assert hulkcore.format_action(bot.choose(game)) == "M move 3,0"
    game.apply("M move 1,0")
    assert played(game, bot, 1) == ["M move 2,0"]


def test_after_an_undo_it_chooses_as_a_new_bot_would():
    game, bot, undone = hulkcore.Game("defend", seed=1), mcts(0), set()
    while game.version < 150:
        action = bot.choose(game)
        game.apply(action)
        if action["type"] == "overwatch":
            game.undo()
            assert bot.choose(game) == mcts(0).choose(game)
            game.apply(action)
            undone.add(action["piece"])
    assert len(undone) > 1
