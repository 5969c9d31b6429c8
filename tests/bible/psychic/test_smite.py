"""Smite."""

import pytest

from tests.bible.helpers import rolling
from tests.bible.psychic.helpers import alive, hybrid, markers, psychic, stealer_table, table
from tests.rules.helpers import doors, losses
from tests.support import WEST, blip, genestealer, play

pytestmark = pytest.mark.rule("bible.card.smite")


def test_every_enemy_in_the_section_dies_with_no_roll_and_friends_and_doors_are_spared():
    game = table("M.GTI+BJ", "aabbbbbc", I=hybrid(), J=genestealer(WEST), marines=["smite-6"])
    rolling(game, [], "M cast smite-6 2,0")
    assert (alive(game), doors(game), markers(game)) == ("JMT", ["closed"], {})
    assert psychic(game)["discards"] == ["smite-6"]


def test_he_may_smite_his_own_section():
    game = stealer_table("TGH", stealers=["smite-6"])
    play(game, "H cast smite-6 2,0")
    assert alive(game) == "GH"


def test_a_blip_is_lost_with_all_that_it_hid():
    game = table("M.+B", B=blip(3), marines=["smite-6"])
    play(game, "M cast smite-6 1,0")
    assert losses(game, "stealers") == 3


def test_the_level_above_is_another_section():
    game = table(
        "M..",
        levels=["aaa"],
        ladders=[[2, 0, 1]],
        G=genestealer(WEST, at=[1, 0, 1]),
        marines=["smite-6"],
    )
    play(game, "M cast smite-6 1,0")
    assert alive(game) == "GM"
