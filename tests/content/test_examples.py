"""The example missions, and the page that explains the format."""

import pytest

import hulkcore
from hulkcore.content import document, rulesets, switches, victory
from hulkcore.rules.terms import Bulkhead
from tests.content.samples import ROOT, SQUAD_FILE
from tests.support import play

PAGE = (ROOT / "docs" / "missions.md").read_text()


@pytest.mark.parametrize("path", sorted(SQUAD_FILE.parent.iterdir()), ids=lambda path: path.stem)
def test_bots_finish_each_example(path):
    game, bot = hulkcore.Game(path, seed=1), hulkcore.bots.create("heuristic", seed=1)
    while not game.is_over:
        game.apply(bot.choose(game))
    assert game.result["reason"] != "turn_limit"


def test_the_worked_example_is_lost_by_burning_the_vault():
    mission = hulkcore.load_mission(SQUAD_FILE)
    mission["doors"][1]["open"] = True
    mission["objects"][0]["at"] = [4, 2]
    game = hulkcore.Game(mission, seed=1)
    play(game, "b4 reinforce N", "m1 deploy 0,2 east", "m2 deploy 1,2 east", "m3 deploy 2,2 east")
    play(game, "m3 flame 11,2")
    assert game.result == {"winner": "stealers", "reason": "vault_burned"}


def test_the_page_shows_the_worked_example_as_it_is():
    assert SQUAD_FILE.read_text() in PAGE


def test_the_page_has_every_key_and_condition():
    tables = (document.Mission, document.Door, document.Entry, document.Wall, document.Piece)
    tables += (document.Squad, document.Start, document.Blips, document.Object, document.Ending)
    tables += (document.Chute, document.Lift)
    keys = [key for table in tables for key in table.__annotations__]
    conditions = [test.word for test in victory.TESTS]
    assert [word for word in keys + conditions if f"`{word}`" not in PAGE] == []


@pytest.mark.parametrize("name", hulkcore.ruleset_names())
def test_the_page_names_all_that_a_mission_may_use(name):
    ruleset = rulesets.load(name)
    words = [*ruleset.units, *ruleset.weapons, *ruleset.counters, *ruleset.supplies]
    words += [*switches.IN_MISSIONS, *(kind.word for kind in Bulkhead if kind != Bulkhead.NONE)]
    assert [word for word in words if f"`{word}`" not in PAGE] == []
