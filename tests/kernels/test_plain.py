import pytest

from hulkcore.kernels import plain, records
from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Tile
from tests.game.samples import nested


class Row(records.Record):
    tiles: Array[Tile]


def test_a_copy_is_equal_and_shares_no_container():
    data = {"a": [1, {"b": None}], "c": "text"}
    copy = plain.copied(data)
    assert copy == data
    copy["a"][1]["b"] = 2
    assert data == {"a": [1, {"b": None}], "c": "text"}


def test_data_too_deep_to_copy_raises_and_does_not_crash():
    with pytest.raises(RecursionError):
        plain.copied(nested(1, 200_000))


def test_a_plan_converts_and_leaves_out_the_zeros_that_it_may():
    tile = records.allocate(Tile)
    points = {0: [5, 5]}
    plan = plain.Plan(
        [("y", str, False), ("x", None, True), ("section", plain.Lookup(points), True)]
    )
    assert plan(tile) == {"x": 0, "section": [5, 5]}
    assert plan(tile)["section"] is not points[0]
    tile.y = 7
    assert list(plan(tile).items()) == [("y", "7"), ("x", 0), ("section", [5, 5])]


def test_having_finds_the_records_in_which_a_field_is_set():
    tiles = records.allocate(Row, tiles=4).tiles
    tiles[1].x, tiles[2].y, tiles[3].y = 1, 256, -1
    assert [tile.y for tile in tiles.having("y")] == [256, -1]
    with pytest.raises(AttributeError):
        tiles.having("z")
