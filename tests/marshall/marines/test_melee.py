"""Close assault, and standing on guard."""

import pytest

from tests.marshall.marines.helpers import armed, bug_phase, gun, position, rolling, scores
from tests.rules.helpers import asked, cost, ids, next_turn
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)

melee = pytest.mark.rule("marshall.melee")
on_guard = pytest.mark.rule("marshall.on-guard")


def attacked(marine, diagram="MG"):
    return bug_phase(diagram, M=marine, G=genestealer(WEST))


@melee
def test_only_the_square_straight_ahead_can_be_attacked():
    bugs = {name: genestealer(WEST) for name in "ABCD"}
    game = position(".AB\nDMC", M=terminator(EAST), **bugs)
    assert legal(game, "M assault") == {"M assault 2,1"}
    assert (cost(game, "M assault 2,1"), refusal(game, "M assault 2,0")) == (1, "not_in_front")


@melee
@pytest.mark.rule("marshall.weapon.power-fist")
@pytest.mark.parametrize(("fist", "left"), [(3, ["G"]), (4, ["M", "G"]), (5, ["M"])])
def test_the_best_die_counts_and_the_loser_dies_whoever_attacked(fist, left):
    game = attacked(terminator(EAST))
    with dice(game, 4, 3, 4, fist):
        assert scores(play(game, "G assault 0,0")) == (4, fist)
    assert ids(game) == left
    game = position("MG", M=terminator(EAST), G=genestealer(WEST))
    with dice(game, fist, 4, 3, 4):
        play(game, "M assault 1,0")
    assert ids(game) == left


@melee
def test_after_a_tie_the_attacker_may_pay_to_try_again():
    game = attacked(terminator(EAST))
    with dice(game, 2, 1, 1, 2, 3, 1, 1, 2):
        play(game, "G assault 0,0", "G assault 0,0")
    assert (ids(game), piece(game, "G")["ap"]) == (["G"], 4)


@melee
@pytest.mark.parametrize("facing", [NORTH, SOUTH, WEST])
@pytest.mark.parametrize("fist", [3, 4], ids=["tie", "win"])
def test_a_defender_who_faces_away_kills_nothing_but_may_turn(facing, fist):
    game = attacked(terminator(facing))
    with dice(game, 3, 1, 1, fist):
        play(game, "G assault 0,0")
    assert (asked(game), legal(game)) == (("marines", "face"), {f"M face {facing}", "M face east"})
    play(game, "M face east")
    assert (ids(game), piece(game, "M")["facing"]) == (["M", "G"], EAST)


@melee
def test_a_bug_that_holds_off_a_blow_from_behind_may_turn_too():
    game = position("MG", M=terminator(EAST), G=genestealer(EAST))
    with dice(game, 2, 6, 1, 1):
        play(game, "M assault 1,0")
    assert (ids(game), asked(game)) == (["M", "G"], ("stealers", "face"))


@on_guard
def test_a_guard_costs_2_and_lasts_through_the_bug_phase():
    game = position("M", M=terminator(EAST))
    play(game, "M guard")
    assert (piece(game, "M")["ap"], refusal(game, "M guard")) == (2, "already_on_guard")
    play(game, "end_turn")
    assert piece(game, "M")["on_guard"]
    play(game, "end_turn")
    assert not piece(game, "M")["on_guard"]


@on_guard
def test_a_marine_is_on_guard_or_on_overwatch_but_not_both():
    game = position("M", M=terminator(EAST), cp=2)
    play(game, "M overwatch", "M guard")
    assert (gun(game), piece(game, "M")["on_guard"]) == ([], True)
    play(game, "M overwatch")
    assert (gun(game), piece(game, "M")["on_guard"]) == (["overwatch"], False)


@on_guard
def test_he_rolls_again_having_seen_all_the_dice_and_stays_on_guard():
    game = attacked(terminator(EAST, on_guard=True))
    with dice(game, 5, 1, 2, 3):
        play(game, "G assault 0,0")
    assert (asked(game), legal(game)) == (("marines", "reroll"), {"M reroll 3", "pass"})
    with dice(game, 6):
        play(game, "M reroll 3")
    assert (ids(game), piece(game, "M")["on_guard"]) == (["M"], True)


@on_guard
@pytest.mark.parametrize(("answer", "roll", "left"), [("pass", [], "MG"), ("M reroll 5", [4], "G")])
def test_he_need_not_roll_again_and_the_second_roll_stands(answer, roll, left):
    game = attacked(terminator(EAST, on_guard=True))
    rolling(game, [5, 1, 2, 5], "G assault 0,0")
    rolling(game, roll, answer)
    assert ids(game) == list(left)


@on_guard
def test_it_works_from_behind_and_outlasts_the_turn_to_face():
    game = attacked(terminator(WEST, on_guard=True))
    rolling(game, [5, 1, 2, 1], "G assault 0,0")
    rolling(game, [5], "M reroll 1")
    play(game, "M face east")
    assert (ids(game), piece(game, "M")["on_guard"]) == (["M", "G"], True)


@on_guard
def test_it_works_in_his_own_attack():
    game = position("MG", M=terminator(EAST, on_guard=True), G=genestealer(WEST))
    rolling(game, [1, 5, 1, 2], "M assault 1,0")
    rolling(game, [6], "M reroll 1")
    assert (ids(game), piece(game, "M")["on_guard"]) == (["M"], True)


@on_guard
@pytest.mark.rule("marshall.weapon.power-sword")
def test_the_second_roll_comes_after_the_parry():
    game = attacked(sergeant(EAST, on_guard=True))
    rolling(game, [6, 1, 1, 2], "G assault 0,0")
    assert refusal(game, "M reroll 2") == "wrong_decision"
    rolling(game, [4], "M parry 6")
    assert scores(rolling(game, [4], "M reroll 2")) == (4, 5)


@on_guard
@pytest.mark.rule("marshall.weapon.lightning-claws")
def test_with_claws_only_one_of_the_two_dice_is_rolled_again():
    game = attacked(armed(EAST, "lightning-claws", on_guard=True))
    rolling(game, [6, 1, 1, 1, 3], "G assault 0,0")
    assert legal(game) == {"M reroll 1", "M reroll 3", "pass"}
    assert scores(rolling(game, [2], "M reroll 1")) == (6, 4)


@on_guard
@pytest.mark.parametrize(
    "action", ["turn north", "move 0,0", "open_door 2,0", "shoot 2,0", "assault 2,0"]
)
def test_anything_but_a_fight_ends_it(action):
    game = position(".M+", M=terminator(EAST, on_guard=True))
    play(game, f"M {action}")
    assert not piece(game, "M")["on_guard"]


@on_guard
def test_a_marine_whose_guard_has_lapsed_has_no_second_roll():
    game = position("MG", M=terminator(EAST, on_guard=True), G=genestealer(WEST))
    next_turn(game)
    rolling(game, [1, 2, 1, 1], "M assault 1,0")
    assert ids(game) == ["G"]
