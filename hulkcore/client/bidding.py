"""One bidding for the Marines on a server, as a bidder or a spectator has it."""

import time
from collections.abc import Mapping
from typing import Any, cast

from hulkcore import served
from hulkcore.client import addresses
from hulkcore.client.connection import Connection
from hulkcore.client.remote import RemoteGame
from hulkcore.game import types

_SECONDS_BETWEEN_LOOKS = 0.5


def bidding_path(bidding_id: str) -> str:
    return f"/v1/biddings/{addresses.segment('the id of a bidding', bidding_id)}"


class RemoteBidding:
    """Get one from `Client.bidding` or `Client.join_bidding`."""

    def __init__(self, connection: Connection, bidding_id: str, token: str | None) -> None:
        self._connection, self._path = connection, bidding_path(bidding_id)
        self.id = bidding_id
        self.token = addresses.secret("a token", token)

    def view(self) -> served.BiddingView:
        return cast(served.BiddingView, self._connection.get(self._path, self.token, "to_bid"))

    def mission(self) -> types.Mission:
        found = self._connection.get(f"{self._path}/mission", self.token, "board")
        return cast(types.Mission, found)

    def bid(self, points: float, *, round: int) -> served.BiddingView:
        return self._post("/bids", {"round": round, "points": points})

    def field(self, roster: Mapping[str, Any] | None = None) -> served.BiddingView:
        """For the lower bidder: begin the game with this roster, or else with the house's."""
        return self._post("/roster", {} if roster is None else {"roster": roster})

    def wait(self) -> served.BiddingView:
        """The view, as soon as this bidder is to bid or to buy, or the game has begun."""
        while True:
            view = self.view()
            is_wanted = view["bidder"] and view["bidder"] in (*view["to_bid"], view["marines"])
            if is_wanted or view["status"] == "begun":
                return view
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    def game(self) -> RemoteGame:
        """In the seat that the bids gave this bidder, once the game has begun."""
        return RemoteGame(self._connection, self.id, self.token)

    def __repr__(self) -> str:
        return f"<RemoteBidding {self._connection.url}{self._path}>"

    def _post(self, route: str, body: object) -> served.BiddingView:
        view = self._connection.change("POST", self._path + route, self.token, body, "to_bid")
        return cast(served.BiddingView, view)
