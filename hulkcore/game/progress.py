"""The three parts of a game: what it was made from, where it stands, and how it got there."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidArgument, quoted
from hulkcore.game import seeds, types
from hulkcore.rules.terms import DIE_FACES

MOST_GIVEN_DICE = 100_000

_Scenario = TypeVar("_Scenario")
Position = TypeVar("Position")
"""Whatever an engine's rules play on."""


@dataclass(frozen=True)
class Seeded(Generic[_Scenario]):
    """What a game of any engine is made from."""

    scenario: _Scenario
    seed: str
    seed_chosen: bool
    dice: tuple[int, ...]
    leads_here: bool = True
    """False in a game that began from a view, and not from its mission's start."""
    secret: bytes = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "secret", seeds.secret_of(self.seed))


@dataclass(frozen=True)
class Setup(Seeded[Scenario]):
    """Space Hulk's."""


@dataclass(eq=False)
class Base(Generic[Position]):
    position: Position
    saved: dict[str, Any] | None = None
    """Worked out for the first checkpoint that holds it, and shared by the rest."""


class Undo(NamedTuple, Generic[Position]):
    """A seat's latest run of actions without dice or secrets, and the position before it."""

    seat: str
    base: Base[Position]
    actions: tuple[types.Action, ...]
    """Empty in a game that has just been built from a view."""


class Progress(NamedTuple, Generic[Position]):
    """Never changed, its position included: each action makes the next one."""

    position: Position
    version: int
    seq: int
    dice_used: int
    undo: Undo[Position] | None = None


class Played(NamedTuple, Generic[Position]):
    progress: Progress[Position]
    events: list[types.Event]


@dataclass
class History:
    actions: list[types.Action] = field(default_factory=list)
    events: list[types.Event] = field(default_factory=list)
    """With their secrets."""


def checked_dice(given: object) -> tuple[int, ...]:
    if given is None:
        return ()
    results = tuple(islice(given, MOST_GIVEN_DICE + 1)) if isinstance(given, Sequence) else None
    if results is None or isinstance(given, str) or len(results) > MOST_GIVEN_DICE:
        raise InvalidArgument(f"dice are a list of at most {MOST_GIVEN_DICE:,} results")
    for place, result in enumerate(results):
        if type(result) is not int or not 1 <= result <= DIE_FACES:
            raise InvalidArgument(f"dice[{place}] is {quoted(result)}, not 1 to {DIE_FACES}")
    return results
