"""Sight, blind and free targeting, and range. The tests give each to Control."""

import pytest

from tests.bible.psychic.helpers import at, squares, table
from tests.support import EAST, WEST, flamer, genestealer, play

pytestmark = pytest.mark.rule("bible.psi.targeting")

CARD = "control-3-temporal"
WAYS = ("sight", "blind", "free")


def reaches(way, diagram, sections=None, reach=12, **keys):
    powers = {"control": {"targeting": way, "range": reach}}
    game = table(diagram, sections, marines=[CARD], powers=powers, **keys)
    return at(game, "G") in squares(game, f"M cast {CARD}")


def ways(diagram, sections=None, **keys):
    return " ".join(way for way in WAYS if reaches(way, diagram, sections, **keys))


@pytest.mark.parametrize(
    ("diagram", "expected"),
    [
        ("M...G", "sight blind free"),
        ("M.%.G", "sight blind free"),
        ("M./.G", "sight blind free"),
        ("M\n.\nG", "sight blind free"),
        ("G...M", "blind free"),
        ("M.T.G", "blind free"),
        ("M..\n##.\n##G", "blind free"),
        ("M.+.G", "free"),
        ("M.x.G", "free"),
        ("M.#.G", ""),
    ],
)
def test_what_stops_each_way_of_targeting(diagram, expected):
    assert ways(diagram) == expected


def test_only_free_targeting_passes_a_bulkhead():
    assert ways("M...G", doors=[{"at": [2, 0], "bulkhead": True}]) == "free"


@pytest.mark.parametrize(
    ("power", "expected"),
    [
        ("jinx", "sight blind free"),
        ("warp_time", "sight blind free"),
        ("hellfire", "free"),
        ("vortex", "free"),
        ("stasis", "free"),
        ("miasma", ""),
    ],
)
def test_what_passes_through_each_marker(power, expected):
    assert ways("M....G", "aabbcc", markers=[(power, 2, 0)]) == expected


def test_a_free_attack_may_go_round_a_miasma():
    board, keys = ("M...G\n.###.\n.....", "abbbc\na###c\nddddd"), {"markers": [("miasma", 2, 0)]}
    assert reaches("free", *board, reach=8, **keys)
    assert not reaches("free", *board, reach=5, **keys)


def test_a_blind_attack_passes_through_fire():
    game = table("MT....G", "aabbbcc", T=flamer(EAST), marines=[CARD])
    play(game, "T flame 3,0")
    assert squares(game, f"M cast {CARD}") == {(6, 0)}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("diagram", ["M..G", "M...\n....\n....\n...G"])
def test_range_counts_the_targets_square_and_diagonals(way, diagram):
    assert [reaches(way, diagram, reach=reach) for reach in (2, 3)] == [False, True]


@pytest.mark.parametrize("way", ["blind", "free"])
def test_range_is_counted_along_the_route(way):
    diagram = "M#G\n.#.\n.#.\n..."
    assert [reaches(way, diagram, reach=reach) for reach in (5, 6)] == [False, True]


@pytest.mark.parametrize("way", WAYS)
def test_a_range_may_be_unlimited(way):
    assert reaches(way, "M" + "." * 30 + "G", reach=0)


@pytest.mark.parametrize(("ladder", "expected"), [(1, True), (3, False)])
def test_another_level_is_reached_through_a_hole(ladder, expected):
    keys = {"levels": ["aaaa"], "ladders": [[ladder, 0, 1]], "G": genestealer(WEST, at=[3, 0, 1])}
    assert reaches("blind", "M.+.", **keys) == expected
