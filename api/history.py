"""A game's past, as it was stored. It is read a page at a time, with others served in between."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import orjson

from hulkcore import Event
from hulkcore.game import storage
from hulkcore.game.progress import History

from . import concurrency, problems, replies
from .matches.match import Match
from .problems import Problem
from .store.games import GameStore

_T = TypeVar("_T")

PAGE = 250


def page(store: GameStore, match: Match, side: str | None, after: int) -> list[Event]:
    """The next events, as the side may know them."""
    stored = next(_pages(store.events, match.id, after, match.seq), [])
    return [storage.as_seen_by(event, side) for event in stored]


def events(store: GameStore, match: Match, side: str | None, after: int) -> bytes:
    seen = (
        [storage.as_seen_by(event, side) for event in stored]
        for stored in _pages(store.events, match.id, after, match.seq)
    )
    return replies.as_json({"events": _as_one_list(seen)})


def record(store: GameStore, match: Match) -> bytes:
    if match.result is None:
        raise Problem("game_not_over", "the record holds every secret, so it waits for the end")
    if (saved := store.saved(match.id)) is None:
        raise problems.unknown_game()
    past = {
        "actions": _as_one_list(_pages(store.actions, match.id, 0, match.version)),
        "events": _as_one_list(_pages(store.events, match.id, 0, match.seq)),
    }
    return replies.as_json({**storage.join(saved.header, saved.checkpoint, History()), **past})


def _pages(
    read: Callable[[str, int, int], list[_T]], game_id: str, after: int, last: int
) -> Iterator[list[_T]]:
    for start in range(after, last, PAGE):
        if start > after:
            concurrency.let_others_run()
        if not (found := read(game_id, start, min(start + PAGE, last))):
            raise problems.unknown_game()  # it has just been deleted
        yield found


def _as_one_list(pages: Iterator[list[_T]]) -> orjson.Fragment:
    return orjson.Fragment(b"[" + b",".join(orjson.dumps(each)[1:-1] for each in pages) + b"]")
