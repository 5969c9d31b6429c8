"""Storing a game a part at a time, and resuming it. Not public.

A store writes only what each action adds: the header once, the checkpoint after every request,
and the new actions and events. Joined again they are a record. A header and a checkpoint share
parts with their game, so they are to be written out and never changed. Another engine
registers its own form of each function that dispatches on the game's type.
"""

from functools import singledispatch
from typing import cast

from hulkcore.game import engines, records, types, visibility
from hulkcore.game.game import Game
from hulkcore.game.progress import History, Setup

as_seen_by = visibility.as_seen_by
join = records.join


@singledispatch
def header(game: Game) -> types.Header:
    return records.header(game._setup)


@singledispatch
def checkpoint(game: Game) -> types.Checkpoint:
    return records.checkpoint(game._setup.scenario, game._progress)


def resume(saved_header: object, saved_checkpoint: object) -> Game:
    """A game that plays on, but holds no history from before."""
    if other := engines.of_record(saved_header):
        return cast(Game, other.resume(saved_header, saved_checkpoint))
    return _resumed(records.load_setup(saved_header, ours=True), saved_checkpoint)


@singledispatch
def resume_like(game: Game, saved_checkpoint: object) -> Game:
    """As `resume` with that game's header, but without reading the mission again."""
    return _resumed(game._setup, saved_checkpoint)


def _resumed(setup: Setup, saved_checkpoint: object) -> Game:
    progress = records.load_progress(setup, saved_checkpoint, ours=True)
    return Game._from_parts(setup, progress, History())


def take_history(game: Game) -> History:
    """The actions and the events, with their secrets, since this was last called."""
    taken, game._history = game._history, History()
    return taken
