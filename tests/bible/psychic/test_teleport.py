"""Teleport."""

import pytest

from tests.bible.helpers import ap, rolling
from tests.bible.psychic.helpers import alive, at, row, squares, stealer_table, table
from tests.rules.helpers import of_type
from tests.support import EAST, NORTH, flamer, piece, play, terminator

pytestmark = pytest.mark.rule("bible.card.teleport")

TELEPORT = {"marines": ["teleport"]}
CAST = "M cast teleport"


def test_he_goes_to_any_empty_square_through_anything():
    game = table("M.+.G.x.#" + "." * 20, **TELEPORT)
    assert squares(game, CAST) == {(x, 0) for x in (1, 3, 5, 7)} | row(9, 28)
    play(game, f"{CAST} 28,0", "M face north")
    assert (at(game), piece(game, "M")["facing"], ap(game)) == ((28, 0), NORTH, 3)


@pytest.mark.parametrize("power", ["vortex", "hellfire", "jinx", "stasis", "warp_time"])
def test_he_passes_a_marker_but_does_not_land_in_it(power):
    game = table("M....", "aabbc", markers=[(power, 2, 0)], **TELEPORT)
    assert squares(game, CAST) == {(1, 0), (4, 0)}


@pytest.mark.parametrize(
    ("diagram", "sections", "beyond"),
    [("M...", "aabc", False), ("M...\n....", "aabc\ndddd", True), ("M.#.", "ab#c", True)],
)
def test_a_miasma_stops_him_only_if_it_cuts_every_route(diagram, sections, beyond):
    spot = sections.index("b")
    game = table(diagram, sections, markers=[("miasma", spot, 0)], **TELEPORT)
    assert ((3, 0) in squares(game, CAST)) == beyond
    assert (spot, 0) not in squares(game, CAST)


@pytest.mark.parametrize("marked", [[], [("miasma", 2, 0)]])
def test_he_changes_level(marked):
    keys = {"levels": ["aaa"] * 2, "ladders": [[0, 0, 1], [1, 0, 2]], "markers": marked}
    game = table("M..", "aab", **keys, **TELEPORT)
    assert {(2, 0, 1), (2, 0, 2)} <= squares(game, CAST)


@pytest.mark.parametrize(("die", "left"), [(1, "MT"), (6, "T")])
def test_he_may_land_in_fire_which_rolls_at_once(die, left):
    game = table("MT...", "aabbb", T=flamer(EAST), **TELEPORT)
    play(game, "T flame 2,0")
    rolling(game, [die], f"{CAST} 4,0")
    assert alive(game) == left


def test_overwatch_fires_where_he_lands_and_not_where_he_left():
    keys = {"T": terminator(EAST, overwatch=True), "stealers": ["teleport"]}
    for diagram, square, shots in [("T.H+.", "4,0", 0), ("T..+H", "2,0", 1)]:
        game = stealer_table(diagram, **keys)
        events = rolling(game, [1, 2] * shots, f"H cast teleport {square}", "H face west")
        assert len(of_type(events, "shot")) == shots
