"""A small seeded run of Epic's harness, and proof that its checks can fail."""

import random

import pytest

from hulkcore import bots, epic
from hulkcore.epic import positions
from hulkcore.epic.rules import secrets
from tests.epic.rules.helpers import FALL_BACK, battle, raider
from tests.harness import __main__ as soak
from tests.harness import battle_checks, battles, runs


@pytest.mark.parametrize(("number", "name"), list(enumerate(epic.mission_names())))
def test_bots_finish_a_game_with_no_broken_invariant(number, name):
    done = battles.run(runs.Plan(games=1, first=number, max_turns=3, steps=30), name)
    assert done["games"] == 1
    assert done["quick checks"] > 0
    assert done["decision: orders"] > 0


def test_the_soak_gives_the_scores(capsys):
    soak.main(["--games", "1", "--first", "2", "--jobs", "1", "engage-and-destroy"])
    said = capsys.readouterr().out
    assert "engage-and-destroy under epic: 1 games" in said
    assert "1  score: heuristic v heuristic" in said


@pytest.fixture
def game():
    game = battle("orders", spares=False, i1=raider(50, 50), r1=raider(50, 80))
    game.apply("order i1 charge")
    battle_checks.thorough(game, random.Random(0))
    return game


def test_the_checks_notice_an_order_in_the_enemy_s_view(game, monkeypatch):
    masked = secrets.masked
    twins = iter([epic.Game.from_view(game.mission, game.view(None), seed=n) for n in range(3)])
    monkeypatch.setattr(battle_checks.internals, "resampled", lambda *_: next(twins))
    monkeypatch.setattr(secrets, "masked", lambda b, side: masked(b, "imperial"))
    with pytest.raises(AssertionError, match="a view shows a secret"):
        battle_checks.thorough(game, random.Random(0))


def test_the_checks_notice_what_a_save_leaves_out(game, monkeypatch):
    load = positions.load

    def forgetful(scenario, saved):
        b = load(scenario, saved)
        b.change_detachment("i1", order="advance")
        return b

    monkeypatch.setattr(positions, "load", forgetful)
    with pytest.raises(AssertionError, match="a resumed game differs"):
        battle_checks.thorough(game, random.Random(0))


def test_the_checks_notice_a_default_that_abandons_a_piece(monkeypatch):
    game = battle("movement", spares=False, i1=raider(50, 50, FALL_BACK), r1=raider(50, 80))
    monkeypatch.setattr(bots, "default_action", lambda _: {"type": "hold", "piece": "i1"})
    with pytest.raises(AssertionError, match="throws a piece away"):
        battle_checks.thorough(game, random.Random(0))
