"""Save and load where a game stands. Each engine says how its own positions are written."""

from collections.abc import Callable
from typing import Any

from hulkcore.errors import HulkcoreError, InvalidRecord
from hulkcore.game import types
from hulkcore.game.progress import Base, Position, Progress, Seeded, Undo
from hulkcore.game.record_parts import count, part

_Saved = dict[str, Any]


def save(
    progress: Progress[Position], save_position: Callable[[Position], _Saved], result: Any
) -> types.Checkpoint:
    """Its `undo` is the game's own, and must not be changed."""
    return {
        "version": progress.version,
        "seq": progress.seq,
        "dice_used": progress.dice_used,
        "result": result,
        "position": save_position(progress.position),
        "undo": _save_undo(progress.undo, save_position) if progress.undo else None,
    }


def _save_undo(undo: Undo[Position], save_position: Callable[[Position], _Saved]) -> _Saved:
    base = undo.base
    if base.saved is None:
        base.saved = save_position(base.position)
    return {"side": undo.seat, "position": base.saved, "actions": list(undo.actions)}


def load(
    setup: Seeded[Any],
    saved: Any,
    load_position: Callable[[_Saved], Position],
    result_of: Callable[[Position], object],
    checked_action: Callable[[object], Any],
) -> Progress[Position]:
    """It is left to the engine to see that the `undo` has a seat and an action."""
    position = load_position(part(saved, "position", dict))
    result, run = result_of(position), saved.get("undo")
    if saved.get("result") != result:
        raise InvalidRecord("result: it is not that of the position")
    if result is not None and run is not None:
        raise InvalidRecord("undo: a finished game has nothing to take back")
    return Progress(
        position,
        version=count(saved, "version"),
        seq=count(saved, "seq"),
        dice_used=count(saved, "dice_used", len(setup.dice)),
        undo=None if run is None else _load_undo(run, load_position, checked_action),
    )


def _load_undo(
    saved: object,
    load_position: Callable[[_Saved], Position],
    checked_action: Callable[[object], Any],
) -> Undo[Position]:
    seat = part(saved, "side", str)  # the key is older than teams
    base = Base(load_position(part(saved, "position", dict)))
    try:
        actions = tuple(map(checked_action, part(saved, "actions", list)))
    except HulkcoreError as error:
        raise InvalidRecord(f"undo: {error}") from None
    return Undo(seat, base, actions)
