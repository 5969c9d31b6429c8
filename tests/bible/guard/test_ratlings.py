"""A Ratling adds 1 to his shot for each point that he spends on aiming."""

import pytest

from tests.bible.guard.helpers import plays_on_alike
from tests.bible.helpers import ap, end_phases, needed, position, rolling, unit
from tests.rules.helpers import cost, ids
from tests.support import EAST, WEST, genestealer, legal, play, refusal

pytestmark = pytest.mark.rule("bible.unit.ratling")

SHOT = "M shoot 4,0"


def sniper(name="ratling", **keys):
    return position("M...G", **{"M": unit(name, EAST), "G": genestealer(WEST), **keys})


@pytest.mark.parametrize("name", ["ratling", "ratling-sergeant"])
@pytest.mark.parametrize("points", range(5))
def test_each_point_adds_1(name, points):
    game = sniper(name)
    play(game, *["M aim"] * points)
    assert game.preview(SHOT)["kill"] == pytest.approx((1 + points) / 6)
    assert (needed(rolling(game, [1], SHOT)), ap(game)) == ([6 - points], 4 - points)


@pytest.mark.parametrize(("die", "left"), [(3, ["M", "G"]), (4, ["M"])])
def test_after_two_he_kills_a_genestealer_on_4(die, left):
    game = sniper()
    rolling(game, [die], "M aim", "M aim", SHOT)
    assert ids(game) == left


def test_it_comes_off_the_score_for_the_targets_armour():
    game = sniper(G=unit("power-marine", EAST, side="stealers"))
    assert needed(rolling(game, [1], "M aim", SHOT)) == [4]


def test_it_serves_for_one_shot():
    assert needed(rolling(sniper(), [1, 1], "M aim", "M aim", SHOT, SHOT)) == [4, 6]


def test_it_is_lost_if_he_does_anything_else_or_waits_for_his_next_turn():
    assert needed(rolling(sniper(), [1], "M aim", "M move 1,0", SHOT)) == [6]
    game = sniper()
    play(game, "M aim")
    end_phases(game, 2)
    assert needed(rolling(game, [1], SHOT)) == [6]


def test_it_does_not_let_him_harm_a_door():
    game = position("M.+", M=unit("ratling", EAST))
    play(game, "M aim")
    assert refusal(game, "M shoot 2,0") == "immune"


@pytest.mark.parametrize("name", ["guardsman", "guard-sergeant", "heavy-guardsman", "ogryn"])
def test_nobody_else_aims(name):
    assert refusal(sniper(name), "M aim") == "unit_cannot"


def test_his_rifle_does_not_fire_on_the_move():
    game = sniper()
    play(game, "M move 1,0")
    assert (cost(game, SHOT), legal(game, "M shoot_and_move")) == (1, set())


def test_a_saved_game_keeps_his_aim():
    game = sniper()
    play(game, "M aim")
    assert plays_on_alike(game, "M aim")
