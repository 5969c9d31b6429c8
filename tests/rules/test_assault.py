"""Close assault."""

import pytest

from tests.rules.helpers import active, asked, ids, losses, spent
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    position,
    refusal,
    sergeant,
    terminator,
)


def duel(marine, stealer, turn_of="stealers"):
    return position("MG", M=marine, G=stealer, turn_of=turn_of)


@pytest.mark.parametrize(
    ("unit", "roll", "left"),
    [
        (terminator, (1, 5, 2, 4), ["G"]),
        (terminator, (1, 2, 4, 4), ["M", "G"]),
        (terminator, (3, 3, 3, 4), ["M"]),
        (flamer, (4, 1, 1, 4), ["M", "G"]),
        (sergeant, (5, 1, 1, 4), ["M", "G"]),
        (sergeant, (6, 6, 6, 6), ["M"]),
        (sergeant, (6, 1, 1, 4), ["G"]),
    ],
)
def test_the_best_of_three_dice_meets_one_die_and_a_sergeant_adds_1(unit, roll, left):
    game = duel(unit(EAST), genestealer(WEST))
    with dice(game, *roll):
        play(game, "G assault 0,0")
    assert (ids(game), spent(game)) == (left, 0)


@pytest.mark.parametrize(("roll", "left"), [((6, 5, 1, 1), ["M"]), ((5, 1, 1, 6), ["G"])])
def test_a_marine_who_attacks_rolls_first(roll, left):
    game = duel(terminator(EAST), genestealer(WEST), "marines")
    with dice(game, *roll):
        play(game, "M assault 1,0")
    assert ids(game) == left


def test_after_a_tie_the_attacker_may_pay_again_and_a_winner_stays_where_it_is():
    game = duel(terminator(EAST), genestealer(WEST))
    with dice(game, 3, 1, 1, 3, 6, 1, 1, 3):
        play(game, "G assault 0,0", "pass", "G assault 0,0")
    assert (piece(game, "G")["ap"], piece(game, "G")["at"]) == (4, [1, 0])


def test_only_the_square_straight_ahead_can_be_attacked():
    ring = {name: genestealer(NORTH) for name in "ABCDEFGH"}
    game = position("ABC\nDME\nFGH", M=terminator(NORTH), **ring)
    assert legal(game, "M assault") == {"M assault 1,0"}
    assert refusal(game, "M assault 0,0") == "not_in_front"


@pytest.mark.parametrize("diagram", ["MN", "M.N", "M/N", "M#N"])
def test_a_friend_an_empty_square_an_open_door_and_a_wall_are_not_targets(diagram):
    game = position(diagram, M=terminator(EAST), N=terminator(EAST))
    assert refusal(game, "M assault 1,0") == "no_target"


def test_a_blip_cannot_attack():
    game = position("MB+", M=terminator(WEST), B=blip(), turn_of="stealers")
    assert refusal(game, "B assault 0,0") == refusal(game, "B assault 2,0") == "unit_cannot"


def test_a_jammed_marine_fights_as_well_as_any():
    game = duel(terminator(EAST, jammed=True), genestealer(WEST), "marines")
    with dice(game, 2, 1, 1, 1):
        play(game, "M assault 1,0")
    assert ids(game) == ["M"]


@pytest.mark.parametrize("facing", [NORTH, SOUTH, WEST])
def test_a_defender_who_is_not_facing_dies_if_he_loses(facing):
    game = duel(terminator(facing), genestealer(WEST))
    with dice(game, 4, 1, 1, 3):
        play(game, "G assault 0,0")
    assert ids(game) == ["G"]


@pytest.mark.parametrize("facing", [NORTH, SOUTH, WEST])
@pytest.mark.parametrize("defence", [3, 6], ids=["tie", "win"])
def test_a_defender_who_is_not_facing_cannot_kill_but_may_turn_for_nothing(facing, defence):
    game = duel(terminator(facing), genestealer(WEST))
    with dice(game, 3, 1, 1, defence):
        play(game, "G assault 0,0")
    assert (ids(game), asked(game)) == (["M", "G"], ("marines", "face"))
    assert legal(game) == {f"M face {facing}", "M face east"}
    play(game, "M face east")
    assert (piece(game, "M")["facing"], spent(game), active(game)) == (EAST, 0, "G")


def test_a_genestealer_attacked_from_behind_chooses_its_facing_in_the_marines_turn():
    game = duel(terminator(EAST), genestealer(EAST), "marines")
    with dice(game, 1, 6, 6, 6):
        play(game, "M assault 1,0")
    assert (ids(game), asked(game)) == (["M", "G"], ("stealers", "face"))
    assert refusal(game, "G face north") == "wrong_facing"
    play(game, "G face east")
    assert (asked(game), piece(game, "M")["ap"]) == (("marines", "act"), 3)


def test_another_marine_on_overwatch_fires_at_an_attacker_that_survives():
    game = position(
        "MG.W",
        M=terminator(EAST),
        G=genestealer(WEST),
        W=terminator(WEST, overwatch=True),
        turn_of="stealers",
    )
    with dice(game, 6, 1, 1, 1, 6, 2):
        play(game, "G assault 0,0")
    assert ids(game) == ["W"]


def test_nobody_fires_at_an_attacker_that_has_died():
    game = position(
        "MG.W",
        M=terminator(EAST),
        G=genestealer(WEST),
        W=terminator(WEST, overwatch=True),
        turn_of="stealers",
    )
    with dice(game, 1, 1, 1, 6):
        play(game, "G assault 0,0")
    assert losses(game, "stealers") == 1
