"""Miasma."""

import pytest

from tests.bible.helpers import rolling, scores, unit
from tests.bible.psychic.helpers import alive, decline, markers, stealer_table, table
from tests.support import WEST, legal, play, refusal

pytestmark = pytest.mark.rule("bible.card.miasma")

OVER_M = [("miasma", 0, 0)]


def test_a_psyker_in_the_section_may_counter_it_as_it_is_cast():
    game = stealer_table("M..H", "aabb", marines=["aura-psionic"], stealers=["miasma-3"])
    play(game, "H cast miasma-3 0,0", "play aura-psionic")
    assert markers(game) == {}


def test_nothing_is_cast_in_it_until_he_walks_out():
    game = table("M..G", "abbb", marines=["speed", "smite-6"], markers=OVER_M)
    assert (legal(game, "M cast"), refusal(game, "M cast speed 0,0")) == (set(), "miasma")
    play(game, "M move 1,0")
    assert legal(game, "M cast speed") == {"M cast speed 1,0"}


@pytest.mark.parametrize("card", ["control-3-temporal", "lightning-arc", "assail-temporal"])
def test_nothing_is_cast_into_it_though_its_edge_is_seen_and_shot_at(card):
    game = table("M.G.", "aabb", marines=[card], markers=[("miasma", 2, 0)])
    assert refusal(game, f"M cast {card} 2,0") == "miasma"
    assert "M shoot 2,0" in legal(game)


def test_in_it_he_has_no_bonus_card_no_plus_1_and_no_aura():
    game = stealer_table("MG", marines=["smite-6", "aura-power"], markers=OVER_M)
    events = rolling(game, [4, 1, 1, 3], "G assault 0,0") + decline(game, "parry")
    assert (scores(events), alive(game)) == ((4, 3), "G")


def test_it_takes_nothing_from_a_sergeants_rank():
    game = stealer_table("TGM", T=unit("sergeant", WEST), markers=OVER_M)
    assert scores(rolling(game, [4, 1, 1, 3], "G assault 0,0")) == (4, 4)


def test_a_psyker_in_it_neither_disperses_nor_maintains_a_marker():
    keys = {"marines": ["aura-psionic"], "stealers": ["speed-psionic"]}
    game = table("M..H", "aabb", markers=OVER_M, **keys)
    play(game, "end_turn")
    assert legal(game) == {"decay", "pass"}
    play(game, "pass", "pass", "end_turn", "play speed-psionic")
    assert markers(game) == {}
