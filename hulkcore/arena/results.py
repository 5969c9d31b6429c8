"""What is kept of one game: a line of the journal. Its keys are in docs/arena.md."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hulkcore.game.game import Game

FORMAT = 1
"""Of a match's whole folder. A new key needs no new number, but a changed one does."""

SIDES = ("marines", "stealers")
"""Those of a match whose set-up names none."""
THOUGHT = ("decisions", "choices", "seconds", "cpu_seconds")
CUT_OFF = "action_limit"

Result = dict[str, Any]


class Pairing(NamedTuple):
    """What tells one game of a match from the others."""

    mission: str
    pair: int
    first: str
    second: str
    """The bots, in the order of the sides."""

    def as_keys(self, sides: Sequence[str]) -> Result:
        """As a line of the journal begins."""
        return dict(zip(("mission", "pair", *sides), self, strict=True))


def pairing_of(result: Result, sides: Sequence[str]) -> Pairing:
    return Pairing(*(result[key] for key in ("mission", "pair", *sides)))


def sides_of(game: Game) -> list[str]:
    return list(dict.fromkeys(seat["side"] for seat in game.seats))


def players_of(side: str) -> str:
    """For a heading: `Marines`, `Rebels`."""
    return f"{side.title().removesuffix('s')}s"
