"""Play a record again under today's rules."""

from collections.abc import Iterator, Mapping

from hulkcore.errors import HulkcoreError, InvalidRecord, quoted
from hulkcore.game import records, types
from hulkcore.game.game import Game, replay


def play_again(record: Mapping[str, object]) -> Iterator[Game]:
    """Yield one game at its start, and again after each recorded action."""
    recorded = replay(record)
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
    """Raise InvalidRecord unless the seed and actions give the recorded events and position."""
    *_, game = play_again(record)
    recorded = replay(record)
    for old, new in zip(recorded._history.events, game._history.events, strict=False):
        for key, value in old.items():
            if key != "text" and new.get(key) != value:
                found = f"{key} is {quoted(value)}, but the rules give {quoted(new.get(key))}"
                raise InvalidRecord(f"event {old['seq']}: {found}")
    scenario = game._setup.scenario
    if records.checkpoint(scenario, game._progress) != records.checkpoint(
        scenario, recorded._progress
    ):
        raise InvalidRecord("the actions do not lead to the recorded position")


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
