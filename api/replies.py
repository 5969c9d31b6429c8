"""The shapes of the replies that wrap the engine's own data. Later versions may add keys."""

from typing import TypedDict

from hulkcore.game.types import Action, Event, Preview, View


class CreatedGame(TypedDict):
    id: str
    tokens: dict[str, str]


class Choice(Preview):
    action: Action


class Choices(TypedDict):
    version: int
    actions: list[Choice]


class Stop(TypedDict):
    code: str
    detail: str


class Outcome(TypedDict):
    view: View
    events: list[Event]
    applied: int
    stopped: Stop | None


class Events(TypedDict):
    events: list[Event]


class MissionSummary(TypedDict):
    name: str
    title: str
    ruleset: str
    briefing: str
    board: str


class Missions(TypedDict):
    missions: list[MissionSummary]


class RulesetOption(TypedDict):
    text: str
    default: int | bool
    minimum: int | None
    maximum: int | None


class RulesetUnit(TypedDict):
    side: str
    ap: int
    weapons: list[str]


class RulesetWeapon(TypedDict):
    kind: str
    range: int | None
    ammo: int | None


class Ruleset(TypedDict):
    name: str
    title: str
    sides: list[str]
    options: dict[str, RulesetOption]
    units: dict[str, RulesetUnit]
    weapons: dict[str, RulesetWeapon]


class Rulesets(TypedDict):
    rulesets: list[Ruleset]


class Index(TypedDict):
    name: str
    version: str
    links: dict[str, str]


class Health(TypedDict):
    status: str
