"""A client of the HTTP API, which retries and resumes. It needs the `client` extra."""

import importlib.util

if importlib.util.find_spec("httpx") is None:
    raise ModuleNotFoundError(
        "the HTTP client needs httpx: pip install 'hulkcore[client]'", name="httpx"
    )

from hulkcore.client.bidding import RemoteBidding
from hulkcore.client.errors import Refused, Unreachable
from hulkcore.client.remote import RemoteGame
from hulkcore.client.server import Client
from hulkcore.served import Choices, CreatedGame, Hint, OrdersOutcome, Outcome, View

__all__ = [
    "Choices",
    "Client",
    "CreatedGame",
    "Hint",
    "OrdersOutcome",
    "Outcome",
    "Refused",
    "RemoteBidding",
    "RemoteGame",
    "Unreachable",
    "View",
]
