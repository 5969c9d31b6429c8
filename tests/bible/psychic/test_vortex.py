"""Vortex. That 1 to 4 are north, east, south and west is a house value."""

import pytest

from tests.bible.helpers import rolling
from tests.bible.psychic.helpers import (
    alive,
    chief,
    decline,
    hybrid,
    markers,
    row,
    stealer_table,
    table,
)
from tests.bible.terrain.helpers import terrain
from tests.rules.helpers import asked, doors, entry, flames, pending
from tests.support import EAST, WEST, blip, flamer, play, refusal, terminator

pytestmark = pytest.mark.rule("bible.card.vortex")

CROSS = "#.#M\n...#\n#.##", "#a#f\nbcd#\n#e##"
AURAS = ["aura-power", "aura-kinesis", "aura-temporal"]


def test_it_destroys_all_in_its_section_with_no_roll_but_an_open_door():
    game = table(
        "M.TGx%/+B.",
        "abbbbbbbbb",
        marines=["vortex"],
        doors=[{"at": [6, 0], "open": True}, {"at": [7, 0]}, {"at": [9, 0], "bulkhead": True}],
    )
    rolling(game, [], "M cast vortex 1,0")
    assert (alive(game), doors(game)) == ("M", ["open", "destroyed", "destroyed"])
    assert terrain(game, "crate") | terrain(game, "rubble") == dict.fromkeys(row(4, 5), "destroyed")


@pytest.mark.parametrize(
    ("place", "answers", "state"),
    [
        ({"at": [1, 0]}, [], "destroyed"),
        ({"carrier": "T"}, [], "destroyed"),
        ({"carrier": "N"}, ["pass"], "destroyed"),
        ({"carrier": "N"}, ["play aura-power"], "in_play"),
    ],
)
def test_it_leaves_no_object_but_what_a_survivor_carries(place, answers, state):
    keys = {"marines": ["vortex", "aura-power"], "objects": [{"name": "cat", **place}]}
    game = table("M.TN", "abbb", N=chief(), **keys)
    play(game, "M cast vortex 1,0", *answers)
    assert [each["state"] for each in game.view(None)["objects"]] == [state]


def test_a_survivor_plays_only_auras_until_he_has_walked_out():
    game = stealer_table(
        "...H", "abbb", T=terminator(EAST, at=[0, 0]), stealers=["vortex", "aura-power", "speed"]
    )
    play(game, "H cast vortex 3,0", "play aura-power")
    assert refusal(game, "H cast speed 3,0") == "vortex"
    game = table(".M..", "aaab", marines=["speed"], markers=[("vortex", 0, 0)])
    play(game, "M move 2,0", "M move 3,0", "M cast speed 3,0")
    assert refusal(game, "M move 2,0") == "psychic_effect"


def test_it_kills_again_as_each_later_turn_ends_but_not_that_of_its_cast():
    game = table("M.H", "abb", marines=["vortex"], stealers=AURAS)
    play(game, "M cast vortex 1,0", "play aura-power")
    rolling(game, [], "end_turn", "pass", "pass")
    rolling(game, [5], "end_turn", "play aura-kinesis", "pass")
    decline(game, "discard")
    rolling(game, [6], "end_turn")
    assert (asked(game), pending(game)["piece"]) == (("stealers", "aura"), "H")


@pytest.mark.parametrize(
    ("die", "square"),
    [(1, (1, 0)), (2, (2, 1)), (3, (1, 2)), (4, (0, 1)), (5, (1, 1)), (6, (1, 1))],
)
def test_it_drifts_on_1_to_4(die, square):
    game = table(*CROSS, markers=[("vortex", 1, 1)])
    rolling(game, [die], "end_turn")
    assert markers(game) == {square: "vortex"}


def test_it_drifts_before_it_harms_and_kills_once_where_it_arrives():
    game = table("M#GHI", "a#bcc", I=hybrid(), stealers=AURAS, markers=[("vortex", 2, 0)])
    rolling(game, [2], "end_turn", "play aura-power")
    assert (alive(game), game.decision) == ("GHM", "disperse")


@pytest.mark.parametrize("die", [1, 2])
def test_a_wall_or_another_marker_keeps_it_in_place(die):
    game = table("M..", "abc", markers=[("vortex", 1, 0), ("jinx", 2, 0)])
    rolling(game, [die], "end_turn")
    assert markers(game) == {(1, 0): "vortex", (2, 0): "jinx"}


def test_it_drifts_onto_fire_and_puts_it_out():
    game = table("MT....", "aabbcc", T=flamer(EAST), markers=[("vortex", 4, 0)])
    play(game, "T flame 2,0")
    assert flames(game) == row(2, 3)
    rolling(game, [4], "end_turn")
    assert (markers(game), flames(game)) == ({(2, 0): "vortex"}, set())


def test_it_leaves_by_an_entry_area_and_destroys_what_lurks_there():
    entries = [entry(3, 0, WEST), entry(0, 0, EAST, "Z")]
    keys = {"B": blip(2, entry="A"), "C": blip(1, entry="Z"), "markers": [("vortex", 3, 0)]}
    game = table("..M.", "aaab", entries=entries, **keys)
    rolling(game, [2], "end_turn")
    assert (markers(game), alive(game)) == ({}, "CM")


def test_a_blip_in_it_is_not_seen_from_next_door():
    game = table("MB", "ab", markers=[("vortex", 1, 0)])
    play(game, "M turn north", "M turn east")
    assert (alive(game), game.decision) == ("BM", "act")
