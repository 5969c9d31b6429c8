"""A server, and the ways into its games."""

from collections.abc import Mapping
from typing import Any, Self

from hulkcore import served
from hulkcore.client import addresses
from hulkcore.client.bidding import RemoteBidding, bidding_path
from hulkcore.client.connection import Connection
from hulkcore.client.remote import RemoteGame, path_of


class Client:
    """A request is tried again for `patience` seconds. Threads may share a client."""

    def __init__(self, url: str, *, operator_key: str | None = None, patience: float = 60) -> None:
        self._operator_key = addresses.secret("an operator key", operator_key)
        self._connection = Connection(url, patience)

    def create_game(self, mission: str | Mapping[str, Any], **settings: Any) -> served.CreatedGame:
        """A built-in mission's name, or a document. The settings are those of `POST /v1/games`."""
        body = {"mission": mission, **settings}
        created: served.CreatedGame = self._connection.post_once(
            "/v1/games", self._operator_key, "tokens", body
        )
        return created

    def game(self, game_id: str, token: str | None = None) -> RemoteGame:
        """As the token's seat, or without one as a spectator. It sends nothing yet."""
        return RemoteGame(self._connection, game_id, token)

    def claim(self, game_id: str, seat: str) -> RemoteGame:
        """Take an open seat. Keep the game's `token`: the server will not show it again."""
        path = f"{path_of(game_id)}/seats/{addresses.segment('the name of a seat', seat)}"
        return self.game(game_id, self._connection.post_once(path, None, "token")["token"])

    def create_bidding(
        self, mission: str | Mapping[str, Any], **settings: Any
    ) -> served.CreatedBidding:
        """The settings are those of `POST /v1/biddings`."""
        body = {"mission": mission, **settings}
        created: served.CreatedBidding = self._connection.post_once(
            "/v1/biddings", self._operator_key, "tokens", body
        )
        return created

    def bidding(self, bidding_id: str, token: str | None = None) -> RemoteBidding:
        """As the token's bidder, or without one as a spectator. It sends nothing yet."""
        return RemoteBidding(self._connection, bidding_id, token)

    def join_bidding(self, bidding_id: str) -> RemoteBidding:
        """Become its guest. Keep its `token`: the server will not show it again."""
        path = f"{bidding_path(bidding_id)}/guest"
        return self.bidding(bidding_id, self._connection.post_once(path, None, "token")["token"])

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Client of {self._connection.url}>"
