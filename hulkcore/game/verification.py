"""Play a record again under today's rules."""

from collections.abc import Iterator, Mapping

from hulkcore.errors import HulkcoreError, InvalidRecord, quoted
from hulkcore.game import records, types
from hulkcore.game.game import Game, replay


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


def verify(record: Mapping[str, object]) -> None:
    """Raise InvalidRecord at the first place where the rules part from the record.

    An event's `text`, and any key that the record's own release did not write, may differ.
    """
    recorded = replay(record)
    compared = 0
    for game in _play_again(recorded):
        events = game._history.events
        for old, new in zip(
            recorded._history.events[compared : len(events)], events[compared:], strict=False
        ):
            _compare(old, new, f"actions[{game.version - 1}]" if game.version else "the set-up")
        compared = len(events)
    scenario = recorded._setup.scenario
    kept, found = (records.checkpoint(scenario, each._progress) for each in (recorded, game))
    for key, value in kept.items():
        if found.get(key) != value:
            raise InvalidRecord(f"the actions do not lead to the recorded `{key}`")


def _compare(old: types.Event, new: types.Event, cause: str) -> None:
    for key, value in old.items():
        if key != "text" and new.get(key) != value:
            found = f"is {quoted(value)}, but the rules give {quoted(new.get(key))}"
            raise InvalidRecord(f"event {old['seq']}, after {cause}: {quoted(key)} {found}")


def _play(game: Game, action: types.Action) -> None:
    match action["type"]:
        case "resign":
            game.resign(action.get("seat", ""))
        case "timeout":
            game.timeout()
        case "undo":
            game.undo()
        case _:
            game.apply(action)
