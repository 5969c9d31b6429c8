"""`Batch` against single states."""

import pickle
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hulkcore
from hulkcore.envs import Batch
from hulkcore.search.learning import batches
from tests.envs.helpers import KINDLING, LIGHT_IT, STANDOFF, STILLBORN, numbered
from tests.harness import lineup
from tests.support import EAST, blip, mission, terminator


def play(batch, steps):
    return [batch.step(batch.random_actions()) for _ in range(steps)]


def as_bytes(steps):
    return [array.tobytes() for step in steps for array in step]


@pytest.mark.parametrize(
    ("name", "ruleset"),
    [("training-burn", "1e"), ("rescue", "1e"), ("menageries", "2e"), ("menageries", "marshall")],
)
def test_each_game_goes_as_its_state_could(name, ruleset):
    source = lineup.mission(name, ruleset, 1)
    options = lineup.any_options(source, ruleset, 1) | {"max_turns": 3}
    batch = Batch(source, 3, seed=1, ruleset=ruleset, options=options)
    encoding, step, chosen, ended = batch.encoding, batch.reset(), [[], [], []], 0
    for _ in range(250):
        states = [batch.state(game) for game in range(3)]
        seen, masks = encoding.observe_all(states, chosen)
        assert np.array_equal(seen, step.observations)
        assert np.array_equal(masks, step.masks)
        assert step.players.tolist() == [state.current_player() for state in states]
        step = batch.step(indices := batch.random_actions())
        for game, state in enumerate(states):
            chosen[game].append(indices[game])
            action = encoding.action(state, chosen[game])
            assert step.played[game] == (action is not None)
            if action is None:
                continue
            chosen[game] = []
            if step.terminated[game] or step.truncated[game]:
                ended += 1
            elif state.decode(action)["type"] != "end_turn":
                possible = {after.position_hash() for _, after in state.outcomes(action)}
                assert batch.state(game).position_hash() in possible
    assert ended > 0


def test_a_game_that_ends_is_scored_and_begun_again():
    batch = Batch(KINDLING, 3, seed=1)
    first, encoding = batch.reset(), batch.encoding
    dawdling = numbered(encoding, "piece 0", "turn left", "turn left")
    for lighting, idle in zip(numbered(encoding, *LIGHT_IT), dawdling, strict=True):
        step = batch.step([idle, lighting, idle])
    assert step.terminated.tolist() == [False, True, False]
    assert not step.truncated.any()
    assert step.rewards.tolist() == [[0, 0], [1, -1], [0, 0]]
    assert np.array_equal(step.observations[1], first.observations[1])

    game = hulkcore.Game(KINDLING)
    game.apply("F flame 2,0")
    expected = [[encoding.observe(game.state, player) for player in range(2)]]
    assert np.array_equal(step.final_observations, expected)
    assert len(batch.step([0, 0, 0]).final_observations) == 0


def test_the_winner_can_be_told_under_shaping():
    batch = Batch(KINDLING, 1, seed=1, shaping=50)
    *_, aiming, won = (batch.step([index]) for index in numbered(batch.encoding, *LIGHT_IT))
    assert (aiming.returns.tolist(), won.returns.tolist()) == ([[0, 0]], [[1, -1]])
    assert won.rewards.dtype == np.float32


def test_an_interrupted_step_leaves_no_final_observation_for_the_next(monkeypatch):
    """Python sees a Ctrl-C just as the native call returns."""
    batch, native = Batch(KINDLING, 1, seed=1), batches.step

    def interrupted(*arguments):
        native(*arguments)
        raise KeyboardInterrupt

    *aiming, firing = numbered(batch.encoding, *LIGHT_IT)
    for index in aiming:
        batch.step([index])
    monkeypatch.setattr(batches, "step", interrupted)
    with pytest.raises(KeyboardInterrupt):
        batch.step([firing])
    monkeypatch.setattr(batches, "step", native)
    assert len(batch.step([aiming[0]]).final_observations) == 0


def test_it_is_neither_resized_nor_pickled():
    batch = Batch(KINDLING, 2)
    with pytest.raises(AttributeError):
        batch.size = 1
    with pytest.raises(TypeError, match="make one in each process"):
        pickle.dumps(batch)


@pytest.mark.parametrize(
    ("source", "turns", "truncated"), [(STANDOFF, 2, True), (KINDLING, 9, False)]
)
def test_the_turn_limit_truncates_and_a_mission_s_own_draw_terminates(source, turns, truncated):
    batch = Batch(source, 1, seed=1, options={"max_turns": turns})
    steps = [batch.step(numbered(batch.encoding, "end_turn")) for _ in range(4)]
    ends = [(step.truncated[0], step.terminated[0]) for step in steps]
    assert ends == [(False, False)] * 3 + [(truncated, not truncated)]
    assert not steps[-1].rewards.any()
    assert batch.encoding.split(steps[-1].final_observations)["turn"].tolist() == [[[2], [2]]]


def test_a_seed_deals_the_same_games():
    batch, twin = Batch("training-hold", 8, seed="a"), Batch("training-hold", 8, seed="a")
    played = as_bytes(play(batch, 300))
    assert as_bytes(play(twin, 300)) == played
    twin.reset("a")
    assert as_bytes(play(twin, 300)) == played
    twin.reset()
    assert as_bytes(play(twin, 300)) != played


def test_each_game_has_its_own_dice_and_so_has_the_next():
    batch = Batch(
        STANDOFF | {"start": {"pieces": STANDOFF["start"]["pieces"]}},
        600,
        seed=1,
        options={"max_turns": 1},
    )

    def points(step):
        return batch.encoding.split(step.observations)["points_drawn"][:, 0]

    first = points(batch.reset())
    batch.step([0] * 600)
    second = points(batch.step([0] * 600))
    assert all(60 < count < 140 for count in np.bincount(first, minlength=7)[1:])
    assert 60 < (first == second).sum() < 140


def test_the_arrays_are_the_caller_s_own():
    batch, twin = Batch("training-burn", 4, seed=1), Batch("training-burn", 4, seed=1)
    for _ in range(200):
        step, expected = play(batch, 1)[0], play(twin, 1)
        assert as_bytes([step]) == as_bytes(expected)
        for array in step:
            array[:] = 1


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([0, 1], r"in game 1, index 1 \(pass\) is masked out"),
        ([0, -1], "in game 1, an index is from 0"),
        (np.array([2**63, 0], np.uint64), "in game 0, an index is from 0"),
        ([0], "2 whole numbers"),
        ([0.0, 0.0], "not float64"),
        ([[0], [0, 0]], "2 whole numbers"),
        (None, "2 whole numbers"),
    ],
)
def test_a_wrong_step_changes_no_game(actions, words):
    batch, twin = Batch("training-burn", 2, seed=1), Batch("training-burn", 2, seed=1)
    with pytest.raises(hulkcore.IllegalAction, match=words):
        batch.step(actions)
    assert as_bytes(play(batch, 20)) == as_bytes(play(twin, 20))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"size": 0}, "1 to 65,536 games"),
        ({"size": 65_537}, "1 to 65,536 games"),
        ({"size": 2.5}, "1 to 65,536 games"),
        ({"shaping": -1}, "shaping is a weight"),
        ({"shaping": float("nan")}, "shaping is a weight"),
        ({"seed": 1.5}, "a seed is"),
        ({"mission": STILLBORN}, "over before anybody has a choice"),
        ({"mission": STANDOFF | {"board": "\n".join(["a" * 44] * 44)}, "size": 65_536}, "2 GiB"),
    ],
)
def test_wrong_settings_are_refused(given, words):
    with pytest.raises(hulkcore.InvalidArgument, match=words):
        Batch(**{"mission": "training-burn", "size": 2} | given)


def test_a_game_that_is_over_at_once_is_dealt_again():
    """A false alarm converts at once, and leaves the Stealers with nothing."""
    source = mission("M..B", M=terminator(EAST), B=blip(None), ruleset="2e")
    source |= {"blips": {"bag": {"0": 1, "1": 1}}, "victory": STILLBORN["victory"]}
    assert {hulkcore.Game(source, seed=seed).is_over for seed in range(30)} == {True, False}
    assert Batch(source, 200, seed=1).reset().masks.any(axis=1).all()


def test_batches_in_threads_play_as_they_do_alone():
    def run(seed):
        return as_bytes(play(Batch("training-escape", 32, seed=seed), 100))

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(run, range(3))) == list(map(run, range(3)))


def test_threads_that_share_a_batch_take_turns():
    """Each game is two ends of turn long, so every second step ends them all."""
    batch = Batch(STANDOFF, 64, seed=1, options={"max_turns": 1})
    ending = numbered(batch.encoding, "end_turn") * 64
    with ThreadPoolExecutor(4) as pool:
        steps = list(pool.map(batch.step, [ending] * 200))
    ends = [(int(step.truncated.sum()), len(step.final_observations)) for step in steps]
    assert sorted(ends) == [(0, 0)] * 100 + [(64, 64)] * 100


def test_a_step_releases_the_gil(monkeypatch):
    """With so long an interval, the other thread runs only when this one lets go."""
    ticks, overlapped, stop, native = [], [], threading.Event(), batches.step

    def tick():
        while not stop.is_set():
            ticks.append(None)
            time.sleep(0.0001)

    def watched(*arguments):
        before = len(ticks)
        refused = native(*arguments)
        overlapped.append(len(ticks) > before)
        return refused

    monkeypatch.setattr(batches, "step", watched)
    batch, usual = Batch("defend", 1024, seed=1), sys.getswitchinterval()
    sys.setswitchinterval(1000)
    (other := threading.Thread(target=tick)).start()
    try:
        while len(overlapped) < 2000 and not any(overlapped):
            play(batch, 1)
    finally:
        stop.set()
        sys.setswitchinterval(usual)
        other.join()
    assert any(overlapped)
