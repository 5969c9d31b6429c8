"""A lean twin is its function compiled again, so it must play exactly as the function does."""

import pytest

import hulkcore
from hulkcore.game.state import position_of
from tests.harness import checks


def played(state):
    seen = []
    for seed in range(40):
        ahead = state.clone()
        ahead.playout(seed, 10 * seed)
        legal = ahead.legal_actions()
        if legal:
            ahead.apply_action(legal[seed % len(legal)])
        seen.append((legal, checks.raw(ahead)))
    return seen


def observed(batch):
    batch.reset(seed=1)
    steps = (batch.step(batch.random_actions()) for _ in range(200))
    return [[array.tobytes() for array in step] for step in steps]


def check_alike(state, work):
    tables = position_of(state).mission
    assert tables.is_lean
    with_twins = work()
    tables.is_lean = False
    try:
        assert work() == with_twins
    finally:
        tables.is_lean = True


@pytest.mark.parametrize("mission", hulkcore.mission_names()[:6])
def test_the_first_edition_plays_alike_without_them(mission):
    state = hulkcore.Game(mission, seed=1).state
    check_alike(state, lambda: played(state))


@pytest.mark.parametrize("mission", ["suicide-mission", "defend"])
def test_a_batch_sees_and_offers_the_same_without_them(mission):
    batch = hulkcore.envs.Batch(mission, 4)
    check_alike(batch.state(0), lambda: observed(batch))


@pytest.mark.parametrize(
    "ruleset", ["2e", "marshall", "bible", {"extends": "1e", "rules": {"lockdown": True}}]
)
def test_no_other_rule_set_uses_them(ruleset):
    assert not position_of(hulkcore.Game("defend", ruleset=ruleset).state).mission.is_lean
