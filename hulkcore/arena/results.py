"""What is kept of one game: a line of the journal. Its keys are in docs/arena.md."""

from typing import Any, NamedTuple

FORMAT = 1
"""Of a match's whole folder. A new key needs no new number, but a changed one does."""

SIDES = ("marines", "stealers")
THOUGHT = ("decisions", "choices", "seconds", "cpu_seconds")
CUT_OFF = "action_limit"

Result = dict[str, Any]


class Pairing(NamedTuple):
    """What tells one game of a match from the others."""

    mission: str
    pair: int
    marines: str
    stealers: str


def pairing_of(result: Result) -> Pairing:
    return Pairing(*(result[key] for key in Pairing._fields))
