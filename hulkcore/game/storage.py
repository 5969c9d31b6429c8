"""A game in parts, for a store that writes only what each action adds. Not public.

The header is written once, the checkpoint after every request, and the actions and events are
appended. Joined again they are a record.
"""

from hulkcore.game import records, types, visibility
from hulkcore.game.game import Game
from hulkcore.game.progress import History

as_seen_by = visibility.as_seen_by
join = records.join


def header(game: Game) -> types.Header:
    return records.header(game._setup)


def checkpoint(game: Game) -> types.Checkpoint:
    return records.checkpoint(game._setup.scenario, game._progress)


def resume(saved_header: object, saved_checkpoint: object) -> Game:
    """A game that plays on, but holds no history from before."""
    setup = records.load_setup(saved_header)
    return Game._from_parts(setup, records.load_progress(setup, saved_checkpoint), History())


def take_history(game: Game) -> History:
    """The actions and the events, with their secrets, since this was last called."""
    taken, game._history = game._history, History()
    return taken
