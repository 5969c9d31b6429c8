"""Close combat, flanks, and the sergeant's sword."""

import pytest

from tests.rules.helpers import asked, ids, pending
from tests.second_edition.helpers import position, stealers_phase
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    dice,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)


def attacked(marine):
    return stealers_phase("MG", M=marine, G=genestealer(WEST))


def alive(game):
    return "".join(ids(game))


@pytest.mark.rule("2e.assault")
@pytest.mark.parametrize("marine", [terminator(EAST), flamer(EAST)])
@pytest.mark.parametrize(
    ("claws", "fist", "left"),
    [((1, 1, 5), 4, "G"), ((2, 4, 3), 4, "MG"), ((3, 3, 3), 4, "M"), ((6, 6, 6), 6, "MG")],
)
def test_the_best_of_three_dice_meets_one_die_whoever_attacks(marine, claws, fist, left):
    game = attacked(marine)
    with dice(game, *claws, fist):
        play(game, "G assault 0,0")
    assert alive(game) == left
    game = position("MG", M=marine, G=genestealer(WEST))
    with dice(game, fist, *claws):
        play(game, "M assault 1,0")
    assert alive(game) == left


@pytest.mark.rule("2e.assault")
def test_only_the_square_straight_ahead_can_be_attacked():
    others = {name: terminator(NORTH) for name in "ABCDEFHI"}
    game = stealers_phase("ABC\nDGE\nFHI", G=genestealer(EAST), **others)
    assert legal(game, "G assault") == {"G assault 2,1"}


@pytest.mark.rule("2e.assault")
def test_an_attacker_pays_for_each_attack_and_may_move_on():
    game = attacked(terminator(EAST))
    with dice(game, 3, 1, 1, 3, 4, 1, 1, 3):
        play(game, "G assault 0,0", "G assault 0,0", "G move 0,0")
    assert piece(game, "G")["ap"] == 3


@pytest.mark.rule("2e.flank")
@pytest.mark.parametrize("facing", [NORTH, SOUTH, WEST])
def test_rulebook_example_a_flanked_winner_only_turns_and_then_fights_head_on(facing):
    game = attacked(terminator(facing))
    with dice(game, 1, 2, 3, 4):
        play(game, "G assault 0,0")
    assert (alive(game), game.to_act) == ("MG", "marines")
    assert legal(game) == {"M face east", f"M face {facing}"}
    with dice(game, 1, 2, 3, 4):
        play(game, "M face east", "G assault 0,0")
    assert alive(game) == "M"


@pytest.mark.rule("2e.flank")
@pytest.mark.parametrize(("best", "left"), [(4, "MG"), (5, "G")])
def test_a_flanked_marine_who_ties_may_not_turn_and_one_who_loses_dies(best, left):
    game = attacked(terminator(NORTH))
    with dice(game, 1, best, 1, 4):
        play(game, "G assault 0,0")
    assert (alive(game), asked(game)) == (left, ("stealers", "act"))


@pytest.mark.rule("2e.flank")
def test_a_flanked_genestealer_cannot_kill_either():
    game = position("MG", M=terminator(EAST), G=genestealer(EAST))
    with dice(game, 1, 6, 6, 6):
        play(game, "M assault 1,0")
    assert (alive(game), legal(game)) == ("MG", {"G face east", "G face west"})


@pytest.mark.rule("2e.sergeant")
@pytest.mark.parametrize(("sword", "left"), [(3, "G"), (4, "MG"), (5, "M")])
def test_the_sword_adds_1_to_the_front_in_defence_and_in_attack(sword, left):
    game = attacked(sergeant(EAST))
    with dice(game, 1, 1, 5, sword):
        play(game, "G assault 0,0", "pass")
    assert alive(game) == left
    game = position("MG", M=sergeant(EAST), G=genestealer(WEST))
    with dice(game, sword, 1, 1, 5):
        play(game, "M assault 1,0", "pass")
    assert alive(game) == left


@pytest.mark.rule("2e.sergeant", "2e.parry")
@pytest.mark.parametrize("facing", [NORTH, SOUTH, WEST])
def test_from_the_side_or_rear_he_has_neither_bonus_nor_parry(facing):
    game = attacked(sergeant(facing))
    with dice(game, 1, 1, 5, 4):
        play(game, "G assault 0,0")
    assert (alive(game), game.decision) == ("G", "act")


@pytest.mark.rule("2e.sergeant")
def test_he_carries_a_storm_bolter_too():
    assert piece(attacked(sergeant(EAST)), "M")["weapons"] == ["storm-bolter", "power-sword"]


@pytest.mark.rule("2e.parry")
def test_rulebook_example_a_parried_6_leaves_a_5_to_draw():
    game = attacked(sergeant(EAST))
    with dice(game, 5, 2, 6, 4, 4):
        play(game, "G assault 0,0")
        assert asked(game) == ("marines", "parry")
        assert (pending(game)["score"], pending(game)["defence_score"]) == (6, 5)
        play(game, "M parry 6")
    assert (alive(game), asked(game)) == ("MG", ("stealers", "act"))


@pytest.mark.rule("2e.parry")
def test_he_may_parry_any_one_of_the_enemys_dice_or_none():
    game = attacked(sergeant(EAST))
    with dice(game, 5, 2, 6, 4):
        play(game, "G assault 0,0")
        assert legal(game) == {"M parry 2", "M parry 5", "M parry 6", "pass"}
        assert refusal(game, "M parry 4") == "no_such_die"
        play(game, "pass")
    assert alive(game) == "G"


@pytest.mark.rule("2e.parry")
@pytest.mark.parametrize(
    ("claws", "die", "again", "left"),
    [((1, 1, 6), 6, 4, "M"), ((1, 1, 2), 1, 6, "G"), ((1, 6, 6), 6, 1, "G")],
    ids=["a loss becomes a win", "the new score stands", "one of two sixes"],
)
def test_the_parried_die_is_rolled_once_more(claws, die, again, left):
    game = attacked(sergeant(EAST))
    with dice(game, *claws, 4, again):
        play(game, "G assault 0,0", f"M parry {die}")
    assert (alive(game), game.decision) == (left, "act")


@pytest.mark.rule("2e.parry")
def test_he_parries_in_his_own_attack_too():
    game = position("MG", M=sergeant(EAST), G=genestealer(WEST))
    with dice(game, 3, 1, 2, 6, 3):
        play(game, "M assault 1,0", "M parry 6")
    assert (alive(game), piece(game, "M")["ap"]) == ("M", 3)
