"""The shapes of force lists, of rosters and of their prices, as plain data."""

from typing import NotRequired, TypedDict


class RosterModel(TypedDict):
    rank: str
    count: int
    options: list[str]


class RosterSquad(TypedDict):
    """Either a ready-made `type` with its `options`, or `models`."""

    name: str
    type: NotRequired[str]
    options: NotRequired[list[str]]
    models: NotRequired[list[RosterModel]]


class Roster(TypedDict):
    format: int
    name: str
    army: str
    limit: NotRequired[float]
    psychic_cards: NotRequired[bool]
    squads: list[RosterSquad]


class ArmedModels(TypedDict):
    """Models that are alike."""

    count: int
    rank: str
    unit: str
    weapons: list[str]
    reloads: int


class PricedSquad(TypedDict):
    name: str
    points: float
    models: list[ArmedModels]


class RosterFault(TypedDict):
    where: str
    message: str
    line: int | None


class RosterCheck(TypedDict):
    roster: Roster | None
    """In normal form, even if the list forbids it. None if any of it could not be read."""
    points: float
    squads: list[PricedSquad]
    faults: list[RosterFault]


class ForceOption(TypedDict):
    name: str
    title: str
    points: float
    most: int
    group: str | None


class ForceOffer(TypedDict):
    """A rank, or a ready-made squad."""

    name: str
    title: str
    points: float
    points_with_cards: float
    models: list[ArmedModels]
    options: list[ForceOption]


class ForceList(TypedDict):
    name: str
    title: str
    ruleset: str
    rules: list[str]
    ranks: list[ForceOffer]
    squads: list[ForceOffer]


class BidsView(TypedDict):
    bidder: str | None
    least: float
    usual_points: float | None
    round: int
    to_bid: list[str]
    own_bid: float | None
    opened: dict[str, float] | None
    marines: str | None
    points: float | None
