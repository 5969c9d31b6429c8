"""Hang doors where tiles meet: in most doorways of rooms, and here and there in the corridors."""

from hulkcore.generator.chance import Chance
from hulkcore.generator.layout import Layout
from hulkcore.generator.tiles import Tile

_PERCENT_OF_ENDS = {"room": 85, "corridor": 12}
_LEAST_APART = 3


def hang(layout: Layout, starts: list[list[Tile]], chance: Chance) -> list[complex]:
    berths = [tile for area in starts for tile in area if tile.shape.kind == "corridor"]
    doors: list[complex] = []
    for kind, share in _PERCENT_OF_ENDS.items():
        for tile in layout.tiles:
            if tile.shape.kind != kind or tile in berths:
                continue
            for at, way in tile.ends:
                in_line = (at + n * way for n in range(1 - _LEAST_APART, _LEAST_APART))
                is_free = at + way in layout.floor and not any(each in doors for each in in_line)
                if is_free and chance.percent(share):
                    doors.append(at)
    return doors
