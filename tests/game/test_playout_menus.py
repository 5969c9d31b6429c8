"""A playout amends its menu from step to step. It stays uniform only if the menu stays whole."""

import pytest

import hulkcore
from hulkcore.game.state import position_of, scenario_of
from hulkcore.kernels import tally
from hulkcore.rules import engine, menu
from hulkcore.search import playout
from tests.content import random_rules
from tests.game import samples
from tests.harness import lineup

STEPS = 60


def candidates_in(g, offered):
    for number in range(offered.deeds.total):
        run = tally.run_with(offered.deeds, number)
        yield playout.nth_deed(g, offered.offers[run], offered.deeds.stops[run] - 1 - number)
    for number in range(offered.single_count * menu.facings(offered)):
        yield menu.nth_single(offered, number)


def assert_each_legal_action_is_one_candidate(start, seed):
    """After a playout of so many steps, the menu is the one that its last action came from."""
    offered = scenario_of(start).new_menu()
    for steps in range(STEPS):
        before, after = start.clone(), start.clone()
        playout.play(position_of(before), offered, seed, steps)
        if before.is_terminal():
            return
        playout.play(position_of(after), offered, seed, steps + 1)
        g = position_of(before)
        accepted = [each for each in candidates_in(g, offered) if engine.judge(g, each) >= 0]
        assert sorted(accepted) == sorted(before.legal_actions())


@pytest.mark.parametrize("seed", range(8))
def test_in_crowded_positions(seed):
    assert_each_legal_action_is_one_candidate(samples.crowded(seed).state, seed)


@pytest.mark.parametrize("ruleset", hulkcore.ruleset_names())
def test_in_the_middle_of_a_mission(ruleset):
    start = hulkcore.Game("defend", ruleset=ruleset, seed=1).state
    start.playout(1, 150)
    assert not start.is_terminal()
    assert_each_legal_action_is_one_candidate(start, 2)


@pytest.mark.parametrize("seed", range(4))
def test_among_every_kind_of_unit(seed):
    assert_each_legal_action_is_one_candidate(
        lineup.game("menageries", "marshall", seed).state, seed
    )


def test_under_random_house_rules():
    games = [game for seed in range(6) if (game := random_rules.game(seed))]
    assert len(games) >= 3
    for game in games:
        assert_each_legal_action_is_one_candidate(game.state, 1)
