"""Burst of Speed."""

import pytest

from tests.bible.helpers import ap, points_left
from tests.bible.psychic.helpers import stealer_table, table
from tests.rules.helpers import active
from tests.support import play, refusal

pytestmark = pytest.mark.rule("bible.card.speed")


@pytest.mark.parametrize("steps", [0, 1, 3])
def test_he_has_his_allowance_again_and_none_of_what_was_left(steps):
    game = table("M....", marines=["speed"])
    play(game, *(f"M move {x + 1},0" for x in range(steps)), f"M cast speed {steps},0")
    assert (ap(game), active(game)) == (4, "M")


def test_command_points_do_not_come_back():
    game = table("M......", marines=["speed"], trump="temporal", cp=3)
    play(game, *(f"M move {x},0" for x in range(1, 7)), "M cast speed 6,0")
    assert (ap(game), points_left(game)) == (4, 1)


def test_it_is_not_played_in_the_enemys_turn():
    game = stealer_table("M..G", marines=["speed"], cp=6)
    play(game, "G move 2,0")
    assert refusal(game, "M cast speed 0,0 cp") == "not_own_turn"


def test_one_who_buys_it_with_command_points_becomes_the_active_model():
    game = table("M.T.", marines=["speed"], cp=2)
    play(game, "M move 1,0", "T move 3,0", "M cast speed 1,0 cp")
    assert (active(game), ap(game), ap(game, "T"), points_left(game)) == ("M", 4, 0, 0)


def test_warp_time_still_doubles_his_costs():
    game = table("M..", "abb", marines=["speed"], markers=[("warp_time", 1, 0)])
    play(game, "M cast speed 0,0", "M move 1,0")
    assert ap(game) == 2
