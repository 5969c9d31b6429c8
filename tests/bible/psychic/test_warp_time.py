"""Warp Time."""

import pytest

from tests.bible.helpers import gun, points_left, rolling
from tests.bible.psychic.helpers import stealer_table, table
from tests.rules.helpers import cost
from tests.support import EAST, genestealer, terminator

pytestmark = pytest.mark.rule("bible.card.warp-time")

SLOWED = [("warp_time", 2, 0)]


def test_a_step_onto_it_in_it_or_off_it_costs_double():
    prices = []
    for diagram, square in [("M....", 1), (".M...", 2), ("..M..", 3), ("...M.", 4)]:
        prices.append(cost(table(diagram, "aabbc", markers=SLOWED), f"M move {square},0"))
    assert prices == [1, 2, 2, 2]


@pytest.mark.parametrize(
    ("action", "price"),
    [
        ("M turn north", 2),
        ("M assault 3,0", 2),
        ("M open_door 3,1", 2),
        ("M cast speed 2,0", 2),
        ("M cast control-3-temporal 3,0", 0),
    ],
)
def test_any_action_in_it_costs_double(action, price):
    game = table("..MG\n...+", markers=SLOWED, marines=["speed", "control-3-temporal"])
    assert cost(game, action) == price


def test_command_points_are_doubled_too():
    game = stealer_table("..M..G", "aabccc", markers=SLOWED, cp=3)
    rolling(game, [1, 2], "G move 4,0", "M shoot 4,0 cp")
    assert points_left(game) == 1


def test_a_shot_into_it_costs_as_usual():
    assert cost(table("M.G", "aab", markers=SLOWED), "M shoot 2,0") == 1


def test_a_climb_into_it_costs_double():
    keys = {"levels": ["aa"], "ladders": [[0, 0, 1]], "G": genestealer(EAST, at=[0, 0])}
    plain, slowed = (
        cost(stealer_table(".+M", markers=marked, **keys), "G climb 0,0,1")
        for marked in ([], [("warp_time", 0, 0, 1)])
    )
    assert slowed == 2 * plain > 0


def test_it_ends_overwatch():
    game = stealer_table("T..H", "aabb", T=terminator(EAST, overwatch=True), stealers=["warp-time"])
    rolling(game, [], "H cast warp-time 0,0")
    assert gun(game, "T") == []
