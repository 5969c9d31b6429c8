"""A mission in its normal form: checked, complete and ready for JSON. It reads back as itself."""

from typing import Any, NotRequired, TypedDict

FORMAT = 1

Point = list[int]


class Door(TypedDict):
    at: Point
    open: bool
    bulkhead: NotRequired[str]
    worked_from: NotRequired[str]
    terminal: NotRequired[Point]


class Entry(TypedDict):
    name: str
    onto: Point
    heading: str


class Exit(TypedDict):
    at: Point
    heading: NotRequired[str]


class Area(TypedDict):
    squares: list[Point]


class Wall(TypedDict):
    name: str
    squares: list[Point]
    facing: str
    attacker: str


class Piece(TypedDict):
    id: str
    unit: str
    side: str
    weapons: list[str]
    ammo: NotRequired[int]
    at: NotRequired[Point]
    entry: NotRequired[str]
    facing: NotRequired[str]
    count: NotRequired[int]
    overwatch: NotRequired[bool]
    jammed: NotRequired[bool]
    hides: NotRequired[str]
    on_guard: NotRequired[bool]
    psi: NotRequired[int]
    reloads: NotRequired[int]
    squad: NotRequired[str]


class Squad(TypedDict):
    name: str
    pieces: list[Piece]
    area: NotRequired[str]
    side: NotRequired[str]
    """Left out for the first side."""
    alternate: bool
    one_per_section: bool


class Start(TypedDict):
    turn_of: str
    command_points: NotRequired[int]
    pieces: list[Piece]


class Blips(TypedDict):
    start: int
    per_turn: int
    bag: dict[str, int]


class Object(TypedDict):
    name: str
    label: str
    kind: NotRequired[str]
    squad: NotRequired[str]
    carrier: NotRequired[str]
    at: NotRequired[Point]


Condition = dict[str, Any]
"""A `type`, and the keys that `victory.TESTS` lists for it."""


class Ending(TypedDict):
    winner: str
    """A side, or `draw`."""
    reason: str
    text: str
    overrides: bool
    when: list[Condition]


class Mission(TypedDict):
    format: int
    name: str
    ruleset: str
    house_rules: NotRequired[dict[str, Any]]
    briefing: str
    board: str
    doors: list[Door]
    entries: list[Entry]
    exits: list[Exit]
    areas: dict[str, Area]
    walls: list[Wall]
    rules: dict[str, int | bool]
    squads: list[Squad]
    start: NotRequired[Start]
    blips: Blips
    objects: list[Object]
    victory: list[Ending]


def starting_pieces(mission: Mission) -> list[Piece]:
    if "start" in mission:
        return mission["start"]["pieces"]
    return [piece for squad in mission["squads"] for piece in squad["pieces"]]
