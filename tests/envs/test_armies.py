"""The later armies in every environment, and in a search's keys and outcomes."""

import random
from collections import Counter

import numpy as np
import pytest

import hulkcore
from hulkcore import envs
from hulkcore.envs import Encoding
from tests.bible.eldar.helpers import STEALER, model, position
from tests.bots.mcts.clashes import STEPS, clash
from tests.envs.helpers import prefixes
from tests.game import samples, stops
from tests.support import play

SIDES = ["marines", "stealers"]
PAIRINGS = [("eldar", "guard"), ("tyranids", "harlequins"), ("harlequins", "eldar")]
CARDS = [
    *("battle-fate", "guide", "doom", "temporal-freeze", "storm-of-silence", "shadow-stalker"),
    *("temporal-haste", "crystal-seer", "mind-war", "force-of-asuryan"),
]


@pytest.fixture(scope="module")
def positions():
    games = (hulkcore.Game(clash(*pairing), seed=1) for pairing in PAIRINGS)
    return [stop for seed, game in enumerate(games) for stop in stops.along(game, seed, 60)][::4]


def spelled(game, text):
    state = game.state
    encoding = Encoding.of(state)
    path = encoding.paths(state)[state.legal_actions().index(state.encode(text))]
    return [encoding.actions[index] for index in path]


def test_options_and_targets_are_spelled_by_name():
    squad = {"M": model("warlock"), "W": model("wraithguard")}
    game = position("WM..G", "doom", G=STEALER, **squad)
    assert spelled(game, "M order shoot") == ["piece 0", "order", "option shoot"]
    assert spelled(game, "invoke doom") == ["invoke", "option doom"]
    play(game, "invoke doom")
    assert spelled(game, "target 4,0") == ["square 4,0"]
    encoding = Encoding.of(game.state)
    invoked = encoding.split(encoding.observe(game.state))["invoked"]
    assert invoked.nonzero()[0].tolist() == [CARDS.index("doom")]


def test_the_masks_lead_to_each_legal_action_once(positions):
    asked = [samples.at_step(step) for step in STEPS]
    for game in [*positions[::3], *asked]:
        state = game.state
        encoding = Encoding.of(state)
        assert encoding.split(encoding.observe(state))["decision"].sum() == (not game.is_over)
        reached = [
            encoding.action(state, (*chosen, index))
            for chosen in prefixes(encoding, state)
            for index in encoding.mask(state, chosen).nonzero()[0]
        ]
        assert sorted(each for each in reached if each is not None) == sorted(state.legal_actions())


def test_an_observation_has_the_states_and_cards_that_the_view_has(positions):
    met = set()
    for game in positions:
        encoding = Encoding.of(game.state)
        states = encoding.columns[encoding.columns.index("aim") :]
        for player, seat in enumerate(SIDES):
            view, parts = game.view(seat), encoding.split(encoding.observe(game.state, player))
            rows = [dict(zip(encoding.columns, row, strict=True)) for row in parts["pieces"]]
            by_square = {(row["x"], row["y"]): row for row in rows if row["on_board"]}
            for piece in view["pieces"]:
                row = by_square[tuple(piece["at"])]
                assert row["wounds"] == piece.get("wounds", 1)
                assert [row[name] for name in states] == [piece.get(name, 0) for name in states]
                met |= set(states) & set(piece)
            if "farseer" in view["armies"][seat]:
                held = Counter(dict(zip(CARDS, parts["farseer_hand"].tolist(), strict=True)))
                assert held == Counter(view["armies"][seat]["farseer"]["cards"])
    assert len(met) > 3


def test_a_farseers_hand_shows_to_its_owner_alone():
    def seen(card):
        state = position("M..G", card, M=model("dire-avenger"), G=STEALER).state
        observations = [Encoding.of(state).observe(state, player).tobytes() for player in range(2)]
        return [*observations, *map(state.information_state_key, range(2)), state.position_hash()]

    changed = [one != other for one, other in zip(seen("doom"), seen("guide"), strict=True)]
    assert changed == [True, False, True, False, True]


def test_twins_are_alike_to_the_seat(positions):
    for seed, game in enumerate(positions):
        state = game.state
        encoding = Encoding.of(state)
        for player in range(2):
            twin = state.resample(player, seed)
            assert np.array_equal(encoding.observe(twin, player), encoding.observe(state, player))
            assert twin.information_state_key(player) == state.information_state_key(player)


def test_the_outcomes_of_the_crystal_seer_are_the_other_cards():
    state = position("M..G", "crystal-seer", M=model("dire-avenger"), G=STEALER).state
    found = {
        after.view(0)["armies"]["marines"]["farseer"]["cards"][0]: 16 * chance
        for chance, after in state.outcomes(state.encode("invoke crystal-seer"))
    }
    copies = dict.fromkeys(CARDS, 1) | {"mind-war": 6, "force-of-asuryan": 3}
    del copies["crystal-seer"]
    assert found == pytest.approx(copies)


def test_a_batch_plays_to_the_end():
    batch = envs.Batch(clash("harlequins", "eldar", turns=2), 4, seed=1, shaping=1)
    batch.reset()
    chosen, ended = set(), 0
    for _ in range(400):
        indices = batch.random_actions()
        chosen |= {batch.encoding.actions[index] for index in indices}
        ended += batch.step(indices).terminated.sum()
    assert ended > 0
    assert {"solo", "invoke", "stance", "order"} <= chosen


def test_pettingzoo_plays_to_the_end():
    env, chance = envs.pettingzoo_env(clash("eldar", "guard", turns=2)), random.Random(1)
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, _, *is_over, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if any(is_over) else chance.choice(seen["action_mask"].nonzero()[0]))
    assert env.game.is_over


def test_gymnasium_plays_to_the_end():
    mission, chance = clash("tyranids", "eldar", turns=2), random.Random(1)
    env = envs.gymnasium_env(mission, seat="stealers", opponent="random", strict=True)
    _, info = env.reset(seed=1)
    while "result" not in info:
        seen, *_, info = env.step(chance.choice(info["action_mask"].nonzero()[0]))
        assert env.observation_space.contains(seen)


def test_openspiel_passes_its_own_checks():
    pyspiel = pytest.importorskip("pyspiel")
    game = envs.openspiel_game(clash("eldar", "harlequins", turns=1))
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert "farseer_hand" in game.encoding.facts
