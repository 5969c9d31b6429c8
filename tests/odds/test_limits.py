"""Positions that a mission may hold, in which exact odds would take minutes."""

import pytest

import hulkcore
from hulkcore.game import branches, duels, routes
from tests.odds.helpers import odds, scene, unit, watcher
from tests.support import EAST, WEST


def test_a_walk_among_many_bodyguards_takes_a_bounded_number_of_rehearsals(monkeypatch):
    guards = [unit("tyrant-guard", WEST, at=[x, y]) for x in range(3, 12) for y in (0, 2)]
    pieces = [watcher(EAST) | {"at": [0, 1]}, unit("hive-tyrant", WEST, id="Y", at=[11, 1])]
    written = {"board": ["a" * 12] * 3, "start": {"turn_of": "stealers", "pieces": pieces + guards}}
    game = hulkcore.Game(
        written, ruleset={"extends": "marshall", "units": {"hive-tyrant": {"ap": 20}}}
    )
    rehearsals, play = [], branches.play
    monkeypatch.setattr(routes, "_MOST_SIDE_BRANCHES", 200)
    monkeypatch.setattr(branches, "play", lambda *given: rehearsals.append(1) or play(*given))
    found = game.reach("Y")
    assert len(rehearsals) < 3000
    assert {route["to"][0] for route in found} == set(range(12))
    assert {route["killed"] for route in found if route["cost"] == 1} == {0}
    assert all(0 <= route["killed"] < 1 for route in found)


def test_the_middle_dice_of_a_great_mighty_blow_are_left_out_at_little_cost(monkeypatch):
    rules = {"extends": "marshall", "weapons": {"rending-claws": {"dice": 5}}}
    game = scene(rules, "MG", M=unit("sergeant", EAST, on_guard=True), G=unit("broodlord", WEST))
    exact = odds(game, "M assault 1,0")
    monkeypatch.setattr(duels, "_MOST_PAIRS_OF_THROWS", 400)
    assert odds(game, "M assault 1,0") != exact
    assert odds(game, "M assault 1,0") == pytest.approx(exact, abs=0.05)
