"""The lean twins: the busiest functions once more, with every `Rare` field taken as nothing.

The C compiler then drops the later rule sets' branches, and inlines what is left. A twin may call
any ordinary function, so to leave a file out of `_BUSY_FILES` costs only speed.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tools.translate.model import Function, Table

_BUSY_FILES = {
    *("engine", "playout", "turns", "activation", "candidates", "menu", "teams", "command"),
    *("roster", "movement", "diagonals", "ground", "entries", "vision", "warp", "overwatch"),
    *("aftermaths", "reactions", "free_shots", "snap_fire"),
    *("conversion", "facing", "reinforcement", "obligations"),
    *("drafts", "observations", "indices"),
}


class Column(NamedTuple):
    table: Table
    name: str


class Twins:
    """Those that are called for. Writing one may call for more."""

    def __init__(self) -> None:
        self._wanted: list[Function | Column] = []

    def __iter__(self) -> Iterator[Function | Column]:
        return iter(self._wanted)

    def name_for(self, original: Function | Column) -> str:
        """What a twin calls in its place."""
        if isinstance(original, Column):
            name = original.table.lookup_name(original.name)
        elif original.module.name in _BUSY_FILES:
            name = original.c_name
        else:
            return original.c_name
        if original not in self._wanted:
            self._wanted.append(original)
        return f"lean__{name}"
