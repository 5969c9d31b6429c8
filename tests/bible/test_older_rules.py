"""What this rule set needs must not reach house rules that extend another."""

import pytest

import hulkcore
from tests.support import EAST, WEST, genestealer, mission, piece, play, terminator


def under(house_rules, diagram, **parts):
    return hulkcore.Game(mission(diagram, **parts), ruleset=house_rules, seed=1)


def test_a_flamer_that_also_shoots_still_burns_on_the_fire_score():
    combi = {"heavy-flamer": {"dice": 2, "needed": 6, "costs": {"shoot": 1}}}
    game = under(
        {"extends": "1e", "weapons": combi},
        "M..G",
        sections="aabb",
        M=terminator(EAST) | {"unit": "flamer"},
        G=genestealer(WEST),
    )
    assert game.preview("M flame 3,0")["kill"] == pytest.approx(5 / 6)


def test_stealers_who_may_watch_but_have_no_gun_still_stand_down_from_guard():
    house_rules = {
        "extends": "marshall",
        "sides": {"stealers": {"may_watch": True}},
        "units": {"genestealer": {"costs": {"guard": 2}}},
    }
    game = under(house_rules, "M..G", turn_of="stealers", M=terminator(EAST), G=genestealer(WEST))
    play(game, "G guard", "end_turn", "end_turn")
    assert (piece(game, "G")["on_guard"], piece(game, "G")["overwatch"]) == (False, False)
