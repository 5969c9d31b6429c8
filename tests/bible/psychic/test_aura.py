"""Aura."""

import pytest

from tests.bible.helpers import ap, rolling
from tests.bible.psychic.helpers import (
    SUITS,
    alive,
    chief,
    hand,
    psyker,
    stealer_table,
    table,
)
from tests.rules.helpers import active, asked, losses, pending
from tests.support import EAST, WEST, flamer, legal, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.card.aura")

AURAS = [f"aura-{suit}" for suit in SUITS]


@pytest.mark.parametrize("card", AURAS)
def test_any_aura_cancels_a_kill_in_close_assault(card):
    game = stealer_table("MG", M=chief(WEST), marines=[card, "speed"])
    rolling(game, [6, 6, 6, 1], "G assault 0,0")
    assert (asked(game), legal(game)) == (("marines", "aura"), {"pass", f"play {card}"})
    play(game, f"play {card}")
    assert (alive(game), hand(game), losses(game, "marines")) == ("GM", ["speed"], 0)


@pytest.mark.parametrize(
    ("marine", "action", "roll"),
    [(terminator(EAST), "T shoot 3,0", [6, 6]), (flamer(EAST), "T flame 3,0", [6])],
)
@pytest.mark.parametrize(("answer", "left"), [("play aura-power", "HT"), ("pass", "T")])
def test_it_cancels_a_shot_or_fire_if_he_plays_it(marine, action, roll, answer, left):
    game = table("T..H", "aabb", T=marine, stealers=["aura-power"])
    rolling(game, roll, action, answer)
    assert alive(game) == left


def test_it_cancels_overwatch_fire_in_his_own_turn_and_he_goes_on():
    game = stealer_table("T...H", T=terminator(EAST, overwatch=True), stealers=["aura-power"])
    before = ap(game, "H")
    rolling(game, [6, 5], "H move 3,0", "pass", "play aura-power")
    assert (ap(game, "H"), active(game)) == (before - 1, "H")


def test_it_saves_one_model_from_one_kill():
    game = table(
        "M.HIG", "aabbb", I=psyker(), marines=["smite-6"], stealers=["aura-power", "speed"]
    )
    play(game, "M cast smite-6 2,0", "pass", "play aura-power")
    assert (pending(game)["piece"], legal(game)) == ("I", {"pass"})
    play(game, "pass")
    assert alive(game) == "HM"


def test_it_is_no_use_to_a_friend_who_is_no_psyker():
    game = stealer_table("MTG", marines=AURAS, T=terminator(WEST))
    rolling(game, [6, 6, 6, 1], "G assault 1,0")
    assert alive(game) == "GM"


@pytest.mark.parametrize(
    ("attack", "suit"),
    [
        ("smite-6", "psionic"),
        ("hellfire", "power"),
        ("jinx-temporal", "kinesis"),
        ("stasis", "temporal"),
    ],
)
def test_it_is_a_force_card_of_its_own_suit(attack, suit):
    game = stealer_table("M..H", "aabb", marines=AURAS, stealers=[attack])
    play(game, f"H cast {attack} 0,0")
    assert legal(game, "play") == {f"play aura-{suit}"}


def test_it_is_not_cast():
    assert refusal(table("M.", marines=AURAS), "M cast aura-power 0,0") == "wrong_card"
