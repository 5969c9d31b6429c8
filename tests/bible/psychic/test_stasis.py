"""Stasis."""

import pytest

from tests.bible.helpers import ap, rolling
from tests.bible.psychic.helpers import alive, end_turns, psyker, stealer_table, table
from tests.rules.helpers import asked
from tests.support import (
    EAST,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    play,
    refusal,
    terminator,
)

pytestmark = pytest.mark.rule("bible.card.stasis")

FROZEN = [("stasis", 2, 0)]


@pytest.mark.parametrize("model", [genestealer(WEST), blip(2), psyker()])
def test_it_harms_nobody_and_those_in_it_cannot_act(model):
    game = table("M.+V.", "abbbb", V=model, marines=["stasis"])
    rolling(game, [], "M cast stasis 1,0")
    end_turns(game)
    assert (alive(game), legal(game)) == ("MV", {"end_turn"})


def test_they_act_as_before_once_it_has_gone():
    game = table("M.G.", "aabb", markers=FROZEN)
    rolling(game, [6], "end_turn", "decay")
    assert (ap(game, "G"), "G move 1,0" in legal(game)) == (6, True)


def test_they_cannot_be_attacked_or_affected_even_from_next_door():
    cards = ["control-3-temporal", "lightning-arc", "assail-temporal", "smite-6"]
    game = table(".MG.", "aabb", marines=cards, markers=FROZEN)
    assert {text for text in legal(game) if "2,0" in text} == set()


def test_its_door_cannot_be_worked_or_broken():
    game = table(".M+.", "aabb", markers=FROZEN)
    assert {refusal(game, f"M {action} 2,0") for action in ("open_door", "assault")} == {"stasis"}


def test_a_marine_in_it_neither_fires_on_overwatch_nor_reacts():
    keys = {"T": terminator(EAST, overwatch=True), "cp": 6, "markers": FROZEN}
    game = stealer_table("M#T..G", "a#bccc", **keys)
    rolling(game, [], "G move 4,0")
    assert asked(game) == ("stealers", "act")


def test_a_psyker_in_it_cannot_disperse_it():
    game = table("..M", "aab", marines=["aura-temporal"], markers=FROZEN)
    play(game, "end_turn")
    assert legal(game) == {"decay", "pass"}


def test_a_cat_in_it_does_not_wander():
    game = table("M...", "aabb", markers=FROZEN, objects=[{"name": "cat", "at": [2, 0]}])
    with dice(game):
        end_turns(game, 2)
    assert asked(game) == ("marines", "act")
