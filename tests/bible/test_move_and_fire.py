"""The shot that comes with a step or a quarter turn."""

import pytest

from tests.bible.helpers import ap, needed, points_left, position, rolling, stealer_turn
from tests.rules.helpers import asked, cost
from tests.support import EAST, NORTH, WEST, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.move-fire")


@pytest.mark.parametrize(
    ("facing", "action", "price", "shot"),
    [
        (EAST, "M move 2,0", 1, 0),
        (EAST, "M move 0,0", 2, 0),
        (NORTH, "M turn east", 1, 0),
        (WEST, "M turn east", 2, 1),
    ],
)
def test_a_step_or_a_quarter_turn_includes_a_shot(facing, action, price, shot):
    game = position(".M...G", M=terminator(facing), G=genestealer(WEST))
    play(game, action)
    assert (ap(game), cost(game, "M shoot 5,0")) == (4 - price, shot)


def test_four_points_buy_four_steps_and_four_shots():
    game = position("M.....G", M=terminator(EAST), G=genestealer(WEST))
    for x in range(1, 5):
        assert needed(rolling(game, [5, 5], f"M move {x},0", "M shoot 6,0")) == [6]
    assert legal(game, "M shoot") == set()


@pytest.mark.parametrize(("facing", "action"), [(EAST, "M move 1,0"), (NORTH, "M turn east")])
def test_that_shot_does_not_count_towards_sustained_fire(facing, action):
    game = position("M...G", M=terminator(facing), G=genestealer(WEST))
    assert needed(rolling(game, [1, 2] * 3, action, *["M shoot 4,0"] * 3)) == [6, 6, 5]


def test_it_loses_the_bonus_of_earlier_shots():
    game = position("M...G", M=terminator(EAST), G=genestealer(WEST))
    actions = "M shoot 4,0", "M shoot 4,0", "M move 1,0", "M shoot 4,0"
    assert needed(rolling(game, [1, 2] * 3, *actions)) == [6, 5, 6]


def test_the_target_may_be_one_that_only_the_step_brings_into_sight():
    game = position("....G\nM####", M=terminator(EAST), G=genestealer(WEST))
    assert legal(game, "M shoot") == set()
    play(game, "M move 1,0")
    assert cost(game, "M shoot 4,0") == 0


def test_a_step_that_loses_sight_of_the_target_has_no_shot():
    game = position(".M...G\n..####", M=terminator(EAST), G=genestealer(WEST))
    assert "M shoot 5,0" in legal(game)
    play(game, "M move 0,1")
    assert legal(game, "M shoot") == set()


@pytest.mark.rule("bible.reactions")
@pytest.mark.parametrize(
    ("facing", "action", "price"), [(EAST, "M move 0,0", 2), (NORTH, "M turn east", 1)]
)
def test_it_is_one_action_in_a_reaction_too(facing, action, price):
    game = stealer_turn(".M...G", M=terminator(facing), G=genestealer(WEST), cp=3)
    rolling(game, [1, 2], "G move 4,0", action, "M shoot 4,0")
    assert (points_left(game), asked(game)) == (3 - price, ("stealers", "act"))
