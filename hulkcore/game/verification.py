"""Play a record again under today's rules."""

from collections.abc import Mapping
from typing import Any

from hulkcore.errors import HulkcoreError, InvalidRecord, quoted
from hulkcore.game import seeds, stepping, storage, types
from hulkcore.game.game import Game, replay
from hulkcore.game.progress import History, Progress, Setup

_LATER_KEYS = {"shot": {"ammo"}}
"""Those that an event has gained since records first held it. An honest record may lack them."""


def verify(record: Mapping[str, object], seed_hash: str | None = None) -> None:
    """Raise InvalidRecord at the first place where the rules part from the record.

    An event's `text`, and any key that the record's own release did not write, may differ. With
    a `seed_hash` the record's writer is not trusted: every roll must come from the seed with that
    hash, and no event may leave a key out or add one.
    """
    digits = None if seed_hash is None else seeds.checked_hash(seed_hash)
    recorded = replay(record)
    if digits is not None:
        _check_source_of_dice(recorded._setup, digits)
    progress = None
    for _ in range(recorded.version + 1):
        progress = next_moment(recorded, progress, strict=digits is not None)


def next_moment(
    recorded: Game, before: Progress[Any] | None, strict: bool = False
) -> Progress[Any]:
    """Play the next recorded action, or else the set-up. Raises InvalidRecord if it differs."""
    progress: Progress[Any]
    if before is None:
        progress, events = stepping.start(recorded._setup)
        cause = "the set-up"
    else:
        game = recorded._from_parts(recorded._setup, before, History())
        cause = f"actions[{before.version}]"
        try:
            _play(game, recorded._history.actions[before.version])
        except HulkcoreError as error:
            raise InvalidRecord(f"{cause} is refused: {error}") from None
        progress, events = game._progress, game._history.events
    kept = recorded._history.events[progress.seq - len(events) : progress.seq]
    for old, new in zip(kept, events, strict=False):
        if difference := _difference(old, new, strict):
            raise InvalidRecord(f"event {old['seq']}, after {cause}: {difference}")
    if progress.version == recorded.version:
        _check_ending(recorded, progress)
    elif len(kept) < len(events):
        raise InvalidRecord(f"{cause} gives more events than the record has")
    return progress


def _check_ending(recorded: Game, reached: Progress[Any]) -> None:
    replayed = recorded._from_parts(recorded._setup, reached, History())
    kept, found = storage.checkpoint(recorded), storage.checkpoint(replayed)
    for key, value in kept.items():
        if found.get(key) != value:
            raise InvalidRecord(f"the actions do not lead to the recorded `{key}`")


def _check_source_of_dice(setup: Setup, seed_hash: str) -> None:
    if (found := seeds.hash_of(setup.seed)) != seed_hash:
        raise InvalidRecord(f"seed: its hash is {found}, not the one given")
    if setup.dice:
        raise InvalidRecord("dice: they were given, and so do not come from the seed")


def _difference(old: types.Event, new: types.Event, strict: bool) -> str | None:
    for key, value in old.items():
        if key != "text" and new.get(key) != value:
            return f"{quoted(key)} is {quoted(value)}, but the rules give {quoted(new.get(key))}"
    excused = _LATER_KEYS.get(new["type"], set()) - old.keys()
    if strict and (unmatched := (old.keys() ^ new.keys()) - excused):
        key = min(unmatched)
        return f"{quoted(key)} is {'missing' if key in new else 'no key of this event'}"
    return None


def _play(game: Game, action: types.Action) -> None:
    match action["type"]:
        case "resign":
            game.resign(action.get("seat", ""))
        case "forfeit":
            game.forfeit(action.get("seat", ""))
        case "timeout":
            game.timeout()
        case "undo":
            game.undo()
        case _:
            game.apply(action)
