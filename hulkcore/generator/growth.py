"""Grow a board outwards from the Marines' start, a passage at a time, closing loops on the way."""

from hulkcore.generator import tiles
from hulkcore.generator.chance import Chance
from hulkcore.generator.layout import Layout
from hulkcore.generator.recipes import Size
from hulkcore.generator.tiles import WAYS, End, Shape, Tile

SQUAD = 5
"""The marines in a squad, and so the length of the corridor that it starts in."""
SAFE_STEPS = 8
"""The least from the start to an entry area, which keeps it beyond the usual `lurk_range`."""

_RUN_LENGTHS = (0, 0, 0, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6)
_LONGEST_RUN = 9
_ATTEMPTS = 60
_PERCENT_ROOMS = {True: 50, False: 15}
"""By whether the board has fewer than its share so far."""
_PERCENT_SPARE_LOOPS = 25
_PERCENT_LONGER_ENDS = 35
_FEWEST_ENDS = 3


class Grower:
    def __init__(self, size: Size, chance: Chance) -> None:
        self.layout = Layout(size.side)
        self._size, self._chance = size, chance
        self._loops = 0

    def start_in_corridors(self) -> list[Tile]:
        """One for each squad, all leading into one junction."""
        layout, squads = self.layout, self._size.squads
        shapes = [shape for shape in layout.in_stock("junction") if len(shape.ends) > squads + 1]
        junction = self._first(shapes)
        berth = next(shape for shape in layout.in_stock("corridor") if len(shape.squares) == SQUAD)
        berths = []
        for end in self._chance.shuffled(junction.ends)[:squads]:
            berths.append(tiles.joined(berth, end))
            layout.lay(berths[-1:], [end])
            layout.shut(berths[-1].ends[-1])
        return berths

    def start_in_room(self) -> list[Tile]:
        """One with more than one way in."""
        return [self._first([each for each in self.layout.in_stock("room") if len(each.ends) > 1])]

    def _first(self, shapes: list[Shape]) -> Tile:
        tile = tiles.joined(self._chance.pick(shapes), End(0j, self._chance.pick(WAYS)))
        self.layout.lay([tile], [])
        return tile

    def grow(self, start: list[complex]) -> bool:
        """Whether the board came out as its size asks."""
        layout, size = self.layout, self._size
        near = self._ends_near(start)
        for _ in range(_ATTEMPTS):
            if len(layout.floor) >= size.squares.least or not layout.open_ends:
                break
            if tile := self._extend(self._chance.pick(near or layout.open_ends)):
                self._seek_loop(tile)
                near = near and self._ends_near(start)
        for end in layout.open_ends:
            if self._lacks_loops() and end in layout.open_ends:
                self._close_loop(end)
        if self._loops < size.loops or len(layout.rooms) < size.rooms:
            return False
        self._lengthen_ends(start)
        return size.squares.holds(len(layout.floor))

    def _ends_near(self, start: list[complex]) -> list[End]:
        steps = self.layout.steps_from(start)
        return [end for end in self.layout.open_ends if steps[end.at] < SAFE_STEPS]

    def _extend(self, end: End) -> Tile | None:
        """By a straight run, and then a junction or a room."""
        length, shapes = self._chance.pick(_RUN_LENGTHS), self._wanted_shapes()
        run = self._run(end, length)
        if run is None or not shapes:
            return None
        fitting = self._chance.pick(tiles.fittings(self._chance.pick(shapes), end.way))
        tile = fitting.moved(end.onward(length).at)
        return tile if self.layout.lay([*run, tile], [end]) else None

    def _wanted_shapes(self) -> list[Shape]:
        """Those that keep the number of open ends near to what the entry areas will need."""
        layout, size = self.layout, self._size
        rooms = len(layout.rooms)
        is_behind = rooms * size.squares.least < len(layout.floor) * size.rooms
        is_room = rooms <= size.rooms and self._chance.percent(_PERCENT_ROOMS[is_behind])
        others = len(layout.open_ends) - 2
        return [
            shape
            for shape in layout.in_stock("room" if is_room else "junction")
            if min(_FEWEST_ENDS, others + 2) <= others + len(shape.ends) <= size.entries.most + 2
        ]

    def _lacks_loops(self) -> bool:
        ends = len(self.layout.open_ends)
        return self._loops < self._size.loops or ends > self._size.entries.most

    def _seek_loop(self, tile: Tile) -> None:
        if self._lacks_loops() or self._chance.percent(_PERCENT_SPARE_LOOPS):
            any(map(self._close_loop, tile.ends[1:]))

    def _close_loop(self, end: End) -> bool:
        others = self.layout.open_ends
        if len(others) <= _FEWEST_ENDS:
            return False
        for other in others:
            chain = self._link(end, other)
            if chain and self.layout.lay(chain, [end, other]):
                self._loops += 1
                return True
        return False

    def _link(self, end: End, other: End) -> list[Tile] | None:
        """Tiles that would join two ends: straight on, round one bend, or round two."""
        offset = other.at - end.at
        ahead, aside = tiles.along(offset, end.way), tiles.along(offset, end.way * 1j)
        if max(abs(ahead), abs(aside)) > _LONGEST_RUN:
            return None
        if other.way not in (end.way, -end.way):
            do_lines_cross = ahead > 0 and tiles.along(offset, other.way) < 0
            return self._bend(end, other) if do_lines_cross else None
        if not aside:
            return self._run(end, ahead - 1) if other.way == -end.way and ahead > 0 else None
        length = max(ahead, 0) if other.way == end.way else 0
        length += self._chance.pick((0, 0, 2, 3))
        turning = self._turning(end.way, end.way * (1j if aside > 0 else -1j))
        if turning is None or (run := self._run(end, length)) is None:
            return None
        (fitting, arm), at = turning, end.onward(length).at
        rest = self._bend(End(arm.at + at, arm.way), other)
        return rest and [*run, fitting.moved(at), *rest]

    def _bend(self, end: End, other: End) -> list[Tile] | None:
        """A junction or a room where two ends' lines cross, with a run to it from each."""
        if (turning := self._turning(end.way, -other.way)) is None:
            return None
        fitting, arm = turning
        gap = other.at + other.way - arm.at - end.at
        length = tiles.along(gap, end.way)
        if (first := self._run(end, length)) is None:
            return None
        if (second := self._run(other, tiles.along(gap, arm.way))) is None:
            return None
        return [*first, fitting.moved(end.onward(length).at), *second]

    def _turning(self, way_in: complex, way_out: complex) -> tuple[Tile, End] | None:
        """A fitting that turns so, and the end by which it leads on."""
        shapes = self._wanted_shapes()
        fittings = tiles.fittings(self._chance.pick(shapes), way_in) if shapes else ()
        turnings = [(each, arm) for each in fittings for arm in each.ends if arm.way == way_out]
        return self._chance.pick(turnings) if turnings else None

    def _run(self, end: End, length: int) -> list[Tile] | None:
        """Up to two corridors that make up the length, if the box still has them."""
        if length <= 0:
            return None if length else []
        stock = self.layout.stock
        left = {len(s.squares): s for s in stock if s.kind == "corridor" and stock[s]}
        if length in left:
            return [tiles.joined(left[length], end)]
        firsts = [first for first in left if length - first in left]
        if not firsts:
            return None
        first = self._chance.pick(firsts)
        second = tiles.joined(left[length - first], end.onward(first))
        return [tiles.joined(left[first], end), second]

    def _lengthen_ends(self, start: list[complex]) -> None:
        """An entry area needs a corridor if it would open into a room, or near the start."""
        layout = self.layout
        steps = layout.steps_from(start)
        for end in layout.open_ends:
            lacking = SAFE_STEPS - steps[end.at]
            is_doorway = layout.floor[end.at].shape.kind == "room"
            if lacking > 0 or is_doorway or self._chance.percent(_PERCENT_LONGER_ENDS):
                shapes = [s for s in layout.in_stock("corridor") if len(s.squares) >= lacking]
                for shape in dict.fromkeys(self._chance.shuffled(shapes)):
                    if layout.lay([tiles.joined(shape, end)], [end]):
                        break
