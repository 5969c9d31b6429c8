"""Prescience."""

import pytest

from tests.bible.helpers import needed, rolling, scores
from tests.bible.psychic.helpers import (
    alive,
    at,
    chief,
    decline,
    end_turns,
    rolled,
    stealer_table,
    table,
)
from tests.support import WEST, genestealer, play

pytestmark = pytest.mark.rule("bible.card.prescience")

CARD = "prescience-power"
CAST = f"M cast {CARD} 0,0"


def foreseeing(diagram, sections=None, *cards, **keys):
    game = table(diagram, sections, marines=[CARD, *cards], trump="temporal", **keys)
    play(game, CAST)
    return game


def test_his_storm_bolter_kills_on_5_and_a_friends_does_not():
    game = foreseeing("M..G\nT...")
    assert needed(rolling(game, [1, 2, 1, 2], "M shoot 3,0", "M shoot 3,0")) == [5, 4]
    assert needed(rolling(game, [5, 1], "T shoot 3,0")) == [6]


def test_it_counts_on_overwatch():
    game = foreseeing("M...G")
    play(game, "M overwatch", "end_turn")
    rolling(game, [5, 1], "G move 3,0")
    assert alive(game) == "M"


def test_it_counts_in_close_assault():
    game = foreseeing("MG")
    events = rolling(game, [3, 4, 1, 1], "M assault 1,0")
    assert scores(events + decline(game, "parry")) == (3 + 1 + 1, 4)


@pytest.mark.parametrize(("card", "score"), [("lightning-arc", 3), ("hellfire", 2)])
def test_it_counts_for_his_powers(card, score):
    game = foreseeing("M.G", "abb", card)
    assert rolled(rolling(game, [score - 1], f"M cast {card} 2,0")) == [("G", score - 1)]
    assert alive(game) == "M"


def _score_after(game, ends):
    """That of his first shot, once so many turns have ended."""
    end_turns(game, ends)
    if game.to_act == "stealers":
        play(game, "G move 3,0")
    return needed(rolling(game, [1, 2], "M shoot {},{}".format(*at(game, "G"))))


@pytest.mark.parametrize(("ends", "score"), [(1, 5), (2, 6)])
def test_it_lasts_until_the_end_of_the_enemys_next_turn(ends, score):
    game = foreseeing("M...G", cp=1)
    assert _score_after(game, ends) == [score]


@pytest.mark.parametrize(("ends", "score"), [(1, 5), (2, 5), (3, 6)])
def test_cast_in_the_enemys_turn_it_lasts_through_his_next_as_well(ends, score):
    game = stealer_table("M....G", marines=[CARD], cp=2)
    play(game, "G move 4,0", CAST + " cp")
    assert _score_after(game, ends) == [score]


def test_it_counts_for_ordnance_at_its_target_and_beside_it():
    thrower = chief(weapons=["storm-bolter", "force-axe", "frag"])
    game = foreseeing("M.GA", "aabb", M=thrower, A=genestealer(WEST))
    assert game.preview("M fire 2,0 frag")["kill"] == pytest.approx(2 / 6)
    rolling(game, [5, 5], "M fire 2,0 frag")
    assert alive(game) == "M"
