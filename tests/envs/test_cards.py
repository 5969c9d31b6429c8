"""The psychic card game in every environment, and in a search's keys and outcomes."""

import random
from collections import Counter

import numpy as np
import pytest

import hulkcore
from hulkcore import envs
from hulkcore.envs import Encoding, rendering
from tests.bots.psykers import SKIRMISH, dealt
from tests.envs.helpers import prefixes
from tests.game import stops
from tests.support import play

SIDES = ["marines", "stealers"]
DUEL = "M...H", "aabbb"


@pytest.fixture(scope="module")
def positions():
    games = (hulkcore.Game(SKIRMISH, seed=seed) for seed in range(4))
    return [stop for seed, game in enumerate(games) for stop in stops.along(game, seed, 120)][::3]


def pile(encoding, counts):
    names = [name.removeprefix("card ") for name in encoding.actions if name.startswith("card ")]
    return Counter({name: int(count) for name, count in zip(names, counts, strict=False)})


def test_an_observation_has_the_cards_that_the_view_has(positions):
    encoding = Encoding(SKIRMISH)
    for game in positions:
        for player, seat in enumerate(SIDES):
            table = game.view(seat)["psychic"]
            parts = encoding.split(encoding.observe(game.state, player))
            assert pile(encoding, parts["hand"]) == Counter(table["hands"][seat]["cards"])
            assert pile(encoding, parts["discard_pile"]) == Counter(table["discards"])
            assert parts["hand_size"].tolist() == [table["hands"][side]["size"] for side in SIDES]
            assert parts["deck_size"] == table["deck"]
            suits = ["psionic", "power", "kinesis", "temporal"]
            assert parts["trump"].nonzero()[0].tolist() == [suits.index(table["trump"])]
            for power in ("miasma", "vortex", "hellfire", "jinx", "stasis", "warp_time"):
                plane = parts["planes"][encoding.planes.index(power)]
                markers = (each for each in table["markers"] if each["power"] == power)
                expected = {tuple(at) for each in markers for at in each["squares"]}
                assert {encoding.squares[index] for index in plane.nonzero()[0]} == expected


def test_twins_are_alike_to_the_seat_and_not_to_its_enemy(positions):
    encoding, told_apart = Encoding(SKIRMISH), 0
    for seed, game in enumerate(positions):
        state = game.state
        for player in range(2):
            twin = state.resample(player, seed)
            assert np.array_equal(encoding.observe(twin, player), encoding.observe(state, player))
            assert twin.information_state_key(player) == state.information_state_key(player)
            hands = [encoding.split(encoding.observe(s, 1 - player))["hand"] for s in (state, twin)]
            told_apart += not np.array_equal(*hands)
    assert told_apart > len(positions)


def test_a_hand_shows_to_its_owner_alone_and_the_deck_to_nobody():
    def seen(marines="smite-6", stealers="vortex", deck="blast"):
        state = dealt(*DUEL, marines=[marines], stealers=[stealers], deck=[deck]).state
        observations = [Encoding.of(state).observe(state, player).tobytes() for player in range(2)]
        return [*observations, *map(state.information_state_key, range(2)), state.position_hash()]

    def changed(**cards):
        return [one != other for one, other in zip(seen(), seen(**cards), strict=True)]

    assert changed(marines="speed") == [True, False, True, False, True]
    assert changed(stealers="speed") == [False, True, False, True, True]
    assert changed(deck="speed") == [False, False, False, False, True]


def test_what_a_scan_has_shown_is_observed():
    game = dealt(*DUEL, marines=["scan-1"], stealers=["vortex", "blast"])
    play(game, "M cast scan-1 4,0", "pass")
    encoding = Encoding.of(game.state)
    of_marines, of_stealers = encoding.split(encoding.observe(game.state, 0))["shown"].reshape(
        2, -1
    )
    assert not of_marines.any()
    assert pile(encoding, of_stealers) == Counter(["vortex", "blast"])


def test_the_masks_lead_to_each_legal_action_once(positions):
    encoding, types = Encoding(SKIRMISH), set()
    for game in positions[::3]:
        state = game.state
        reached = [
            encoding.action(state, (*chosen, index))
            for chosen in prefixes(encoding, state)
            for index in encoding.mask(state, chosen).nonzero()[0]
        ]
        assert sorted(each for each in reached if each is not None) == sorted(state.legal_actions())
        types |= {action["type"] for action in game.legal_actions()}
    assert {"cast", "play", "discard", "decay"} <= types


def test_a_cast_is_spelled_by_its_card_and_square_and_its_marker_is_drawn():
    game = dealt("M...#H", "aabb#c", marines=["hellfire"])
    state, cast = game.state, "M cast hellfire 3,0"
    encoding = Encoding.of(state)
    path = encoding.paths(state)[state.legal_actions().index(state.encode(cast))]
    names = [encoding.actions[index] for index in path]
    assert names == ["piece 0", "cast", "card hellfire", "square 3,0"]
    game.apply(cast)
    assert rendering.text(game.state).splitlines()[1] == "M>. hehe  G<"


def test_the_outcomes_of_a_draw_are_the_cards_of_the_deck():
    hand = ["vortex", "teleport", "blast", "speed"]
    game = dealt("M#H", "a#b", marines=["smite-6"], stealers=hand)
    play(game, "end_turn")
    copies = {name: card["count"] for name, card in game.view(None)["psychic"]["cards"].items()}
    deck = Counter(copies) - Counter([*hand, "smite-6"])
    found = Counter()
    for chance, after in game.state.outcomes(game.state.encode("discard speed")):
        (card,) = Counter(after.view(1)["psychic"]["hands"]["stealers"]["cards"]) - Counter(
            hand[:3]
        )
        found[card] += chance
    assert found == pytest.approx({name: count / 39 for name, count in deck.items()})


def test_the_outcomes_of_hellfire_are_its_rolls():
    pack = {name: {"unit": "genestealer", "facing": "west"} for name in "GI"}
    state = dealt("M..GI", "aabbb", marines=["hellfire"], **pack).state
    outcomes = state.outcomes(state.encode("M cast hellfire 2,0"))
    assert [round(36 * chance) for chance, _ in outcomes] == [25, 5, 5, 1]  # each dies on a 2


def test_a_batch_plays_to_the_end_with_casts():
    batch = envs.Batch(SKIRMISH, 8, seed=1, shaping=1)
    batch.reset()
    chosen, ended = set(), 0
    for _ in range(600):
        indices = batch.random_actions()
        chosen |= {batch.encoding.actions[index] for index in indices}
        ended += batch.step(indices).terminated.sum()
    assert ended > 0
    assert {"cast", "play", "discard", "decay", "target"} <= chosen


def test_pettingzoo_plays_to_the_end():
    env, chance = envs.pettingzoo_env(SKIRMISH), random.Random(1)
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, _, *is_over, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if any(is_over) else chance.choice(seen["action_mask"].nonzero()[0]))
    assert env.game.is_over
    assert "cast" in {event["type"] for event in env.game.events(None)}


@pytest.mark.parametrize("seat", SIDES)
def test_gymnasium_plays_to_the_end(seat):
    env, chance = envs.gymnasium_env(SKIRMISH, seat=seat, strict=True), random.Random(1)
    _, info = env.reset(seed=1)
    while "result" not in info:
        seen, *_, info = env.step(chance.choice(info["action_mask"].nonzero()[0]))
        assert env.observation_space.contains(seen)
    assert "cast" in {event["type"] for event in env.game.events(None)}


def test_openspiel_passes_its_own_checks():
    pyspiel = pytest.importorskip("pyspiel")
    game = envs.openspiel_game(SKIRMISH, options={"max_turns": 2})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert "hand" in game.encoding.facts
