"""The ladders, holes and obstacles of the moment, and the ways that they open and bar."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from hulkcore.content.armoury import Unit
from hulkcore.kernels.layout import DIRECTIONS

UP, DOWN = DIRECTIONS, DIRECTIONS + 2
"""Two more directions, which are even as the straight ones are."""

# What a square is worth going round, in steps.
_RUBBLE, _OBSTACLE, _MOLTEN, _CHANCE_OF_A_FALL = 1, 5, 3, 8

Ways = list[dict[int, int]]
Squares = frozenset[int]


class Gait(NamedTuple):
    """How a unit gets about."""

    scales: bool = False
    crawls: bool = False
    is_sure_footed: bool = False

    @classmethod
    def of(cls, unit: Unit) -> "Gait":
        return cls("scale" in unit.costs, "crawl" in unit.costs, unit.sure_footed)


NIMBLE = Gait(True, True, True)


class Land(NamedTuple):
    ladders: frozenset[tuple[int, int]] = frozenset()
    """Their upper and lower ends."""
    drops: frozenset[tuple[int, int]] = frozenset()
    """Likewise, of the pitfalls that have floor below."""
    pitfalls: Squares = frozenset()
    molten: Squares = frozenset()
    obstacles: Squares = frozenset()
    """Crates and tanks."""
    rubble: Squares = frozenset()
    shafts: Squares = frozenset()
    chutes: Squares = frozenset()

    def ways(self, flat: Ways, gait: Gait) -> tuple[Ways, Ways]:
        """For each square, where a piece can go from it, and whence it can come."""
        shut = frozenset() if gait.crawls else self.shafts
        level = [
            {
                direction: beside
                for direction, beside in around.items()
                if shut.isdisjoint((square, beside))
                and not (direction % 2 and self._bars_diagonal(square, around, direction))
            }
            for square, around in enumerate(flat)
        ]
        out, back = level, [dict(each) for each in level]
        for upper, lower in self.ladders | self.drops:
            out[upper][DOWN], back[lower][UP] = lower, upper
            if gait.scales or (upper, lower) in self.ladders:
                out[lower][UP], back[upper][DOWN] = upper, lower
        for chute in self.chutes:
            out[chute] = {}
            for beside in flat[chute].values():
                back[beside] = {way: at for way, at in back[beside].items() if at != chute}
        return out, back

    def tolls(self, gait: Gait) -> Iterator[tuple[Squares, int]]:
        yield from ((self.rubble, _RUBBLE), (self.obstacles, _OBSTACLE), (self.molten, _MOLTEN))
        if not gait.is_sure_footed:
            yield self.pitfalls | self.molten, _CHANCE_OF_A_FALL

    def _bars_diagonal(self, square: int, around: dict[int, int], direction: int) -> bool:
        """An obstacle is attacked head on, and is as good as a wall to squeeze past."""
        corners = [around.get((direction + turn) % DIRECTIONS) for turn in (-1, 1)]
        is_pinched = all(each is None or each in self.obstacles for each in corners)
        return is_pinched or not self.obstacles.isdisjoint((square, around[direction]))


class Feature(NamedTuple):
    kind: str
    state: str
    squares: Squares


def read(features: Sequence[Feature], below: Callable[[int], int | None]) -> Land:
    def squares(*kinds: str, state: str = "intact") -> Squares:
        standing = (each for each in features if each.kind in kinds and each.state == state)
        return frozenset(square for each in standing for square in each.squares)

    def ends(uppers: Iterable[int]) -> frozenset[tuple[int, int]]:
        return frozenset((at, lower) for at in uppers if (lower := below(at)) is not None)

    pitfalls = squares("pitfall")
    return Land(
        ladders=ends(squares("ladder")),
        drops=ends(pitfalls),
        pitfalls=pitfalls,
        molten=squares("pitfall", state="molten"),
        obstacles=squares("crate", "tank"),
        rubble=squares("rubble"),
        shafts=squares("shaft"),
        chutes=squares("chute") | squares("chute", state="destroyed"),
    )
