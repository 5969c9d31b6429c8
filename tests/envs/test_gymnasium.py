import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import hulkcore
from hulkcore.envs import gymnasium_env
from tests.envs.helpers import KINDLING, LIGHT_IT, STANDOFF, numbered
from tests.support import EAST, blip, mission, terminator


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("suicide-mission", {"seat": "marines", "opponent": "heuristic"}),
        ("training-burn", {"seat": "stealers", "opponent": "random", "shaping": 1}),
        ("training-hold", {"ruleset": "2e", "render_mode": "ansi"}),
        (
            "the-brood-throne",
            {"seat": "marines-2", "opponent": "random", "options": {"marine_seats": 2}},
        ),
    ],
)
def test_gymnasium_s_check_env(name, settings):
    check_env(gymnasium_env(name, **settings))


def play_out(env, seed):
    rng, (_, info), rewards = np.random.default_rng(seed), env.reset(seed=seed), []
    while "result" not in info:
        assert env.game.to_act == env.seat
        assert np.array_equal(info["action_mask"], env.action_masks())
        _, reward, _, _, info = env.step(rng.choice(info["action_mask"].nonzero()[0]))
        rewards.append(reward)
    return rewards


@pytest.mark.parametrize("seat", ["marines", "stealers"])
def test_a_seed_repeats_a_whole_game_against_the_bot(seat):
    env = gymnasium_env("training-hold", seat=seat, opponent="heuristic")
    rewards, record = play_out(env, 3), env.game.record()
    assert rewards[-1] == (1 if env.game.result["winner"] == seat else -1)
    assert not any(rewards[:-1])
    play_out(env, 3)
    assert env.game.record() == record


def last_step(env, names):
    env.reset(seed=1)
    return [env.step(index) for index in numbered(env.encoding, *names)][-1][1:]


def test_a_win_terminates():
    assert last_step(gymnasium_env(KINDLING), LIGHT_IT)[:3] == (1, True, False)


def test_the_turn_limit_truncates():
    env = gymnasium_env(STANDOFF, options={"max_turns": 1})
    assert last_step(env, ["end_turn"])[:3] == (0, False, True)


def test_a_masked_index_forfeits_unless_the_environment_is_strict():
    reward, terminated, _, info = last_step(gymnasium_env(KINDLING), ["pass"])
    assert (reward, terminated, info["illegal_action"]) == (
        -1,
        True,
        "index 1 (pass) is masked out",
    )
    env = gymnasium_env(KINDLING, strict=True)
    with pytest.raises(hulkcore.IllegalAction, match="masked out"):
        last_step(env, ["pass"])
    assert env.game.version == 0


def test_the_opponent_is_not_shown_the_secrets():
    class Spy:
        def choose(self, game):
            counts.add(game.view("stealers")["pieces"][1]["count"])
            return {"type": "end_turn"}

    counts, source = set(), mission("M#B", M=terminator(EAST), B=blip(3))
    env = gymnasium_env(source, seat="stealers", opponent=Spy())
    for seed in range(30):
        env.reset(seed=seed)
    assert counts == {1, 2, 3}


LOYAL = """
class Loyal:
    seat = None

    def choose(self, game):
        self.seat = self.seat or game.to_act
        assert self.seat == game.to_act
        return game.legal_actions()[0]
"""


def test_a_teammate_and_an_enemy_are_not_one_bot(tmp_path):
    (path := tmp_path / "loyal.py").write_text(LOYAL)
    options = {"marine_seats": 2, "max_turns": 1}
    env = gymnasium_env("the-brood-throne", opponent=str(path), options=options)
    play_out(env, 1)
    assert env.game.is_over


def test_an_opponent_s_fault_never_hands_its_seat_to_the_learner():
    class Cheat:
        def choose(self, game):
            return {"type": "pass"}

    env = gymnasium_env(KINDLING, opponent=Cheat())
    with pytest.raises(hulkcore.IllegalAction):
        last_step(env, ["end_turn"])
    with pytest.raises(hulkcore.InvalidArgument, match="the opponent has failed"):
        env.step(0)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"seat": "marine"}, "did you mean 'marines'"),
        ({"opponent": "heuristc"}, "did you mean 'heuristic'"),
        ({"opponent": 3}, "a bot or its name"),
        ({"render_mode": "rgb_array"}, "render mode"),
    ],
)
def test_wrong_settings_are_refused(settings, words):
    with pytest.raises(hulkcore.InvalidArgument, match=words):
        gymnasium_env("training-burn", **settings)


def test_it_is_registered_and_can_be_vectorised():
    name = "hulkcore.envs.gymnasium:hulkcore/Mission-v1"
    many = gymnasium.vector.SyncVectorEnv([lambda: gymnasium.make(name, mission=KINDLING)] * 2)
    many.reset(seed=1)
    for index in numbered(many.get_attr("encoding")[0], *LIGHT_IT):
        _, rewards, terminated, _, info = many.step([index, index])
    assert (rewards.tolist(), terminated.all()) == ([1, 1], True)
    assert info["action_mask"].shape == (2, many.single_action_space.n)
