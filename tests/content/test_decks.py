"""Decks of psychic cards in house rules, and the cards of a ready position."""

from pathlib import Path

import pytest

import hulkcore
from hulkcore.content import rulesets
from tests.support import EAST, WEST, genestealer, legal, mission

_HOUSE = Path(hulkcore.__file__).parent / "content" / "data" / "decks" / "house.toml"
_SMITE = {"power": "smite"}


def _mission(cards=None, deck=None):
    drawn = mission(
        "M...G",
        sections="aabbb",
        ruleset="bible",
        house_rules={"rules": {"psychic_cards": True}, "deck": deck or {}},
        M={"unit": "chief-librarian", "facing": EAST},
        G=genestealer(WEST),
    )
    drawn["start"]["psychic"] = cards or {}
    return drawn


def _faults(**keys):
    with pytest.raises(hulkcore.InvalidMission) as caught:
        hulkcore.load_mission(_mission(**keys))
    return [f"{where}: {message}" for where, message in caught.value.faults]


def test_the_house_decks_file_is_a_set_of_house_rules_that_gives_the_same_deck():
    assert rulesets.check(_HOUSE).deck == rulesets.load("bible").deck


@pytest.mark.parametrize(
    ("name", "added"),
    [
        ("the-choir", ""),
        ("the-reliquary", '[counters]\na = { unit = "hybrid-psyker", once = true }'),
    ],
)
def test_a_changed_copy_of_that_file_plays_a_psychic_mission_with_its_cards(name, added, tmp_path):
    copy = tmp_path / "my-deck.toml"
    text = _HOUSE.read_text(encoding="utf-8").replace("range = 6", "range = 3")
    copy.write_text(text + added, encoding="utf-8")
    game = hulkcore.Game(name, ruleset=copy, seed=1)
    assert game.view(None)["psychic"]["cards"]["smite-6"]["range"] == 3


def test_given_cards_replace_the_deck_and_given_powers_change_its():
    deck = {"cards": {"doom": _SMITE | {"count": 5}}, "powers": {"smite": {"range": 2}}}
    game = hulkcore.Game(_mission(deck=deck), seed=1)
    shown = game.view("marines")["psychic"]
    assert (shown["hands"]["marines"]["cards"], shown["deck"]) == (["doom"] * 3, 2)
    assert shown["cards"]["doom"]["targeting"] == "sight"
    assert legal(game, "M cast") == {f"M cast doom {x},0" for x in range(3)}


def test_the_largest_deck_can_cast_its_last_card():
    cards = {f"card-{n:02}": _SMITE for n in range(31)}
    cards |= {f"aura-{n:02}": {"power": "aura", "suit": "power"} for n in range(21)}
    given = {"marines": ["card-30", "aura-20"]}
    game = hulkcore.Game(_mission(given, {"cards": cards}), seed=1)
    game.apply("M cast card-30 4,0")
    shown = hulkcore.replay(game.record()).view("marines")["psychic"]
    assert (shown["discards"], shown["hands"]["marines"]["cards"]) == (["card-30"], ["aura-20"])


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        ({"cards": []}, "deck.cards: expected a table"),
        ({"cards": {"a": {}}}, "deck.cards.a.power: it is missing"),
        ({"cards": {"a": {"power": "smote"}}}, "deck.cards.a.power: unknown"),
        ({"cards": {"a": {"power": "aura"}}}, "deck.cards.a.suit: an Aura needs one"),
        ({"cards": {"a": _SMITE | {"suit": "power"}}}, "set deck.powers.smite.suit"),
        ({"cards": {"a": _SMITE | {"bonus": 7}}}, "deck.cards.a.bonus: expected a whole number"),
        ({"cards": {"nemesis-blast": _SMITE}}, "this name is kept"),
        ({"cards": dict.fromkeys("ab", _SMITE | {"count": 27})}, "there are 54 cards"),
        ({"cards": {f"c{n}": _SMITE for n in range(32)}}, "32 are not Auras"),
        ({"powers": {"aura": {}}}, "deck.powers: unknown key"),
        ({"powers": {"smite": {"targeting": "far"}}}, "deck.powers.smite.targeting: unknown"),
    ],
)
def test_a_faulty_deck_is_refused_by_its_key(deck, expected):
    (fault,) = _faults(deck=deck)
    assert expected in fault


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ({"marines": ["smite"]}, "start.psychic.marines[0]: unknown card"),
        ({"marines": ["vortex"], "deck": ["vortex"]}, "vortex is listed 2 times"),
        ({"stealers": ["vortex"]}, "the stealers have no psyker"),
        ({"deck": ["vortex"] * 9}, "start.psychic.deck: it has 9 items"),
        ({"trump": "hearts"}, "start.psychic.trump: unknown suit"),
        ({"markers": [{"power": "smite", "at": [0, 0]}]}, "unknown lasting power"),
        ({"markers": [{"power": "jinx"}]}, "markers[0].at: it is missing"),
        ({"markers": [{"power": "jinx", "at": [x, 0]} for x in (0, 1)]}, "a marker already"),
    ],
)
def test_faulty_cards_of_a_ready_position_are_refused_by_their_key(cards, expected):
    (fault,) = _faults(cards=cards)
    assert expected in fault


def test_the_cards_are_written_back_and_the_secret_ones_are_not_shown():
    public = {"discards": ["blast"], "trump": "power", "markers": [{"power": "jinx", "at": [3, 0]}]}
    deck = {"powers": {"smite": {"range": 2}}}
    normal = hulkcore.load_mission(_mission({"marines": [], "deck": ["speed"], **public}, deck))
    assert hulkcore.parse_mission(hulkcore.format_mission(normal)) == normal
    assert hulkcore.Game(normal, seed=1).mission["start"]["psychic"] == public
