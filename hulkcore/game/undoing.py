"""Keep a seat's run of actions, and take the last one back, for any engine."""

from collections.abc import Callable

from hulkcore.errors import IllegalAction
from hulkcore.game import types
from hulkcore.game.progress import Base, Played, Position, Progress, Undo


def extended(before: Progress[Position], seat: str, action: types.Action) -> Undo[Position]:
    undo = before.undo
    if undo is None or undo.seat != seat:
        return Undo(seat, Base(before.position), (action,))
    return Undo(seat, undo.base, (*undo.actions, action))


def take_back(
    before: Progress[Position],
    undo: Undo[Position],
    redo: Callable[[Progress[Position], types.Action], Played[Position] | None],
    side: str,
    **told: object,
) -> Played[Position]:
    """The run holds no dice, so playing all but its last action again gives the same position.

    `redo` may refuse by raising, or with None. `told` is the rest of the event.
    """
    *kept, last = undo.actions
    position = undo.base.position
    for action in kept:
        try:
            redone = redo(before._replace(position=position), action)
        except IllegalAction:
            redone = None
        # A loaded run may have been played under rules that have since been corrected.
        if redone is None or redone.progress.undo is None:
            raise IllegalAction("cannot_undo", "the actions before it no longer play as they did")
        position = redone.progress.position
    seq = before.seq + 1
    event: types.Event = {"seq": seq, "type": "undone", "side": side, "action": last, **told}
    rest = Undo(undo.seat, undo.base, tuple(kept)) if kept else None
    return Played(Progress(position, before.version + 1, seq, before.dice_used, rest), [event])
