"""The questions that only the later rule sets ask, each with one plainly right answer."""

import pytest

import hulkcore
from hulkcore import bots
from tests.bots.playing import burned, choice, ending
from tests.game import samples
from tests.support import (
    EAST,
    WEST,
    blip,
    flamer,
    genestealer,
    mission,
    play,
    position,
    sergeant,
    terminator,
)

ROOM = """
    .......
    M......
    .......
"""


def with_dice(results, diagram, *actions, **keys):
    game = hulkcore.Game(mission(diagram, **keys), seed=1, dice=results)
    play(game, *actions)
    return game


def default(game):
    return hulkcore.format_action(bots.default_action(game))


def attacked(marine, results):
    pieces = {"M": marine, "G": genestealer(WEST)}
    return with_dice(
        results, "MG", "G assault 0,0", ruleset="marshall", turn_of="stealers", **pieces
    )


@pytest.mark.parametrize("step", samples.STEPS)
@pytest.mark.parametrize("name", ["random", "heuristic"])
def test_every_kind_of_decision_gets_a_legal_answer(name, step):
    game = samples.at_step(step)
    assert bots.create(name, seed=1).choose(game) in game.legal_actions()


@pytest.mark.parametrize(
    ("results", "answer"),
    [
        pytest.param([6, 1, 1, 3], "M parry 6", id="losing"),
        pytest.param([2, 1, 1, 3], "pass", id="winning"),
        pytest.param([6, 1, 1, 5], "M parry 6", id="a tie that cannot get worse"),
        pytest.param([3, 1, 1, 2], "pass", id="a tie that would more likely be lost"),
    ],
)
def test_a_parry_is_made_only_where_it_helps(results, answer):
    game = attacked(sergeant(EAST), results)
    assert (game.decision, choice(game), default(game)) == ("parry", answer, answer)


@pytest.mark.parametrize(("die", "answer"), [(2, "M reroll 2"), (5, "pass")])
def test_a_marine_on_guard_rolls_again_only_if_he_is_losing(die, answer):
    game = attacked(terminator(EAST, on_guard=True), [4, 1, 1, die])
    assert (game.decision, choice(game), default(game)) == ("reroll", answer, answer)


def test_a_psyker_channels_for_his_life_but_not_by_default():
    game = attacked({"unit": "librarian", "facing": EAST}, [])
    assert (game.decision, choice(game), default(game)) == ("channel", "M channel 3", "pass")


def test_an_overkill_is_taken():
    pieces = {"M": terminator(EAST), "G": genestealer(WEST, at=[5, 1])}
    pieces["H"] = genestealer(WEST, at=[5, 2])
    game = with_dice([6, 6], ROOM, "M shoot 5,1", ruleset="2e", **pieces)
    assert choice(game) == default(game) == "M overkill 5,2"


def test_a_chain_of_fire_goes_on_to_an_enemy_but_not_by_default():
    pieces = {"M": flamer(EAST), "G": genestealer(WEST, at=[4, 1])}
    pieces["H"] = genestealer(WEST, at=[4, 2])
    game = with_dice([1], ROOM, "M flame 4,1", ruleset="2e", **pieces)
    assert (choice(game), default(game)) == ("M extend_flame 4,2", "pass")


def test_a_chain_of_fire_goes_on_to_the_objective():
    game = position(
        ROOM,
        ruleset="2e",
        M=flamer(EAST),
        areas={"egg": {"squares": [[4, 0]]}},
        victory=[ending("marines", "burned", burned("egg"))],
    )
    play(game, "M flame 4,1")
    assert choice(game) == "M extend_flame 4,0"


def test_a_template_lies_over_enemies_and_not_over_a_friend():
    game = position(
        ROOM,
        ruleset="marshall",
        M=flamer(EAST),
        F=terminator(EAST, at=[5, 0]),
        G=genestealer(WEST, at=[5, 1]),
    )
    play(game, "M flame 4,1")
    assert choice(game) == default(game) == "M template south_east"


@pytest.mark.parametrize(
    ("mover", "turn_of", "answer"),
    [(terminator(EAST), "marines", "M cancel_overwatch"), (genestealer(EAST), "stealers", "pass")],
)
def test_fire_is_held_for_a_friend_alone(mover, turn_of, answer):
    game = position(
        "M..X..",
        ruleset="marshall",
        options={"hold_fire": True},
        turn_of=turn_of,
        M=terminator(EAST, overwatch=True),
        X=mover,
    )
    play(game, "X move 4,0")
    assert (game.decision, choice(game), default(game)) == ("hold_fire", answer, answer)


@pytest.mark.parametrize(("count", "answer"), [(4, "substitute"), (6, "pass")])
def test_the_substitute_takes_the_place_of_a_small_blip_but_not_by_default(count, answer):
    board = """
        ..#...
        M.+.B.
        ..#...
    """
    game = position(
        board, ruleset="marshall", turn_of="stealers", M=terminator(EAST), B=blip(count)
    )
    play(game, "B convert")
    assert (choice(game), default(game)) == (answer, "pass")


@pytest.mark.parametrize("step", ["inspire", "buy_time"])
def test_the_default_spends_no_psi(step):
    assert default(samples.at_step(step)) == "pass"
