"""Where the levels of a board are drawn."""

import itertools

import pytest

import hulkcore
from hulkcore.pictures.decks import Decks
from hulkcore.pictures.geometry import Block
from tests.pictures.reading import Picture


def test_tall_levels_go_side_by_side_and_wide_ones_are_stacked():
    tall = Decks([Block(0, 0, 3, 9), Block(1, 2, 2, 4)])
    assert [tall.flat(at) for at in ([1, 2], [1, 2, 1])] == [(1, 2), (4, 2)]
    wide = Decks([Block(0, 0, 20, 3), Block(5, 1, 9, 2)])
    assert [wide.flat(at) for at in ([5, 2], [5, 2, 1])] == [(5, 2), (5, -3)]


@pytest.mark.parametrize("size", [(2, 9), (30, 2)])
def test_no_two_of_four_levels_meet(size):
    extents = [Block(3 * level, -level, *size) for level in (2, 0, 3, 1)]
    decks = Decks(extents)
    for level, extent in enumerate(extents):
        assert set(decks.moved(extent, level).squares()) < set(decks.frames[level].squares())
    for one, other in itertools.combinations(decks.frames, 2):
        assert set(one.squares()).isdisjoint(other.squares())


def test_a_hole_has_a_shadow_below_it_and_both_ends_have_its_letter():
    marine = {"id": "m1", "unit": "terminator", "at": [0, 1, 1], "facing": "south"}
    holes = {"ladders": [[0, 0, 1]], "pitfalls": [[0, 3, 1]]}
    written = {"board": "a\na\na\na", "levels": ["b\nb\nb\nb"], "start": {"pieces": [marine]}}
    picture = Picture(hulkcore.render(written | holes, ruleset="bible"))
    upper = {"terrain-ladder": (2, 0), "terrain-pitfall": (2, 3), "unit-terminator": (2, 1)}
    for symbol, at in {**upper, "below-ladder": (0, 0), "below-pitfall": (0, 3)}.items():
        assert picture.holding(symbol) == {at}
    letters = picture.root.iterfind(".//*[@class='hc-text hc-way']")
    assert [each.text for each in letters] == ["a", "a", "b", "b"]
    assert "L0 L1" in picture.words
