"""A guardsman on one knee, and the man who fires over him."""

import pytest

from tests.bible.guard.helpers import deeds, guardsman, plays_on_alike
from tests.bible.helpers import ap, end_phases, needed, position, rolling, sees, settle, unit
from tests.bible.terrain.helpers import shooters
from tests.rules.helpers import asked, ids, of_type
from tests.support import EAST, WEST, blip, genestealer, legal, piece, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.guard.kneel")


def file_of_two(diagram="MK...G", **keys):
    return position(diagram, **{"M": guardsman(), "K": guardsman(), "G": genestealer(WEST), **keys})


@pytest.mark.parametrize("name", ["guardsman", "assault-guardsman"])
def test_a_plain_guardsman_kneels_for_1(name):
    game = position("M", M=unit(name, EAST))
    play(game, "M kneel")
    assert (piece(game, "M")["kneeling"], ap(game), refusal(game, "M kneel")) == (
        True,
        4,
        "kneeling",
    )


@pytest.mark.parametrize(
    "name",
    [
        *("special-guardsman", "heavy-guardsman", "guard-sergeant", "guard-captain", "com-link"),
        *("commissar", "ogryn", "ogryn-leader", "ratling", "terminator"),
    ],
)
def test_nobody_else_does(name):
    assert refusal(position("M", M=unit(name, EAST)), "M kneel") == "unit_cannot"


@pytest.mark.parametrize(
    "gun", ["flamer", "plasma", "melta-gun", "missile", "las-cannon", "heavy-plasma"]
)
def test_nor_does_a_guardsman_who_is_given_a_special_or_heavy_weapon(gun):
    assert "kneel" not in deeds(position("M", M=guardsman(weapons=[gun])))


@pytest.mark.parametrize("behind", [guardsman(), unit("power-marine", EAST)], ids=["guard", "ally"])
def test_the_man_behind_sees_and_fires_over_him(behind):
    game = file_of_two(M=behind)
    assert (sees(game, "M", 5, 0), refusal(game, "M shoot 5,0")) == (False, "out_of_sight")
    play(game, "K kneel")
    assert sees(game, "M", 5, 0)
    assert game.preview("M shoot 5,0")["kill"] == pytest.approx(1 / 6)
    rolling(game, [6], "M shoot 5,0")
    assert ids(game) == ["M", "K"]


def test_a_man_further_back_does_not():
    game = file_of_two("M.K..G")
    play(game, "K kneel")
    assert not sees(game, "M", 5, 0)


def test_nobody_sees_over_two():
    game = file_of_two("MKL..G", L=guardsman())
    play(game, "K kneel", "L kneel")
    assert (sees(game, "K", 5, 0), sees(game, "M", 5, 0)) == (True, False)


def test_an_enemy_does_not_see_over_him():
    game = file_of_two(M=terminator(EAST, side="stealers"))
    play(game, "K kneel")
    assert not sees(game, "M", 5, 0)


def test_he_fires_as_usual_and_stays_down():
    game = file_of_two()
    events = rolling(game, [5], "K kneel", "K shoot 5,0")
    assert (needed(events), ap(game, "K"), piece(game, "K")["kneeling"]) == ([6], 3, True)


def test_he_stays_down_from_turn_to_turn_and_must_stand_before_he_moves():
    game = file_of_two()
    play(game, "K kneel")
    end_phases(game, 2)
    assert (refusal(game, "K move 2,0"), legal(game, "K shoot_and_move")) == ("kneeling", set())
    play(game, "K stand east")
    assert (ap(game, "K"), sees(game, "M", 5, 0)) == (4, False)
    assert "K move 2,0" in legal(game)


def test_standing_up_is_no_free_turn():
    game = file_of_two()
    play(game, "K kneel")
    assert refusal(game, "K stand west") == "wrong_facing"


def test_both_fire_on_overwatch():
    game = file_of_two()
    play(game, "K kneel", "K overwatch", "M overwatch", "end_turn")
    assert game.preview("G move 4,0")["killed"] == pytest.approx(11 / 36)
    assert shooters(rolling(game, [1, 1], "G move 4,0")) == ["M", "K"]


def test_the_man_behind_may_react_to_what_he_sees_over_him():
    game = file_of_two(M=unit("guard-sergeant", EAST), cp=1)
    play(game, "K kneel", "end_turn", "G move 4,0")
    assert "M shoot 4,0 cp" in legal(game)


def test_a_flamer_fires_over_him():
    game = file_of_two(M=unit("special-guardsman", EAST), sections="aaabbb")
    rolling(game, [4], "K kneel", "M flame 5,0")
    assert ids(game) == ["M", "K"]


def test_a_blip_that_is_uncovered_converts():
    game = position("MK...B", M=guardsman(), K=guardsman(WEST), B=blip())
    assert of_type(play(game, "K kneel"), "converted")
    settle(game)
    assert "B" not in ids(game)


def test_a_blip_cannot_step_into_the_line_over_him():
    game = position("MK...\n####B", M=guardsman(), K=guardsman(WEST), B=blip())
    play(game, "K kneel", "end_turn")
    assert refusal(game, "B move 4,0") == "in_sight"


def test_it_works_on_the_stealers_side():
    rebels = {name: guardsman(side="stealers") for name in "MK"}
    game = file_of_two(**rebels, G=terminator(EAST), turn_of="stealers")
    rolling(game, [6], "K kneel", "M shoot 5,0")
    assert (ids(game), asked(game)) == (["M", "K"], ("stealers", "act"))


def test_he_is_still_down_in_a_saved_game():
    game = file_of_two()
    play(game, "K kneel")
    assert plays_on_alike(game, "K stand east")
