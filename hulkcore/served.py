"""The replies that the server writes and `hulkcore.client` reads. Later versions may add keys."""

from typing import Literal, NotRequired, TypedDict

from hulkcore.game import types
from hulkcore.game.types import Action, Event, Preview
from hulkcore.rosters.types import BidsView


class Countdown(TypedDict):
    seconds: float
    remaining: float
    running: bool


class Clock(TypedDict):
    seat: str | None
    timer: Countdown | None
    decision: Countdown | None
    abandon: Countdown | None
    defaulted: NotRequired[int]


class View(types.View):
    clock: NotRequired[Clock]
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


class Choice(Preview):
    action: Action


class Choices(TypedDict):
    version: int
    actions: list[Choice]


class Hint(Choice):
    version: int
    level: str


class Stop(TypedDict):
    code: str
    detail: str


class Outcome(TypedDict):
    view: View
    events: list[Event]
    applied: int
    stopped: Stop | None


class Orders(TypedDict):
    react: str
    automatic: list[str]


class OrdersOutcome(TypedDict):
    orders: Orders
    view: View
    events: list[Event]


class CreatedBidding(TypedDict):
    id: str
    tokens: dict[str, str]


class BiddingView(BidsView):
    id: str
    mission: str
    status: Literal["bidding", "buying", "begun"]
    is_open: bool
    bot: str | None
    seed_chosen: bool
