"""A mission in its normal form: checked, complete and ready for JSON. It reads back as itself."""

from typing import Any, NamedTuple, NotRequired, TypedDict, cast

Point = list[int]
"""`[x, y]` on level 0, and `[x, y, level]` above it."""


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


class Tank(TypedDict):
    squares: list[Point]


class Shaft(TypedDict):
    squares: list[Point]


class Chute(TypedDict):
    at: Point
    heading: str


class Lift(TypedDict):
    squares: list[Point]
    door: Point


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
    wounds: NotRequired[int]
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
    psychic: NotRequired[dict[str, Any]]
    farseer: NotRequired[dict[str, list[str]]]
    pieces: list[Piece]


class Brood(TypedDict):
    unit: str
    weapons: list[str]


class Blips(TypedDict):
    start: int
    per_turn: int
    bag: dict[str, int]
    broods: NotRequired[list[Brood]]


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
    levels: NotRequired[list[str]]
    """This and the rest are left out when they would be empty."""
    ladders: NotRequired[list[Point]]
    pitfalls: NotRequired[list[Point]]
    crates: NotRequired[list[Point]]
    rubble: NotRequired[list[Point]]
    tanks: NotRequired[list[Tank]]
    shafts: NotRequired[list[Shaft]]
    chutes: NotRequired[list[Chute]]
    lifts: NotRequired[list[Lift]]


class Feature(NamedTuple):
    """One piece of terrain, whatever its shape in the mission."""

    kind: str
    squares: list[Point]


TERRAIN_KINDS = {
    "ladders": "ladder",
    "pitfalls": "pitfall",
    "crates": "crate",
    "rubble": "rubble",
    "tanks": "tank",
    "shafts": "shaft",
    "chutes": "chute",
    "lifts": "lift",
}
"""The keys that list terrain, in the mission's order, and what each lists."""


def features(mission: Mission) -> list[Feature]:
    listed = cast(dict[str, list[Any]], mission)
    return [
        Feature(kind, squares_of(item))
        for key, kind in TERRAIN_KINDS.items()
        for item in listed.get(key, [])
    ]


def squares_of(item: Any) -> list[Point]:
    """Of an item in any list of terrain."""
    if isinstance(item, list):
        return [item]
    return [item["at"]] if "at" in item else list(item["squares"])


def drawings(mission: Mission) -> list[str]:
    """Of each level, from 0 up."""
    return [mission["board"], *mission.get("levels", [])]


def starting_pieces(mission: Mission) -> list[Piece]:
    if "start" in mission:
        return mission["start"]["pieces"]
    return [piece for squad in mission["squads"] for piece in squad["pieces"]]
