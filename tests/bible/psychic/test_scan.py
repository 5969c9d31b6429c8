"""Scan."""

from collections import Counter

import pytest

import hulkcore
from tests.bible.psychic.helpers import (
    HIDDEN_PSYKER,
    alive,
    convert,
    hand,
    markers,
    psychic,
    psyker,
    squares,
    table,
)
from tests.rules.helpers import asked
from tests.support import blip, piece, play

pytestmark = pytest.mark.rule("bible.card.scan")

HELD = ["vortex", "blast", "stasis", "speed"]


def shown(game):
    return psychic(game, "marines")["hands"]["stealers"]["shown"]


def test_the_section_needs_a_blip_or_an_enemy_psyker():
    game = table("M.G+B+H", "aabccdd", marines=["scan-1"])
    assert squares(game, "M cast scan-1") == {(4, 0), (6, 0)}


def test_every_blip_in_the_section_converts_in_the_casters_order_and_no_marker_stays():
    game = table("M+B.C.+D", "aabbbbcc", B=blip(1), C=blip(2), D=blip(1), marines=["scan-1"])
    play(game, "M cast scan-1 3,0")
    assert (asked(game), squares(game, "target")) == (("marines", "target"), {(2, 0), (4, 0)})
    play(game, "target 4,0")
    assert asked(game) == ("marines", "place")
    convert(game)
    units = Counter(each["unit"] for each in game.view(None)["pieces"])
    assert (units["genestealer"], units["blip"], markers(game)) == (3, 1, {})
    assert piece(game, "D")


@pytest.mark.parametrize(("sections", "count"), [("aabc", 2), ("aabb", 4)])
def test_each_psyker_in_the_section_shows_2_cards(sections, count):
    game = table("M+HI", sections, I=psyker(), marines=["scan-1"], stealers=HELD)
    play(game, "M cast scan-1 2,0", "pass")
    assert len(set(shown(game)) & set(HELD)) == count
    assert hand(game, "stealers") == sorted(HELD)


def test_a_psyker_who_counters_shows_nothing_and_keeps_his_blips_hidden():
    game = table("M+HB", "aabb", marines=["scan-1"], stealers=["aura-psionic", *HELD[:3]])
    play(game, "M cast scan-1 2,0", "play aura-psionic")
    assert (shown(game), alive(game)) == ([], "BHM")


def test_a_psyker_whom_it_converts_shows_cards():
    game = table("M+B", "aab", marines=["scan-1"], stealers=HELD, **HIDDEN_PSYKER)
    play(game, "M cast scan-1 2,0")
    convert(game)
    assert len(shown(game)) == 2


def test_a_shown_card_that_is_played_is_no_longer_in_a_guessed_hand():
    game = table("M+H", "aab", marines=["scan-1"], stealers=["speed", "blast"], deck=HELD[::2])
    play(game, "M cast scan-1 2,0", "pass", "end_turn", "pass", "H cast speed 2,0")
    assert shown(game) == ["blast"]
    guesses = [game.state.resample(0, seed).view(1) for seed in range(20)]
    guesses += [
        hulkcore.Game.from_view(game.mission, game.view("marines"), seed=seed).view("stealers")
        for seed in range(5)
    ]
    for view in guesses:
        cards = view["psychic"]["hands"]["stealers"]["cards"]
        assert (len(cards), {"blast", "speed", "scan-1"} & set(cards)) == (3, {"blast"})
