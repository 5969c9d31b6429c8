"""Close assault, and ganging up."""

import itertools

import pytest

from tests.bible.helpers import (
    FRONT,
    LEFT,
    REAR,
    RIGHT,
    ap,
    end_phases,
    position,
    rolling,
    scores,
    stealer_turn,
)
from tests.rules.helpers import asked, doors, ids
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    sergeant,
    terminator,
)

assault = pytest.mark.rule("bible.assault")
ganging_up = pytest.mark.rule("bible.ganging-up")


def attacked(marine):
    return stealer_turn("MG", M=marine, G=genestealer(WEST))


@assault
def test_only_the_square_straight_ahead_is_attacked_even_with_a_jammed_gun():
    around = {name: genestealer(NORTH) for name in "ABCDEFGH"}
    game = position("ABC\nDME\nFGH", M=terminator(EAST, jammed=True), **around)
    assert legal(game, "M assault") == {"M assault 2,1"}
    assert scores(rolling(game, [4, 1, 4, 2], "M assault 2,1")) == (4, 4)
    assert ap(game) == 3


@assault
@pytest.mark.parametrize(
    ("marine", "roll", "left"),
    [
        (terminator, [2, 3, 3, 4], "M"),
        (terminator, [2, 4, 3, 4], "MG"),
        (flamer, [2, 3, 5, 4], "G"),
        (sergeant, [6, 1, 1, 6], "M"),
        (sergeant, [6, 1, 1, 5], "MG"),
    ],
)
def test_the_best_die_wins_and_a_sergeant_adds_1_but_cannot_parry(marine, roll, left):
    game = attacked(marine(FRONT))
    rolling(game, roll, "G assault 0,0")
    assert "".join(ids(game)) == left


@assault
@pytest.mark.parametrize("side", [RIGHT, REAR, LEFT])
@pytest.mark.parametrize("die", [3, 6])
def test_a_defender_who_faces_away_kills_nobody_but_may_turn_on_a_win_or_a_tie(side, die):
    game = attacked(terminator(side))
    rolling(game, [3, 1, 1, die], "G assault 0,0")
    assert (ids(game), legal(game)) == (["M", "G"], {f"M face {side}", "M face east"})


@assault
def test_a_defender_who_faces_away_and_loses_dies():
    game = attacked(terminator(REAR))
    rolling(game, [3, 1, 1, 2], "G assault 0,0")
    assert ids(game) == ["G"]


@assault
def test_the_example_of_a_sergeant_attacked_from_the_rear():
    game = attacked(sergeant(REAR))
    assert scores(rolling(game, [4, 1, 1, 4], "G assault 0,0")) == (4, 5)
    play(game, "M face east")
    rolling(game, [4, 1, 1, 4], "G assault 0,0")
    assert ids(game) == ["M"]


def surrounded():
    stealers = {"A": genestealer(WEST), "B": genestealer(EAST), "C": genestealer(NORTH)}
    return stealer_turn("BMA\n#C#", M=terminator(EAST), **stealers)


def attack(game, name, defence=6, at="1,0"):
    """The genestealer's best die is 3. Returns its score, and the defender keeps his facing."""
    score, _ = scores(rolling(game, [3, 1, 1, defence], f"{name} assault {at}"))
    if game.decision == "face":
        play(game, "M face east")
    return score


@ganging_up
def test_the_example_in_which_the_second_attacker_adds_1_and_the_third_2():
    game = surrounded()
    assert [attack(game, "A", defence=3), attack(game, "B"), attack(game, "C")] == [3, 4, 5]


@ganging_up
def test_an_attacker_counts_once_and_never_for_itself():
    game = surrounded()
    assert [attack(game, name) for name in "BBCC"] == [3, 3, 4, 4]


@ganging_up
def test_an_attacker_that_died_does_not_count():
    game = surrounded()
    attack(game, "A")
    assert (piece(game, "A"), attack(game, "B")) == (None, 3)


@ganging_up
def test_an_attacker_that_has_walked_away_still_counts():
    game = stealer_turn(".BM\n##C", M=terminator(EAST), B=genestealer(EAST), C=genestealer(NORTH))
    attack(game, "B", at="2,0")
    play(game, "B move 0,0")
    assert attack(game, "C", at="2,0") == 4


@ganging_up
def test_the_count_starts_again_each_turn():
    game = surrounded()
    attack(game, "B")
    end_phases(game, 2)
    assert attack(game, "C") == 3


@ganging_up
def test_each_target_has_its_own_count_and_one_attacker_may_be_in_two():
    stealers = {"A": genestealer(WEST), "B": genestealer(NORTH), "C": genestealer(NORTH)}
    game = stealer_turn("MAN\nB#C", M=terminator(SOUTH), N=terminator(SOUTH), **stealers)
    rolling(game, [3, 1, 1, 6], "A assault 0,0", "M face south", "A turn east")
    assert scores(rolling(game, [3, 1, 1, 6], "A assault 2,0", "N face south"))[0] == 3
    assert scores(rolling(game, [3, 1, 1, 4], "B assault 0,0")) == (4, 4)
    assert scores(rolling(game, [3, 1, 1, 4], "C assault 2,0")) == (4, 4)


@ganging_up
def test_marines_gang_up_too():
    game = position("MGN", M=terminator(EAST), N=terminator(WEST), G=genestealer(WEST))
    rolling(game, [3, 3, 1, 1], "M assault 1,0")
    assert scores(rolling(game, [3, 3, 1, 1], "N assault 1,0")) == (4, 3)
    assert ids(game) == ["M", "N"]


@ganging_up
def test_nobody_gangs_up_on_a_door():
    game = stealer_turn("A+B", A=genestealer(EAST), B=genestealer(WEST))
    rolling(game, [5] * 6, "A assault 1,0", "B assault 1,0")
    assert (doors(game), asked(game)) == (["closed"], ("stealers", "act"))


@ganging_up
def test_the_preview_counts_the_bonus():
    game = surrounded()
    attack(game, "B")
    falls = list(itertools.product(range(1, 7), repeat=4))
    wins = sum(max(fall[:3]) + 1 > fall[3] for fall in falls)
    losses = sum(max(fall[:3]) + 1 < fall[3] for fall in falls)
    odds = game.preview("A assault 1,0")
    assert (odds["kill"], odds["killed"]) == pytest.approx((wins / 1296, losses / 1296))
