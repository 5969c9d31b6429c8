"""The shapes of the server's replies. Later versions may add keys."""

from typing import Any, NotRequired, TypedDict

from hulkcore.game import types


class View(types.View):
    clock: NotRequired[dict[str, Any]]
    bots: NotRequired[dict[str, str]]
    open_seats: NotRequired[list[str]]
    hints: NotRequired[bool]
    seed_hash: NotRequired[str]
    seed: NotRequired[str]


class CreatedGame(TypedDict):
    id: str
    tokens: dict[str, str]
    claim_urls: dict[str, str]
    seed_hash: str | None


class Choice(types.Preview):
    action: types.Action


class Choices(TypedDict):
    version: int
    actions: list[Choice]


class Hint(Choice):
    version: int
    level: str


class Outcome(TypedDict):
    view: View
    events: list[types.Event]
    applied: int
    stopped: dict[str, str] | None


class OrdersOutcome(TypedDict):
    orders: dict[str, Any]
    view: View
    events: list[types.Event]
