"""Play a record again under today's rules."""

from collections.abc import Iterator, Mapping

from hulkcore.errors import HulkcoreError, InvalidRecord, quoted
from hulkcore.game import records, seeds, types
from hulkcore.game.game import Game, replay
from hulkcore.game.progress import Setup

_LATER_KEYS = {"shot": {"ammo"}}
"""Those that an event has gained since records first held it. An honest record may lack them."""


def play_again(record: Mapping[str, object]) -> Iterator[Game]:
    """Yield one game at its start, and again after each recorded action."""
    yield from _play_again(replay(record))


def _play_again(recorded: Game) -> Iterator[Game]:
    game = Game.__new__(Game)
    game._begin(recorded._setup)
    yield game
    for number, action in enumerate(recorded._history.actions):
        try:
            _play(game, action)
        except HulkcoreError as error:
            raise InvalidRecord(f"actions[{number}] is refused: {error}") from None
        yield game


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
    compared = 0
    for game in _play_again(recorded):
        events = game._history.events
        for old, new in zip(
            recorded._history.events[compared : len(events)], events[compared:], strict=False
        ):
            if difference := _difference(old, new, strict=digits is not None):
                cause = f"actions[{game.version - 1}]" if game.version else "the set-up"
                raise InvalidRecord(f"event {old['seq']}, after {cause}: {difference}")
        compared = len(events)
    scenario = recorded._setup.scenario
    kept, found = (records.checkpoint(scenario, each._progress) for each in (recorded, game))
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
