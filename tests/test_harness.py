"""A small seeded run of the harness, and proof that its checks can fail."""

import random

import pytest

import hulkcore
from hulkcore.game import decisions
from hulkcore.game.state import position_of
from hulkcore.rules import engine, roster, secrets
from tests.harness import __main__ as soak
from tests.harness import checks, crowds, runs
from tests.support import EAST, WEST, blip, genestealer, position, terminator


@pytest.mark.parametrize("ruleset", hulkcore.ruleset_names())
@pytest.mark.parametrize("name", hulkcore.mission_names())
def test_random_games_of_a_built_in_mission_break_no_invariant(name, ruleset):
    plan = runs.Plan(games=30, thorough_every=10)
    done = runs.run(plan, lambda number: name, ruleset, {"max_turns": 10})
    assert done["games"] == 30
    assert done["games checked at every step"] == 1
    assert done["thorough checks"] > 3


@pytest.mark.parametrize("ruleset", hulkcore.ruleset_names())
def test_random_games_in_crowded_positions_break_no_invariant(ruleset):
    plan = runs.Plan(games=240, points=3, thorough_every=3, stepwise_every=3)
    done = runs.run(plan, crowds.crowd, ruleset, {"max_turns": 3})
    happened = {key.partition(": ")[2] for key in done}
    assert happened >= set(decisions.NAMES.values()) - {"deploy", "carry"}
    assert happened >= {"shot", "jammed", "assault", "fire_rolled", "wall_breached", "converted"}
    assert happened >= {"object_handled", "object_moved", "object_destroyed", "bag_refilled"}


def test_the_soak_says_what_it_checked(capsys):
    soak.main(["--games", "3", "suicide-mission"])
    assert "suicide-mission under 1e: 3 games" in capsys.readouterr().out


@pytest.fixture
def game():
    pieces = {"M": terminator(EAST), "G": genestealer(WEST), "B": blip(2)}
    return position("M..G.+B", cp=3, **pieces)


def test_the_checks_notice_a_blip_in_sight(game):
    state = game.state
    g = position_of(state)
    roster.put(g, g.pieces[g.occupants[6]], 2)
    with pytest.raises(AssertionError, match="a blip is seen"):
        checks.quick(game, state)


def test_the_checks_notice_an_action_that_is_accepted_but_not_listed(game, monkeypatch):
    monkeypatch.setattr(engine, "judge", lambda g, action: 0)
    with pytest.raises(AssertionError, match="listed and the accepted"):
        checks.listed_equals_accepted(game, game.state, random.Random(0))


def test_the_checks_notice_a_secret_in_a_view(game, monkeypatch):
    monkeypatch.setattr(secrets, "knows_count", lambda observer, owner: True)
    with pytest.raises(AssertionError, match="shows a secret"):  # noqa: PT012
        for seed in range(10):
            checks.no_secret_shows(game, game.state, random.Random(seed))
