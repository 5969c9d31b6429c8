"""A match's three clocks. They hold moments of the wall clock, so they outlive the server."""

import enum
from typing import NamedTuple

from hulkcore import Game, served


class Alarm(enum.Enum):
    TIMER = enum.auto()
    DECISION = enum.auto()
    ABANDON = enum.auto()


class Deadline(NamedTuple):
    at: float
    alarm: Alarm


class Clock(NamedTuple):
    timer: bool = False
    decision_seconds: float | None = None
    abandon_seconds: float | None = None

    seat: str | None = None
    """Whose time is running. The seconds below were counted up to `since`."""
    since: float = 0
    timer_running: bool = False
    timer_turn: int | None = None
    timer_side: str = "marines"
    """With `timer_turn`, the phase that the timer was last started for."""
    timer_seconds: float = 0
    timer_used: float = 0
    decision_used: float = 0
    absences: dict[str, float] = {}  # noqa: RUF012  (it is replaced, never changed)
    """How long each seat has kept the game waiting since it last acted."""
    undone: int = 0
    """Actions taken back and not yet replaced. These earn no time, or a seat could stall."""
    revocable: int = 0
    """The seat's own actions since its time began to run, or last ran out."""
    defaulted: int | None = None
    """The game's version after the latest move that was played for want of a decision."""

    @property
    def deadline(self) -> Deadline | None:
        if self.seat is None:
            return None
        left = []
        if self.timer_running:
            left.append((self.timer_seconds - self.timer_used, Alarm.TIMER))
        if self.abandon_seconds is not None:
            left.append((self.abandon_seconds - self.absences.get(self.seat, 0), Alarm.ABANDON))
        if self.decision_seconds is not None:
            left.append((self.decision_seconds - self.decision_used, Alarm.DECISION))
        deadlines = [Deadline(self.since + seconds, alarm) for seconds, alarm in left]
        return min(deadlines, key=lambda deadline: deadline.at, default=None)

    def charged(self, now: float) -> "Clock":
        """Time past the first deadline is nobody's fault but the server's, and is not counted."""
        if self.seat is None or (deadline := self.deadline) is None:
            return self._replace(since=now)
        seconds = max(min(now, deadline.at) - self.since, 0)
        return self._replace(
            since=now,
            timer_used=self.timer_used + seconds * self.timer_running,
            decision_used=self.decision_used + seconds,
            absences=self.absences | {self.seat: self.absences.get(self.seat, 0) + seconds},
        )

    def lets_undo(self, seat: str | None) -> bool:
        """Not on the other seat's time, nor a default move: either could be repeated for ever."""
        return seat == self.seat and self.revocable > 0

    def after_action(self, seat: str) -> "Clock":
        clock = self._replace(revocable=self.revocable + 1)
        if self.undone:
            return clock._replace(undone=self.undone - 1)
        return clock._replace(decision_used=0, absences=self.absences | {seat: 0})

    def after_undo(self) -> "Clock":
        return self._replace(undone=self.undone + 1, revocable=self.revocable - 1)

    def afresh(self) -> "Clock":
        """For a decision that owes nothing to those before it."""
        return self._replace(decision_used=0, undone=0, revocable=0)

    def running_for(self, seat: str | None, game: Game) -> "Clock":
        """A phase's allowance is read as it opens, so a sergeant's death shortens the next.

        Nothing from before then can be taken back: time that was bought would be had for nothing.
        """
        view = game.view(None) if self.timer else None
        timer = view["timer"] if view else None
        running = seat is not None and timer is not None and timer["running"]
        clock = self._replace(seat=seat, timer_running=running)
        if seat != self.seat:
            clock = clock.afresh()
        if view is None or timer is None:
            return clock
        if (self.timer_turn, self.timer_side) == (view["turn"], timer["side"]):
            return clock
        clock = clock._replace(timer_seconds=timer["seconds"], timer_used=0)
        if timer["running"]:
            clock = clock._replace(timer_turn=view["turn"], timer_side=timer["side"], revocable=0)
        return clock

    def shown(self, now: float) -> served.Clock:
        clock, running = self.charged(now), self.seat is not None
        timer_seconds = clock.timer_seconds if clock.timer else None
        absence = clock.absences.get(clock.seat or "", 0)
        shown: served.Clock = {
            "seat": clock.seat,
            "timer": _countdown(timer_seconds, clock.timer_used, clock.timer_running),
            "decision": _countdown(clock.decision_seconds, clock.decision_used, running),
            "abandon": _countdown(clock.abandon_seconds, absence, running),
        }
        if clock.defaulted is not None:
            shown["defaulted"] = clock.defaulted
        return shown


def _countdown(seconds: float | None, used: float, running: bool) -> served.Countdown | None:
    if seconds is None:
        return None
    return {"seconds": seconds, "remaining": round(max(seconds - used, 0), 3), "running": running}
