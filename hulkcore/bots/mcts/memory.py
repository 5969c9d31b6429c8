"""What the bot remembers between calls: each seat's move in hand, and who has had his turn."""

from typing import NamedTuple

from hulkcore.game.state import State, position_of
from hulkcore.kernels.layout import Square
from hulkcore.rules import state
from hulkcore.rules.terms import Action
from hulkcore.search.mcts import script
from hulkcore.search.mcts.minds import Intent


class _Standing(NamedTuple):
    """Of one side."""

    pieces: dict[int, tuple[Square, int]]
    """The square and the action points, by serial."""
    spent: int
    """Command points."""

    def may_lead_to(self, now: "_Standing") -> bool:
        """An undo raises the game's version, and shows only in the points that it gives back."""
        for serial in self.pieces.keys() & now.pieces.keys():
            (was_at, had), (at, has) = self.pieces[serial], now.pieces[serial]
            if at != was_at or has > had:
                return False
        return now.spent >= self.spent


class _Mark(NamedTuple):
    """An intent, and the position that it belongs to."""

    intent: Intent | None
    phase: int
    standing: _Standing


class Memory:
    """One seat's. It gives nothing back after an undo, or in another game."""

    def __init__(self) -> None:
        self._version = -1
        self._before = self._after = _Mark(None, -1, _Standing({}, 0))

    def recall(self, known: State, version: int) -> Intent | None:
        mark = self._after if version > self._version else self._before
        position = position_of(known)
        if version < self._version or mark.phase != script.phase_of(position):
            return None
        is_alike = mark.standing.may_lead_to(_standing(position, position.to_act))
        return mark.intent if is_alike else None

    def keep(
        self, known: State, version: int, before: Intent | None, action: Action, after: Intent
    ) -> None:
        position, later = position_of(known), known.clone()
        later.apply_action(action)
        phase, side = script.phase_of(position), position.to_act
        self._version = version
        self._before = _Mark(before, phase, _standing(position, side))
        self._after = _Mark(after, phase, _standing(position_of(later), side))


def _standing(position: state.Game, side: int) -> _Standing:
    own = [piece for piece in position.pieces.having("serial") if piece.side == side]
    by_squads = sum(pool.spent + pool.grants_spent for pool in position.pools)
    pieces = {piece.serial: (piece.at, piece.ap) for piece in own}
    return _Standing(pieces, position.forces[side].spent + by_squads)
