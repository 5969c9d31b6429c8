"""A page of a record's moments: one view in full, and a patch from each to the next."""

import time
from collections.abc import Mapping
from typing import cast

import orjson

from hulkcore import Playback, View, served
from hulkcore.game import engines

from . import catalogue, limits, patches, replies
from .problems import Problem


class _Budgeted(Playback):
    """A stranger's record may be made of the dearest actions on the largest board."""

    def __init__(self, record: Mapping[str, object]) -> None:
        self._began = time.thread_time()
        super().__init__(record)

    @property
    def seconds_used(self) -> float:
        return time.thread_time() - self._began

    @property
    def ruleset(self) -> replies.Ruleset:
        return catalogue.as_played(self._recorded)

    def before_each_moment(self) -> None:
        if self.seconds_used > limits.REPLAY_SECONDS:
            raise too_long(f"playing it this far takes over {limits.REPLAY_SECONDS} seconds")


def page(record: Mapping[str, object], seat: str | None, start: int) -> bytes:
    engine = engines.of_record(record)
    if engine and engine.pieces_in(record) > limits.PIECES_ON_A_TABLE:
        raise too_long(f"it has over {limits.PIECES_ON_A_TABLE} pieces")
    playback = _Budgeted(record)
    require_short(playback.version)
    views = map(_without_bookkeeping, playback.views(seat, start))
    told = playback.view(None, start - 1)["seq"] if start else 0
    events = playback.events(seat, after=told)
    first = latest = next(views)
    changes: list[list[patches.Change]] = []
    room, stop = limits.MOMENTS_BYTES, playback.seconds_used + limits.MOMENTS_SECONDS
    while len(changes) + 1 < limits.MOMENTS_IN_PAGE and room > 0 and playback.seconds_used < stop:
        if (view := next(views, None)) is None:
            break
        changes.append(patches.between(latest, view))
        room -= len(orjson.dumps([changes[-1], events[latest["seq"] - told : view["seq"] - told]]))
        latest = view
    is_last = latest["version"] == playback.version
    found: replies.Moments = {
        "mission": playback.mission,
        "ruleset": playback.ruleset,
        "version": playback.version,
        "view": cast(served.View, first),
        "patches": changes,
        "events": events[: latest["seq"] - told],
        "next": None if is_last else latest["version"] + 1,
        "parting": playback.parting if is_last else None,
    }
    return replies.as_json(found)


def require_short(actions: int) -> None:
    if actions > limits.REPLAY_ACTIONS:
        raise too_long(f"it has {actions:,} actions, and the limit is {limits.REPLAY_ACTIONS:,}")


def too_long(reason: str) -> Problem:
    advice = "`hulkcore replay` can show it"
    return Problem("record_too_long", f"the record is too long for this server: {reason}; {advice}")


def _without_bookkeeping(view: View) -> View:
    view["bookkeeping"] = {}
    return view
