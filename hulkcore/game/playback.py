"""Any moment of a record. A record holds only its last position, so it is played again."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from hulkcore import integers
from hulkcore.errors import InvalidArgument, InvalidRecord, quoted
from hulkcore.game import types, verification
from hulkcore.game.game import Game, replay
from hulkcore.game.progress import History, Progress
from hulkcore.kernels.plain import copied

ALL = "all"
"""In place of a seat: with both sides' secrets."""

_BOOKMARK_EVERY = 100


class Playback:
    """A moment is named by its `version`: the number of actions that had been played.

    A `seat` is a seat's name, `None` for a spectator, or `"all"` for both sides' secrets.
    """

    def __init__(self, record: Mapping[str, object]) -> None:
        self._recorded = replay(record)
        self._bookmarks: list[Progress[Any]] = []
        self._latest: Progress[Any] | None = None
        self._parting: types.Parting | None = None

    @property
    def mission(self) -> types.Mission:
        return self._recorded.mission

    @property
    def seats(self) -> list[types.Seat]:
        return self._recorded.seats

    @property
    def version(self) -> int:
        """That of the last moment."""
        return self._recorded.version

    @property
    def parting(self) -> types.Parting | None:
        """The first moment that today's rules do not give as it was recorded, and why."""
        self._reach(self.version)
        return self._parting and self._parting.copy()

    def view(self, seat: str | None, version: int | None = None) -> types.View:
        """By default of the last moment. Raises InvalidRecord for one that is lost to a parting."""
        version = self.version if version is None else self._checked(version)
        found = next(self.views(seat, version))
        if self._parting and found["version"] != version:
            first, reason = self._parting["version"], self._parting["reason"]
            raise InvalidRecord(
                f"moment {version} cannot be shown, since today's rules part from the record"
                f" at moment {first}: {reason}"
            )
        return found

    def views(self, seat: str | None, start: int = 0) -> Iterator[types.View]:
        """Each moment from `start` up to any parting, and then the last, as it was recorded."""
        last = view_of(self._recorded, seat)
        return self._views(seat, self._checked(start), last)

    def events(self, seat: str | None, after: int = 0) -> list[types.Event]:
        """As they were recorded. Those of a moment end at its view's `seq`."""
        if seat != ALL:
            return self._recorded.events(seat, after)
        if type(after) is not int:
            raise InvalidArgument(f"`after` is a whole number, not {quoted(after)}")
        return [copied(event) for event in self._recorded._history.events[max(after, 0) :]]

    def before_each_moment(self) -> None:
        """Called before one is played out. A subclass may raise here, to keep to a budget."""

    def __repr__(self) -> str:
        return f"<Playback {self.mission['name']!r}, moments 0 to {self.version}>"

    def _checked(self, version: object) -> int:
        number = integers.whole(version)
        if number is None or not 0 <= number <= self.version:
            moments = f"the record's moments are 0 to {self.version}"
            raise InvalidArgument(f"there is no moment {quoted(version)}: {moments}")
        return number

    def _views(self, seat: str | None, start: int, last: types.View) -> Iterator[types.View]:
        for version in range(start, self.version):
            if (progress := self._reach(version)) is None:
                break
            yield view_of(
                self._recorded._from_parts(self._recorded._setup, progress, History()), seat
            )
        yield last

    def _reach(self, version: int) -> Progress[Any] | None:
        if self._parting and version >= self._parting["version"]:
            return None
        progress = self._nearest_before(version)
        try:
            while progress is None or progress.version < version:
                progress = self._next(progress)
        except InvalidRecord as error:
            first = 0 if progress is None else progress.version + 1
            self._parting = {"version": first, "reason": str(error)}
            return None
        self._latest = progress
        return progress

    def _nearest_before(self, version: int) -> Progress[Any] | None:
        if not self._bookmarks:
            return None
        marked = self._bookmarks[min(version // _BOOKMARK_EVERY, len(self._bookmarks) - 1)]
        is_nearer = self._latest and marked.version < self._latest.version <= version
        return self._latest if is_nearer else marked

    def _next(self, before: Progress[Any] | None) -> Progress[Any]:
        self.before_each_moment()
        progress = verification.next_moment(self._recorded, before)
        if progress.version == len(self._bookmarks) * _BOOKMARK_EVERY:
            self._bookmarks.append(progress)
        return progress


@functools.singledispatch
def view_of(game: Game, seat: str | None) -> types.View:
    if seat != ALL:
        return game.view(seat)
    one_of_each_side = {each["side"]: each["name"] for each in game.seats}
    first, *others = map(game.view, one_of_each_side.values())
    for other in others:
        first = _pooled(first, other)
    first["seat"] = None
    return first


def _pooled(known: Any, other: Any) -> Any:
    """Views of one position differ only in their secrets, which are null to the wrong side."""
    if known is None or known == other:
        return other
    if other is None:
        return known
    if isinstance(known, dict):
        return {key: _pooled(value, other[key]) for key, value in known.items()}
    return list(map(_pooled, known, other)) if isinstance(known, list) else known
