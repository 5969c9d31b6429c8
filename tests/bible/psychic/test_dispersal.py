"""How a marker goes: by dispersal or by decay."""

import pytest

from tests.bible.helpers import rolling
from tests.bible.psychic.helpers import chief, hand, markers, table
from tests.rules.helpers import asked
from tests.support import EAST, WEST, legal, piece, play

dispersal = pytest.mark.rule("bible.psi.dispersal")
decay = pytest.mark.rule("bible.psi.decay")

JINX = {(2, 0): "jinx"}
KINESIS = ["aura-kinesis", "assail-kinesis", "aura-power"]


def ending(diagram="M...", sections="aabb", **keys):
    game = table(diagram, sections, **{"marines": KINESIS, "markers": [("jinx", 2, 0)], **keys})
    play(game, "end_turn")
    return game


@dispersal
@pytest.mark.parametrize(
    ("diagram", "facing", "may"),
    [("M...", EAST, True), ("M...", WEST, False), ("M+..", EAST, False), ("...M", EAST, True)],
)
def test_the_psyker_must_see_the_section_or_be_in_it(diagram, facing, may):
    game = ending(diagram, M=chief(facing))
    assert legal(game, "play") == ({"play aura-kinesis", "play assail-kinesis"} if may else set())


@dispersal
@pytest.mark.parametrize(
    ("power", "card"),
    [
        ("miasma", "speed-psionic"),
        ("hellfire", "blast-power"),
        ("jinx", "assail-kinesis"),
        ("stasis", "jinx-temporal"),
        ("warp_time", "aura-temporal"),
    ],
)
def test_a_force_card_of_its_suit_removes_it(power, card):
    game = ending(marines=[card], markers=[(power, 2, 0)])
    play(game, f"play {card}")
    assert (markers(game), hand(game), asked(game)) == ({}, [], ("stealers", "act"))


@dispersal
@pytest.mark.parametrize(("cards", "left"), [(1, {}), (2, JINX), (3, {})])
def test_an_enemy_psyker_anywhere_may_maintain_it_and_the_last_card_wins(cards, left):
    game = ending("M...#H", "aabb#c", stealers=["warp-time-kinesis", "vortex"])
    exchange = ["play aura-kinesis", "play warp-time-kinesis", "play assail-kinesis"]
    play(game, *exchange[:cards], "pass")
    assert (markers(game), asked(game)) == (left, ("stealers", "discard"))


@dispersal
def test_walking_into_a_marker_gives_no_chance_to_dispel_it():
    game = table(".M..", "aabb", marines=KINESIS, markers=[("jinx", 2, 0)])
    play(game, "M move 2,0")
    assert (game.decision, legal(game, "play")) == ("act", set())


@dispersal
def test_a_blip_that_it_hid_converts():
    game = ending("M...B", "aabbc", marines=["aura-psionic"], markers=[("miasma", 2, 0)])
    assert piece(game, "B")
    play(game, "play aura-psionic")
    assert (piece(game, "B"), game.decision) == (None, "face")


@decay
@pytest.mark.parametrize(("die", "left"), [(5, JINX), (6, {})])
def test_a_marker_decays_on_a_6_and_then_cannot_be_dispersed(die, left):
    game = ending()
    rolling(game, [die], "decay")
    assert (markers(game), asked(game)) == (left, ("stealers", "act"))


@decay
def test_a_player_picks_which_markers_to_roll_for():
    game = ending("M...", "aabc", markers=[("jinx", 2, 0), ("warp_time", 3, 0)])
    rolling(game, [6], "pass", "decay")
    assert markers(game) == JINX


@decay
def test_a_side_with_no_psyker_rolls_at_the_end_of_its_own_turn():
    game = ending(turn_of="stealers")
    assert (asked(game), legal(game)) == (("stealers", "disperse"), {"decay", "pass"})
