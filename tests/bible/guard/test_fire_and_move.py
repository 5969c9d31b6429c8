"""Fire, then move: a step and its shot the other way round."""

import pytest

from tests.bible.guard.helpers import deeds, guardsman, plays_on_alike
from tests.bible.helpers import ap, needed, points_left, position, rolling, unit
from tests.bible.terrain.helpers import at, shooters, site
from tests.rules.helpers import asked, cost, ids
from tests.support import EAST, WEST, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.guard.fire-move")

JUNCTION = "#.###\n.M..G"
SHOT = "M shoot_and_move 4,1"


def junction(**keys):
    return position(JUNCTION, **{"M": guardsman(), "G": genestealer(WEST), **keys})


@pytest.mark.parametrize(("to", "price"), [((2, 1), 1), ((0, 1), 2), ((1, 0), 2)])
def test_the_shot_and_the_step_cost_what_the_step_does(to, price):
    game = junction()
    rolling(game, [5], SHOT)
    assert asked(game) == ("marines", "withdraw")
    play(game, "M move {},{}".format(*to))
    assert (at(game), ap(game), asked(game)) == (to, 5 - price, ("marines", "act"))


@pytest.mark.parametrize(("die", "left"), [(5, ["M", "G"]), (6, ["M"])])
def test_he_steps_whether_or_not_he_hits(die, left):
    game = junction()
    assert game.preview(SHOT)["kill"] == pytest.approx(1 / 6)
    rolling(game, [die], SHOT, "M move 0,1")
    assert (ids(game), at(game)) == (left, (0, 1))


def test_he_may_stay_where_he_is_and_nobody_else_takes_the_step():
    game = position("#.##N\n.M..G", M=guardsman(), G=genestealer(WEST), N=guardsman(WEST))
    rolling(game, [1], SHOT)
    assert legal(game) == {"pass", "M move 0,1", "M move 2,1", "M move 1,0"}
    play(game, "pass")
    assert (ap(game), cost(game, "M move 2,1")) == (4, 1)


def test_the_step_brings_no_second_shot():
    game = junction()
    rolling(game, [1], SHOT, "M move 2,1")
    assert cost(game, "M shoot 4,1") == 1


def test_the_shot_of_one_step_is_not_also_that_of_the_next():
    game = junction()
    rolling(game, [1], "M move 2,1", SHOT, "M move 3,1")
    assert ap(game) == 3


@pytest.mark.parametrize("then", ["M move 2,1", "pass"])
def test_it_neither_gains_from_sustained_fire_nor_counts_towards_it(then):
    game = junction(M=unit("guard-captain", EAST, weapons=["bolter"]))
    plain = "M shoot 4,1"
    assert needed(rolling(game, [1] * 5, plain, plain, SHOT, then, plain, plain)) == [6, 5, 6, 6, 5]


@pytest.mark.parametrize(
    ("model", "may"),
    [
        (unit("assault-guardsman", EAST), True),
        (unit("guard-sergeant", EAST), True),
        (unit("com-link", EAST), True),
        (unit("commissar", EAST), True),
        (unit("special-guardsman", EAST, weapons=["plasma"]), True),
        (unit("special-guardsman", EAST, weapons=["melta-gun"]), False),
        (unit("heavy-guardsman", EAST), False),
        (unit("ogryn", EAST, weapons=["ripper"]), False),
        (terminator(EAST), False),
    ],
)
def test_it_needs_a_man_of_the_guard_with_a_gun_that_fires_on_the_move(model, may):
    game = junction(M=model)
    assert ("shoot" in deeds(game), "shoot_and_move" in deeds(game)) == (True, may)


def test_with_his_last_point_he_can_step_only_forwards():
    game = junction()
    rolling(game, [1] * 5, *["M shoot 4,1"] * 4, SHOT)
    assert legal(game) == {"pass", "M move 2,1"}


@pytest.mark.parametrize(
    ("then", "dice", "fired"),
    [("M move 1,0", [], []), ("M move 0,1", [1, 2], ["G"]), ("pass", [1, 2], ["G"])],
)
def test_overwatch_waits_for_the_step_and_so_misses_a_man_who_hides(then, dice, fired):
    game = junction(G=terminator(WEST, side="stealers", overwatch=True))
    assert shooters(rolling(game, [1], SHOT)) == ["M"]
    assert game.preview(then)["killed"] == pytest.approx(3 / 4 if fired else 0)
    assert shooters(rolling(game, dice, then)) == fired


def test_the_enemy_reacts_once_to_both():
    game = junction(G=terminator(WEST, side="stealers"), cp=2)
    rolling(game, [1], SHOT, "M move 0,1")
    assert asked(game) == ("stealers", "react")
    play(game, "pass")
    assert asked(game) == ("marines", "act")


def test_it_may_be_a_reaction_that_is_paid_for_in_command_points():
    game = junction(M=unit("guard-sergeant", EAST), turn_of="stealers", cp=3)
    rolling(game, [1], "G move 3,1", "M shoot_and_move 3,1", "M move 1,0")
    assert (at(game), points_left(game), asked(game)) == ((1, 0), 1, ("stealers", "act"))


def test_rubble_costs_its_point_more():
    game = site("M%.G", M=guardsman(), G=genestealer(WEST))
    rolling(game, [1], "M shoot_and_move 3,0", "M move 1,0")
    assert ap(game) == 3


def test_a_game_can_be_saved_between_the_shot_and_the_step():
    game = junction()
    rolling(game, [1], SHOT)
    assert plays_on_alike(game, "M move 1,0")
