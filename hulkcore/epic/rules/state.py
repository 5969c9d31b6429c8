"""The things on and off the table. Each is immutable, so that positions can share them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hulkcore.epic.content.cards import Unit

Action = Mapping[str, Any]
Box = tuple[int, int, int, int]

UNKNOWN = "?"
"""In place of a secret, in a position as one side knows it."""

STATUSES = ("table", "aboard", "reserve", "hidden", "destroyed", "discarded", "left")
IN_PLAY = ("table", "aboard")
LOST = ("destroyed", "discarded")


class Piece(NamedTuple):
    id: str
    side: str
    unit: Unit
    detachment: str
    status: str = "reserve"
    x: int = 0
    y: int = 0
    facing: int = 0
    commander: bool = False
    building: str = ""
    aboard: str = ""
    cargo: tuple[str, ...] = ()
    assaulting: str = ""
    """The building whose defenders it fights."""
    left_by: str = ""
    """The edge over which it left the table."""
    support: str = ""
    """The counter that its commander has called up."""
    shields: int = 0
    damage: int = 0
    crippled: bool = False

    # These last for a turn.
    origin: tuple[int, ...] = ()
    moved: int = 0
    turns: int = 0
    done: bool = False
    struck: tuple[str, ...] = ()
    """What it has overrun, stomped or been harmed by."""
    entered: bool = False
    stormed: bool = False
    """Its assault on a building began in this turn."""
    unloaded: bool = False
    stunned: bool = False
    fired: tuple[str, ...] = ()
    snapped: bool = False
    ceased: bool = False
    hiding: bool = False
    heroic: bool = False
    called: bool = False
    frenzied: bool = False
    inspiration: int = 0

    def __str__(self) -> str:
        return f"{self.unit.title} {self.id}"


class Detachment(NamedTuple):
    id: str
    side: str
    pieces: tuple[str, ...]
    elite: bool = False
    reserve: bool = False
    force: int = -1
    """Its place in the mission's list, unless it was bought."""
    fell_back: bool = False

    # These last for a turn.
    order: str = ""
    revealed: bool = False
    morale: str = "pass"
    scattered: bool = False
    uncovered: bool = False
    doubled: bool = False
    eager: bool = False
    called: bool = False
    rallied: bool = False
    regrouped: bool = False


class Building(NamedTuple):
    id: str
    shape: str
    x: int
    y: int
    facing: int
    height: int
    damage: int = 0
    rubble: bool = False
    indestructible: bool = False

    def __str__(self) -> str:
        return f"building {self.id}"


class Counter(NamedTuple):
    """A hidden set-up counter. A dummy has no detachment."""

    id: str
    side: str
    x: int
    y: int
    building: str = ""
    detachment: str = ""

    def __str__(self) -> str:
        return f"counter {self.id}"


class Marker(NamedTuple):
    id: str
    kind: str
    x: int
    y: int
    side: str = ""
    load: str = ""
    turn: int = 0
    armed: bool = False
    exploded: bool = False

    def __str__(self) -> str:
        return f"{self.kind} marker {self.id}"


class Step(NamedTuple):
    """Something still to be done. Its data is plain JSON, and is replaced but never changed."""

    name: str
    side: str = ""
    data: Mapping[str, Any] = {}


def refreshed(piece: Piece) -> Piece:
    return Piece(*piece[: Piece._fields.index("origin")])  # type: ignore[arg-type]


def without_orders(detachment: Detachment) -> Detachment:
    kept = Detachment(*detachment[: Detachment._fields.index("order")])  # type: ignore[arg-type]
    return kept._replace(fell_back=detachment.order == "fall_back")
