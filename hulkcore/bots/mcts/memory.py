"""What the bot remembers between calls: each seat's move in hand, and who has had his turn."""

from typing import NamedTuple

from hulkcore.game.state import State, position_of
from hulkcore.rules.terms import Action
from hulkcore.search import script
from hulkcore.search.minds import Intent


class _Mark(NamedTuple):
    """An intent, and the position that it belongs to."""

    intent: Intent | None
    phase: int
    squares: dict[int, int]
    """Of the side's own pieces, by serial."""


class Memory:
    """One seat's. It gives nothing back after an undo, or in another game."""

    def __init__(self) -> None:
        self._version = -1
        self._before = self._after = _Mark(None, -1, {})

    def recall(self, known: State, version: int) -> Intent | None:
        mark = self._after if version > self._version else self._before
        position = position_of(known)
        if version < self._version or mark.phase != script.phase_of(position):
            return None
        now = _squares(known, position.to_act)
        is_alike = all(now.get(serial, at) == at for serial, at in mark.squares.items())
        return mark.intent if is_alike else None

    def keep(
        self, known: State, version: int, before: Intent | None, action: Action, after: Intent
    ) -> None:
        position, later = position_of(known), known.clone()
        later.apply_action(action)
        phase, side = script.phase_of(position), position.to_act
        self._version = version
        self._before = _Mark(before, phase, _squares(known, side))
        self._after = _Mark(after, phase, _squares(later, side))


def _squares(state: State, side: int) -> dict[int, int]:
    pieces = position_of(state).pieces.having("serial")
    return {piece.serial: piece.at for piece in pieces if piece.side == side}
