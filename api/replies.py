"""The shapes of the replies that wrap the engine's own data. Later versions may add keys."""

from typing import Any, Literal, NotRequired, TypedDict

import orjson

from hulkcore.game import types
from hulkcore.game.types import Event, Result
from hulkcore.generator.settings import GeneratorSetting
from hulkcore.rosters.types import ForceList
from hulkcore.served import View

from .patches import Change
from .problems import FieldError

Status = Literal["waiting", "playing", "over"]


def as_json(reply: object) -> bytes:
    """No reply goes through a schema, which would halve the speed."""
    return orjson.dumps(reply, option=orjson.OPT_APPEND_NEWLINE)


class GameSummary(TypedDict):
    id: str
    mission: str
    ruleset: str
    status: Status
    version: int
    to_act: str | None
    result: Result | None
    open_seats: list[str]
    bots: dict[str, str]
    has_clock: bool
    created_at: str
    updated_at: str


class Games(TypedDict):
    games: list[GameSummary]
    next: str | None


class SeatToken(TypedDict):
    seat: str
    token: str


class Ticket(TypedDict):
    ticket: str
    seconds: int


class Events(TypedDict):
    events: list[Event]


class Moments(TypedDict):
    mission: types.Mission
    ruleset: "Ruleset"
    version: int
    view: View
    patches: list[list[Change]]
    events: list[Event]
    next: int | None
    parting: types.Parting | None


class MissionSummary(TypedDict):
    name: str
    title: str
    ruleset: str
    briefing: str
    board: str
    levels: list[str]
    table: NotRequired[list[float]]
    sides: NotRequired[list[str]]


class Missions(TypedDict):
    missions: list[MissionSummary]


class MissionText(TypedDict):
    text: str


class Generator(TypedDict):
    settings: list[GeneratorSetting]


class GeneratedMission(TypedDict):
    seed: str
    mission: types.Mission
    text: str


class ForceLists(TypedDict):
    lists: list[ForceList]


class FieldingFault(FieldError):
    side: str | None


class FieldedMission(TypedDict):
    mission: types.Mission | None
    usual_points: float | None
    faults: list[FieldingFault]


class RulesetOption(TypedDict):
    text: str
    default: int | bool
    minimum: int | None
    maximum: int | None


class Seating(TypedDict):
    seats: list[types.Seat]
    has_timer: bool
    options: dict[str, RulesetOption]
    bots: list[str]
    faults: list[FieldError]


class RulesetDeck(TypedDict):
    cards: dict[str, dict[str, Any]]
    powers: dict[str, dict[str, Any]]


class Ruleset(TypedDict):
    name: str
    title: str
    sides: list[str]
    options: dict[str, RulesetOption]
    units: dict[str, dict[str, Any]]
    weapons: dict[str, dict[str, Any]]
    counters: dict[str, dict[str, Any]]
    objects: dict[str, dict[str, Any]]
    side_rules: dict[str, dict[str, Any]]
    rules: dict[str, Any]
    bag: dict[str, int]
    substitute: str | None
    ambush: str | None
    deck: RulesetDeck | None


class MissionFault(TypedDict):
    where: str
    message: str
    line: int | None
    squares: list[list[int]]


class MissionCheck(TypedDict):
    text: str
    faults: list[MissionFault]
    warnings: list[str]
    mission: types.Mission | None
    sketch: types.Mission | None
    ruleset: Ruleset | None


class Rulesets(TypedDict):
    rulesets: list[Ruleset]
    glossary: dict[str, dict[str, str]]


class BotSummary(TypedDict):
    name: str


class Bots(TypedDict):
    bots: list[BotSummary]
    levels: list[str]


class Index(TypedDict):
    name: str
    version: str
    links: dict[str, str]
    has_operator_key: bool


class Health(TypedDict):
    status: str
