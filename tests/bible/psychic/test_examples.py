"""The book's worked examples. Its diagrams are lost, so each board is drawn to fit the words."""

import pytest

from tests.bible.helpers import ap, rolling
from tests.bible.psychic.helpers import alive, decline, squares, stealer_table, table
from tests.rules.helpers import cost
from tests.support import EAST, WEST, genestealer, legal, play, refusal, terminator


@pytest.mark.rule("bible.psi.force-battle")
@pytest.mark.parametrize(
    ("hybrids", "librarians", "left"),
    [([], [], "HMT"), (["aura-psionic"], [], "H"), (["aura-psionic"], ["speed-psionic"], "HMT")],
)
def test_a_smite_is_met_by_a_lightning_arc_and_reinforced_by_an_aura(hybrids, librarians, left):
    marines = ["lightning-arc-psionic", *librarians]
    game = stealer_table("TM..H", "aabbb", marines=marines, stealers=["smite-6", *hybrids])
    play(game, "H cast smite-6 1,0", "play lightning-arc-psionic")
    play(game, *(f"play {card}" for card in hybrids + librarians))
    assert alive(game) == left


# Genestealers 1 to 6 are U to Z.
SURROUNDED = """
    Z..####
    .Y.####
    ..MU.VW
    X....##
"""


@pytest.mark.rule("bible.card.lightning-arc")
@pytest.mark.parametrize(("die", "third"), [(2, set()), (3, {(6, 2)})])
def test_an_arc_goes_round_survivors_but_not_through_one_in_a_corridor(die, third):
    stealers = dict.fromkeys("UVWXYZ", genestealer(WEST))
    game = table(SURROUNDED, marines=["lightning-arc"], **stealers)
    rolling(game, [1, die], "M cast lightning-arc 3,2", "target 5,2")
    assert squares(game, "target") == {(0, 3), (1, 1), (0, 0)} | third
    rolling(game, [1, 1, 1], "target 0,3", "target 1,1", "target 0,0")
    assert squares(game, "target") == third


def jinxed(**keys):
    """Marine A stands just inside the Jinx, with B well behind him."""
    marines = {"A": terminator(EAST), "B": terminator(EAST)}
    return table(
        "##...###\nB.A...G#\n##...##M",
        "##bbb###\naabbbcc#\n##bbb##d",
        markers=[("jinx", 2, 1)],
        **marines | keys,
    )


@pytest.mark.rule("bible.card.jinx")
def test_a_jinxed_marine_steps_back_to_fire_or_aside_for_another_to():
    game = jinxed()
    assert refusal(game, "A shoot 6,1") == "jinxed"
    play(game, "A move 1,1")
    assert "A shoot 6,1" in legal(game)
    game = jinxed()
    assert "B shoot 6,1" not in legal(game)
    play(game, "A move 3,0")
    assert "B shoot 6,1" in legal(game)


@pytest.mark.rule("bible.card.jinx")
def test_a_jinxed_marines_power_glove_works():
    game = jinxed(turn_of="stealers")
    for x in (5, 4, 3):
        play(game, f"G move {x},1")
        decline(game, "react")
    rolling(game, [5, 1, 1, 6], "G assault 2,1")
    assert alive(game) == "ABM"


def slowed(**keys):
    """The marine is in the Warp Time, two steps short of the hybrid, who is just outside it."""
    return table(".T..H", "abbbc", markers=[("warp_time", 1, 0)], **keys)


@pytest.mark.rule("bible.card.warp-time")
def test_a_marine_in_warp_time_pays_double_and_has_no_overwatch():
    game = slowed()
    assert (cost(game, "T move 0,0"), cost(game, "T shoot 4,0")) == (4, 2)
    assert refusal(game, "T overwatch") == "warp_time"
    for x in (2, 3):
        play(game, f"T move {x},0")
        decline(game, "react")
    assert ap(game, "T") == 0


@pytest.mark.rule("bible.card.warp-time")
def test_a_hybrid_attacks_him_with_all_but_a_section_power_and_pays_double_inside():
    game = slowed(turn_of="stealers", stealers=["assail-temporal", "smite-6"])
    attacks = ("H shoot 1,0", "H cast assail-temporal 1,0")
    assert refusal(game, "H cast smite-6 1,0") == "section_marked"
    assert [cost(game, action) for action in (*attacks, "H move 3,0")] == [1, 1, 2]
    play(game, "H move 3,0")
    decline(game, "react")
    assert [cost(game, action) for action in (attacks[1], "H move 2,0")] == [2, 2]
