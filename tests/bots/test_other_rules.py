"""Whole games under the later rule sets, in teams, and under house rules."""

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.game import internals
from tests.bots import matches
from tests.bots.playing import choice, ending, of_marines
from tests.content import random_rules
from tests.sizes import sample
from tests.support import EAST, play, position, terminator

TEAMS = {"marine_seats": 2, "stealer_seats": 2}
SAMPLE = [
    ("2e", "suicide-mission"),
    ("2e", "shut-the-gates"),
    ("2e", "ghost-signals"),
    ("marshall", "suicide-mission"),
    ("marshall", "welding-detail"),
    ("marshall", "the-brood-throne"),
    ("bible", "suicide-mission"),
]


@pytest.mark.parametrize(("ruleset", "mission"), SAMPLE)
def test_it_beats_the_random_bot_from_both_sides(ruleset, mission):
    seeds, wins = sample(([500], 1), thorough=(range(500, 503), 2))
    as_marines = matches.winners(mission, "heuristic", "random", seeds, ruleset=ruleset)
    assert as_marines["marines"] >= wins
    assert matches.winners(mission, "random", "heuristic", [500], ruleset=ruleset) == {
        "stealers": 1
    }


def test_four_seats_play_to_the_end_and_none_acts_on_a_secret():
    options = TEAMS | {"open_command_points": False, "hold_fire": True, "max_turns": 6}
    game, seats = hulkcore.Game("welding-detail", seed=1, options=options), set()
    bot = bots.create("heuristic", seed=1)
    while not game.is_over:
        action = bot.choose(game)
        if game.version % 5 == 0:
            assert bot.choose(internals.resampled(game, game.to_act, "twin")) == action
            twin = internals.resampled(game, None, "twin")
            assert bots.default_action(twin) == bots.default_action(game)
        seats.add(game.to_act)
        game.apply(action)
    assert len(seats) == 4


@pytest.mark.parametrize(
    ("ruleset", "mission", "options"),
    [("2e", "rescue", {}), ("marshall", "the-brood-throne", TEAMS)],
)
def test_default_moves_alone_finish_a_game(ruleset, mission, options):
    game = hulkcore.Game(mission, ruleset=ruleset, seed=1, options=options | {"max_turns": 5})
    for _ in range(200):
        if not game.is_over:
            game.apply(bots.default_action(game))
    assert game.result["reason"] == "turn_limit"


def test_a_seat_that_is_stuck_behind_a_teammate_hands_over():
    game = position(
        "MK.....",
        ruleset="marshall",
        options={"marine_seats": 2},
        M=terminator(EAST, squad="A"),
        K=terminator(EAST, squad="B"),
        exits=[{"at": [6, 0]}],
        victory=[ending("marines", "out", of_marines("escaped", at_least=2))],
    )
    played = []
    while "M move 1,0" not in played and game.view(None)["turn_of"] == "marines":
        played.append(choice(game))
        play(game, played[-1])
    assert (played[0], played[1], played[-1]) == ("hand_over", "K move 2,0", "M move 1,0")


def test_a_seat_lets_a_teammate_by_before_it_goes_on_overwatch():
    game = position(
        "M..K...\n######.",
        ruleset="marshall",
        options={"marine_seats": 2},
        M=terminator(EAST, squad="A"),
        K={"unit": "techmarine", "facing": EAST, "squad": "B"},
        entries=[{"name": "A", "onto": [6, 1], "heading": "north"}],
        victory=[ending("marines", "sealed", {"type": "sealed", "at_least": 1})],
    )
    play(game, "M move 1,0", "M move 2,0")
    assert choice(game) == "hand_over"


def test_it_plays_random_house_rules_to_the_end():
    seeds = range(sample(2, thorough=8))
    games = [game for seed in seeds if (game := random_rules.game(seed))]
    assert len(games) >= len(seeds) / 2
    bot = bots.create("heuristic", seed=1)
    for game in games:
        while not game.is_over:
            assert game.version < 5000
            game.apply(bot.choose(game))
