"""Which games a server must take as heavy work."""

import contextlib

import pytest

import hulkcore
from hulkcore.game import internals


@pytest.mark.parametrize("name", hulkcore.mission_names())
def test_no_built_in_mission_is_large_under_any_rule_set_that_plays_it(name):
    games = {}
    for ruleset in hulkcore.ruleset_names():
        with contextlib.suppress(hulkcore.InvalidMission):
            games[ruleset] = hulkcore.Game(name, ruleset=ruleset)
    assert games
    assert [ruleset for ruleset, game in games.items() if internals.is_large(game)] == []


@pytest.mark.parametrize(
    "changes",
    [
        {"units": {"genestealer": {"ap": 20}}},
        {"sides": {"marines": {"command_points": 12}}},
        {"rules": {"model_limit": 150}},
        {"blips": {"bag": {"1": 150}}},
        {"weapons": {"rending-claws": {"dice": 6}}},
    ],
    ids=["points", "command", "models", "bag", "dice"],
)
def test_house_rules_that_make_much_more_work_are_large(changes):
    mild = {"extends": "1e", "units": {"genestealer": {"ap": 7}}}
    assert not internals.is_large(hulkcore.Game("exterminate", ruleset=mild))
    assert internals.is_large(hulkcore.Game("defend", ruleset={"extends": "1e"} | changes))
