"""Levels and terrain in every environment."""

import random
from pathlib import Path

import numpy as np
import pytest

import hulkcore
from hulkcore import envs
from hulkcore.envs import Encoding, rendering
from tests.envs.helpers import prefixes
from tests.game import stops
from tests.support import EAST, WEST, dice, genestealer, position, terminator

COLD_STORE = Path(__file__).parents[2] / "examples" / "missions" / "cold-store.toml"
MISSIONS = ["cold-sleep", "bad-air", "the-long-way-down"]
UPSTAIRS = {"ruleset": "bible", "levels": ["aaa"], "ladders": [[0, 0, 1]]}
PLANES = {
    **{(kind, "intact"): [kind] for kind in ("ladder", "pitfall", "crate", "rubble", "tank")},
    ("shaft", "intact"): ["shaft"],
    ("chute", "intact"): ["chute", "outer_door"],
    ("chute", "destroyed"): ["chute"],
    ("lift", "intact"): ["car", "lift"],
    ("lift", "destroyed"): ["car"],
}


@pytest.fixture(scope="module")
def positions():
    games = (hulkcore.Game(COLD_STORE, seed=seed) for seed in range(3))
    return [stop for seed, game in enumerate(games) for stop in stops.along(game, seed, 150)][::5]


def marked(encoding, state, name):
    plane = encoding.split(encoding.observe(state))["planes"][encoding.planes.index(name)]
    return {encoding.squares[index] for index in plane.nonzero()[0]}


def test_the_planes_show_the_terrain_that_the_view_lists(positions):
    encoding = Encoding(COLD_STORE)
    for game in positions:
        expected = {name: set() for names in PLANES.values() for name in names}
        for each in game.view(None)["terrain"]:
            for name in PLANES.get((each["kind"], each["state"]), ()):
                expected[name].update(map(tuple, each["squares"]))
        assert {name: marked(encoding, game.state, name) for name in expected} == expected


def test_the_masks_lead_to_every_legal_action(positions):
    encoding = Encoding(COLD_STORE)
    for game in positions:
        state = game.state
        reached = [
            encoding.action(state, (*chosen, index))
            for chosen in prefixes(encoding, state)
            for index in encoding.mask(state, chosen).nonzero()[0]
        ]
        assert sorted(each for each in reached if each is not None) == sorted(state.legal_actions())


def test_an_assault_through_a_hole_is_told_from_one_ahead():
    above = terminator(EAST, at=[0, 0, 1])
    pieces = {"G": genestealer(EAST), "M": terminator(WEST), "N": above}
    state = position("GM.", turn_of="stealers", **pieces, **UPSTAIRS).state
    encoding = Encoding.of(state)
    names = [[encoding.actions[index] for index in path][1:] for path in encoding.paths(state)]
    assaults = sorted(each for each in names if each[:1] == ["assault"])
    assert assaults == [["assault", "square 0,0,1"], ["assault", "square 1,0"]]


def test_each_level_has_its_own_part_of_an_image_and_of_a_picture():
    pieces = {"M": terminator(EAST, at=[2, 0, 1]), "N": terminator(EAST, at=[0, 0, 1])}
    game = position("...", **pieces, crates=[[2, 0]], **UPSTAIRS)
    with dice(game, 1):
        game.apply("N jump 0,0")
    state = game.state
    encoding = Encoding.of(state)
    seen = encoding.observe(state)
    rows = dict(zip(encoding.image_planes, encoding.image(seen)[:, 0].tolist(), strict=True))
    assert (rows["marines"], rows["level 1 marines"]) == ([1, 0, 0], [0, 0, 1])
    assert rows["level 1 ladder"] == rows["under_hole"] == rows["prone"] == [1, 0, 0]
    assert rows["crate"] == [0, 0, 1]
    columns = [encoding.columns.index(name) for name in ("level", "prone")]
    assert encoding.split(seen)["pieces"][:2, columns].tolist() == [[1, 0], [0, 1]]
    assert rendering.text(state).splitlines()[1:] == ["level 1", "H . M>", "level 0", "M_. []"]


def test_a_mission_has_no_plane_for_terrain_that_it_lacks():
    crated = Encoding.of(
        position("M..", ruleset="bible", M=terminator(EAST), crates=[[2, 0]]).state
    )
    assert {"crate", "rubble"} <= set(crated.planes)
    assert not {"tank", "ladder", "smoke", "level"} & {*crated.planes, *crated.columns}


def test_positions_that_differ_only_in_terrain_have_other_keys():
    def after(*rolls):
        game = position("M..", ruleset="bible", M=terminator(EAST), crates=[[2, 0]])
        with dice(game, *rolls):
            game.apply("M shoot 2,0")
        game.apply("M turn north")
        return game.state.position_hash(), game.state.information_state_key(1)

    assert after(6, 1) == after(2, 6)
    assert not set(after(6, 1)) & set(after(2, 1))


@pytest.mark.parametrize("name", MISSIONS)
def test_a_batch_plays_the_mission_to_its_end(name):
    options = {"ambushes": True, "max_turns": 3}
    batch = envs.Batch(name, 4, seed=1, options=options, shaping=1)
    batch.reset()
    steps = [batch.step(batch.random_actions()) for _ in range(700)]
    assert any(step.truncated.any() or step.terminated.any() for step in steps)
    assert any(np.any(step.rewards) for step in steps)


def test_pettingzoo_plays_and_draws_two_levels():
    env = envs.pettingzoo_env("the-long-way-down", options={"max_turns": 1}, render_mode="ansi")
    env.reset(seed=1)
    chance = random.Random(1)
    for _ in env.agent_iter():
        seen, _, *is_over, _ = env.last()
        env.step(None if any(is_over) else chance.choice(seen["action_mask"].nonzero()[0]))
    assert env.game.is_over
    assert "level 1" in env.render()


def test_gymnasium_plays_and_draws_two_levels():
    env = envs.gymnasium_env("cold-sleep", options={"max_turns": 1}, render_mode="ansi")
    _, info = env.reset(seed=1)
    chance = random.Random(1)
    while "result" not in info:
        seen, *_, info = env.step(chance.choice(info["action_mask"].nonzero()[0]))
        assert env.observation_space.contains(seen)
    assert "level 1" in env.render()


def test_openspiel_plays_with_canisters_and_ambushes():
    pyspiel = pytest.importorskip("pyspiel")
    game = envs.openspiel_game("bad-air", options={"max_turns": 1, "ambushes": True})
    state, chance = game.new_initial_state(), random.Random(1)
    assert isinstance(state, pyspiel.State)
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))
    assert state.returns() == [0, 0]
    assert "~~" in str(state)
