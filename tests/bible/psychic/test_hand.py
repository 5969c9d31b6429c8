"""Hands, drawing and discarding."""

import pytest

from tests.bible.psychic.helpers import (
    HIDDEN_PSYKER,
    chief,
    convert,
    decline,
    hand,
    psychic,
    psyker,
    stealer_table,
    table,
)
from tests.rules.helpers import asked, pending
from tests.support import legal, play

pytestmark = pytest.mark.rule("bible.psi.hand")

TOP = ["vortex", "blast", "speed", "stasis"]
FOUR = ["smite-6", "scan-1", "miasma-3", "hellfire"]


def librarians(count, **keys):
    names = "MNOP"[:count]
    return table(names + "T", **dict.fromkeys(names, chief()), **keys)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_marines_are_dealt_2_and_1_for_each_psyker(count):
    game = librarians(count, marines=None)
    assert (len(hand(game)), psychic(game)["deck"]) == (2 + count, 42 - count)
    assert "stealers" not in psychic(game)["hands"]


@pytest.mark.parametrize("diagram", ["T.H", "T.HI"])
def test_the_stealers_are_dealt_4_however_many_psykers_they_have(diagram):
    game = table(diagram, stealers=None, **({"I": psyker()} if "I" in diagram else {}))
    assert len(hand(game, "stealers")) == 4
    assert "marines" not in psychic(game)["hands"]


def test_the_stealers_hold_cards_while_their_psyker_is_a_blip_but_it_plays_none():
    game = stealer_table("T+B", stealers=["speed", "teleport"], **HIDDEN_PSYKER)
    assert (len(hand(game, "stealers")), legal(game, "B cast")) == (2, set())
    play(game, "B convert")
    convert(game)
    assert any(" cast speed " in text for text in legal(game))


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_marines_draw_only_1_for_each_psyker(count):
    game = librarians(count, turn_of="stealers", deck=TOP)
    play(game, "end_turn")
    assert (hand(game), game.decision) == (sorted(TOP[:count]), "act")


@pytest.mark.parametrize(("count", "extra"), [(1, 1), (2, 2), (3, 2)])
def test_a_full_marine_hand_takes_up_to_2_more_and_discards_any_back_to_its_limit(count, extra):
    held = [*FOUR, "teleport"][: 2 + count]
    game = librarians(count, turn_of="stealers", marines=held, deck=TOP)
    play(game, "end_turn")
    assert (asked(game), pending(game)) == (("marines", "discard"), {"must": extra})
    assert legal(game, "discard") == {f"discard {card}" for card in held + TOP[:extra]}
    play(game, *(f"discard {card}" for card in held[:extra]))
    assert (hand(game), game.decision) == (sorted(held[extra:] + TOP[:extra]), "act")
    assert sorted(psychic(game, "stealers")["discards"]) == sorted(held[:extra])


def test_a_discard_that_is_due_cannot_be_passed_up():
    game = librarians(1, turn_of="stealers", marines=FOUR[:3], deck=TOP)
    play(game, "end_turn", "pass")
    assert (len(hand(game)), len(psychic(game)["discards"])) == (3, 1)


def test_the_marines_hand_shrinks_when_a_psyker_dies():
    game = stealer_table("MN.H", "abcc", N=chief(), marines=FOUR, stealers=["smite-5-power"])
    play(game, "H cast smite-5-power 1,0")
    decline(game, "force", "aura", "react")
    play(game, "end_turn")
    assert (psychic(game)["hands"]["marines"]["limit"], pending(game)) == (3, {"must": 2})


@pytest.mark.parametrize(
    ("held", "answer", "after"),
    [
        (FOUR, "pass", FOUR),
        (FOUR, "discard smite-6", FOUR[1:] + TOP[:1]),
        (FOUR[:1], "pass", FOUR[:1] + TOP[:3]),
        (FOUR[:2], "discard smite-6", FOUR[1:2] + TOP[:3]),
    ],
)
def test_the_stealers_may_discard_1_and_then_draw_back_to_4(held, answer, after):
    game = table("T.H", stealers=held, deck=TOP)
    play(game, "end_turn")
    assert (asked(game), hand(game, "stealers")) == (("stealers", "discard"), sorted(held))
    play(game, answer)
    assert (hand(game, "stealers"), game.decision) == (sorted(after), "act")


def test_the_discards_are_shuffled_when_the_deck_runs_out():
    cards = {"a": {"power": "jinx"}, "b": {"power": "stasis", "count": 5}}
    game = table("T.H", house_rules={"deck": {"cards": cards}}, discards=["b"] * 5)
    events = play(game, "end_turn")
    kinds = [each["type"] for each in events if each["type"] in ("card_drawn", "deck_shuffled")]
    assert kinds == ["card_drawn", "deck_shuffled", *["card_drawn"] * 3]
    assert hand(game, "stealers") == ["a", "b", "b", "b"]
    assert (psychic(game)["deck"], psychic(game)["discards"]) == (2, [])
