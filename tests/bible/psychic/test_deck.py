"""The deck, the trump suit, and what a card may be used for."""

import pytest

import hulkcore
from tests.bible.psychic.helpers import SUITS, chief, drawn, end_turns, hand, psychic, table
from tests.support import legal, piece, play, refusal

cards = pytest.mark.rule("bible.psi.cards")
trump = pytest.mark.rule("bible.psi.trump")

POWERS = {
    "psionic": {"aura", "control", "miasma", "scan", "smite"},
    "power": {"aura", "lightning_arc", "vortex", "hellfire", "assail"},
    "kinesis": {"aura", "blast", "jinx", "switch", "teleport"},
    "temporal": {"aura", "speed", "prescience", "stasis", "warp_time"},
}


@pytest.fixture(scope="module")
def deck():
    faces = psychic(table("M."))["cards"].values()
    return [face for face in faces for _ in range(face["count"])]


@cards
@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_has_11_cards_with_2_auras_and_6_force_cards_of_other_suits(deck, suit):
    own = [card for card in deck if card["suit"] == suit]
    icons = [card["force"] for card in own if card["power"] != "aura" and card["force"]]
    assert (len(deck), len(own), {card["power"] for card in own}) == (44, 11, POWERS[suit])
    assert [card["force"] for card in own if card["power"] == "aura"] == [suit] * 2
    assert len(icons) == 6
    assert suit not in icons


@cards
def test_the_psionic_cards_but_auras_have_bonuses_of_1_to_6(deck):
    for card in deck:
        assert (card["bonus"] > 0) == (card["suit"] == "psionic" and card["power"] != "aura")
    assert {card["bonus"] for card in deck} == set(range(7))


@cards
@pytest.mark.rule("bible.psi.effects")
def test_each_power_has_the_books_area_and_those_on_the_caster_have_no_reach(deck):
    areas = {card["power"]: card["area"] for card in deck}
    sections = ("miasma", "scan", "smite", "vortex", "hellfire", "jinx", "stasis", "warp_time")
    assert {power for power in areas if areas[power] == "section"} == set(sections)
    assert (areas["switch"], areas["blast"], areas["control"]) == ("door", "feature", "model")
    unaimed = {card["power"] for card in deck if card["targeting"] is None}
    assert unaimed == {"aura", "speed", "prescience"}


@cards
@pytest.mark.parametrize(
    ("side", "actions"),
    [
        ("marines", ["M cast smite-5-power 1,0"]),
        ("marines", ["M assault 1,0", "play smite-5-power"]),
        ("stealers", ["H cast hellfire 0,0", "play smite-5-power"]),
    ],
)
def test_one_card_has_three_uses_and_each_spends_it(side, actions):
    game = table("MH", "ab", turn_of=side, marines=["smite-5-power"], stealers=["hellfire"])
    play(game, *actions)
    assert hand(game) == []
    assert "smite-5-power" in psychic(game)["discards"]


@cards
def test_any_psyker_casts_any_card_of_the_one_hand_and_nobody_else_does():
    game = table("MNT", N=chief(), marines=["speed"])
    assert {text.split()[0] for text in legal(game) if " cast " in text} == {"M", "N"}
    assert refusal(game, "T cast speed 2,0") == "unit_cannot"
    assert refusal(game, "M cast prescience-power 0,0") == "card_not_held"


@cards
@pytest.mark.rule("bible.terminator.librarian")
def test_a_librarian_has_cards_or_psi_points_and_never_both():
    assert piece(table("M."), "M").get("psi", 0) == 0
    without = hulkcore.Game(drawn("M.", marines=["speed"]), seed=1)
    assert (piece(without, "M")["psi"], legal(without, "M cast")) == (40, set())


@trump
def test_the_trump_moves_on_as_each_stealer_turn_ends_and_comes_round():
    game, seen = table("M."), []
    for _ in range(9):
        seen.append(psychic(game)["trump"])
        end_turns(game)
    assert seen == [suit for suit in SUITS for _ in range(2)] + ["psionic"]


@trump
def test_the_first_trump_is_the_suit_of_a_card_cut_from_the_deck():
    deck = {"cards": {"a": {"power": "jinx", "count": 5}, "b": {"power": "stasis", "count": 5}}}
    mission = hulkcore.load_mission(drawn("M.", trump=None, house_rules={"deck": deck}))
    games = (hulkcore.Game(mission, seed=n, options={"psychic_cards": True}) for n in range(30))
    assert {psychic(game)["trump"] for game in games} == {"kinesis", "temporal"}
