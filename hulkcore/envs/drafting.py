"""One position with the indices chosen so far: what every environment but `Batch` is made of."""

from collections.abc import Iterable
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from hulkcore import integers
from hulkcore.envs import layout
from hulkcore.errors import IllegalAction, malformed, quoted
from hulkcore.game.state import State, position_of, scenario_of
from hulkcore.kernels import flat, records
from hulkcore.search.learning import drafts, observations, sheets

_N = TypeVar("_N", bound=np.generic)

Observations: TypeAlias = NDArray[np.uint8]
Masks: TypeAlias = NDArray[np.int8]
"""Gymnasium's `sample` takes no other type."""


def in_place(array: flat.Array[Any], dtype: type[_N]) -> NDArray[_N]:
    return np.frombuffer(memoryview(array), dtype)


def new_sheet(size: int) -> sheets.Sheet:
    return records.reserve(sheets.Sheet, cells=size)


def as_observations(sheet: sheets.Sheet) -> Observations:
    return in_place(sheet.cells, np.uint8)


def as_masks(sheet: sheets.Sheet) -> Masks:
    return in_place(sheet.cells, np.int8)


def masked(names: tuple[str, ...], index: int, where: str = "") -> IllegalAction:
    if not 0 <= index < len(names):
        return malformed(f"{where}an index is from 0 to {len(names) - 1}, not {quoted(index)}")
    return IllegalAction("masked", f"{where}index {index} ({names[index]}) is masked out")


class Drafting:
    """It never changes the state, which must not change under it either."""

    def __init__(self, state: State, chosen: Iterable[int] = ()) -> None:
        self.state = state
        self.chosen: tuple[int, ...] = ()
        self.action: int | None = None
        """The state's own int, once the indices make a whole action."""
        self._scenario = scenario_of(state)
        self._layout = layout.of(self._scenario)
        self._position = position_of(state)
        self._draft = self._layout.new_draft()
        self._list(None)
        for index in chosen:
            self.choose(index)

    def choose(self, given: object) -> None:
        """Raises IllegalAction, and then changes nothing."""
        index = integers.whole(given)
        if index is None:
            raise malformed(f"an index is a whole number, not {quoted(given)}")
        if self.state.is_terminal():
            raise IllegalAction("game_over", "the game is over")
        if self.action is not None:
            raise malformed(f"the indices {self.chosen} are a whole action already")
        is_known = 0 <= index < len(self._layout.actions)
        result = drafts.result_of(self._draft, index) if is_known else drafts.MASKED
        if result == drafts.MASKED:
            raise masked(self._layout.actions, index)
        if result == drafts.UNFINISHED:
            self._list(index)
        else:
            self.action = result
        self.chosen += (index,)

    def open_indices(self) -> list[int]:
        return sorted(each.index for each in self._draft.options.part(0, self._draft.option_count))

    def write_mask(self, sheet: sheets.Sheet) -> None:
        observations.write_mask(self._draft, sheet)

    def write_observation(self, player: int, sheet: sheets.Sheet) -> None:
        observations.write(self._position, self._layout.form, self._draft, player, sheet)

    def mask(self) -> Masks:
        self.write_mask(sheet := new_sheet(len(self._layout.actions)))
        return as_masks(sheet)

    def observation(self, player: int) -> Observations:
        self.write_observation(player, sheet := new_sheet(self._layout.size))
        return as_observations(sheet)

    def __reduce__(self) -> tuple[object, ...]:
        return Drafting, (self.state, self.chosen)

    def _list(self, index: int | None) -> None:
        menu, indexing = self._scenario.borrow_menu(), self._layout.form.indexing
        if index is None:
            drafts.begin(self._position, indexing, menu, self._draft)
        else:
            drafts.extend(self._position, indexing, menu, self._draft, index)
        self._scenario.spare_menus.append(menu)
