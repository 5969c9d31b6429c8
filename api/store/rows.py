"""Between a match and its row."""

from typing import Any

from hulkcore import Result

from ..matches.clocks import Clock
from ..matches.match import Match, Seat

LEASE_SECONDS = 2
"""How long a worker has a due game to itself. If it dies, another then takes the game over."""


def row_of(match: Match, now: float) -> dict[str, Any]:
    """The columns that can change."""
    return {
        "revision": match.revision,
        "version": match.version,
        "seq": match.seq,
        "status": match.status,
        "to_act": match.to_act,
        "winner": match.result and match.result["winner"],
        "reason": match.result and match.result["reason"],
        "updated_at": now,
        "due_at": _due_at(match, now),
        "seats": [seat.saved() for seat in match.seats.values()],
        "clock": match.clock and match.clock._asdict(),
    }


def match_of(row: Any) -> Match:
    result = Result(winner=row.winner, reason=row.reason) if row.status == "over" else None
    seats = {seat["name"]: Seat.load(seat) for seat in row.seats}
    clock = row.clock and Clock(**row.clock)
    progress = row.revision, row.version, row.seq, row.to_act, result
    return Match(row.game_id, *progress, seats, clock, row.allows_hints)


def _due_at(match: Match, now: float) -> float | None:
    if match.bot_to_act is not None:
        return now + LEASE_SECONDS  # the worker that stores this sets its bot going at once
    deadline = match.clock and match.clock.deadline
    return deadline.at if deadline else None
