"""Play through Flask's test client, as a seat or as a spectator."""

import contextlib
import functools

import sqlalchemy as sa

import hulkcore_api
from tests.support import EAST, WEST, genestealer, mission, terminator

CORRIDOR = mission("M......G", M=terminator(EAST), G=genestealer(WEST), cp=2)


@contextlib.contextmanager
def serving(database, **settings):
    """A new app, with nothing cached, as after a restart."""
    app = hulkcore_api.create_app(database, **settings)
    try:
        yield app.test_client()
    finally:
        app.extensions["hulkcore"].close()


def service_of(client):
    return client.application.extensions["hulkcore"]


@functools.lru_cache(maxsize=4)
def _engine(database):
    """It keeps no connection, but remembers what kind of server it has."""
    url = database.replace("postgresql://", "postgresql+psycopg://")
    return sa.create_engine(url, poolclass=sa.NullPool)


def connected(database):
    """A transaction of the test's own."""
    return _engine(database).begin()


def dump(database):
    with connected(database) as connection:
        return {
            table: sorted(map(repr, connection.exec_driver_sql(f"SELECT * FROM {table}")))
            for table in sa.inspect(connection).get_table_names()
        }


def run_sql(database, statement):
    with connected(database) as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


def problem(response):
    """The status and the code of a reply that must be a problem document."""
    assert response.mimetype == "application/problem+json", response.text
    assert response.json["status"] == response.status_code
    assert response.json["detail"]
    return response.status_code, response.json["code"]


def create(client, mission=CORRIDOR, **settings):
    response = client.post("/v1/games", json={"mission": mission, "seed": 1, **settings})
    assert response.status_code == 201, response.text
    return Table(client, response.json["id"], response.json["tokens"])


def messages(stream):
    """Each message of a stream's bytes, as its fields. A comment's field is ``."""
    blocks = stream.decode().split("\n\n")
    assert blocks.pop() == ""
    return [dict(line.split(": ", 1) for line in block.split("\n")) for block in blocks]


class Table:
    """One game on a server."""

    def __init__(self, client, game_id, tokens):
        self.client, self.id, self.tokens = client, game_id, tokens
        self.url = f"/v1/games/{game_id}"

    def through(self, client):
        return Table(client, self.id, self.tokens)

    def headers(self, seat):
        return {"Authorization": f"Bearer {self.tokens[seat]}"} if seat else {}

    def get(self, route="", seat=None):
        return self.client.get(self.url + route, headers=self.headers(seat))

    def post(self, route, seat, body=None, key=None):
        headers = self.headers(seat) | ({} if key is None else {"Idempotency-Key": key})
        return self.client.post(self.url + route, json=body, headers=headers)

    def order(self, seat, **orders):
        return self.client.patch(f"{self.url}/orders", json=orders, headers=self.headers(seat))

    def stream(self, query="", seat=None, headers=None):
        headers = self.headers(seat) | {"Accept": "text/event-stream"} | (headers or {})
        return self.client.get(f"{self.url}/events{query}", headers=headers)

    def view(self, seat=None):
        return self.get("", seat).json

    def submit(self, seat, *actions, version=None, key=None):
        body = {"version": self.view()["version"] if version is None else version}
        body |= {"action": actions[0]} if len(actions) == 1 else {"actions": actions}
        return self.post("/actions", seat, body, key)

    def play(self, *actions):
        """Each by the seat that is to act."""
        for action in actions:
            response = self.submit(self.view()["to_act"], action)
            assert response.status_code == 200, response.text

    def finish(self):
        """Nobody does anything, until the turn limit."""
        while (view := self.view())["result"] is None:
            listed = [
                each["action"] for each in self.get("/actions", view["to_act"]).json["actions"]
            ]
            self.play(next((a for a in listed if a["type"] in ("end_turn", "pass")), listed[0]))


class Bidders(Table):
    """One bidding on a server. Its seats are `host` and `guest`."""

    def __init__(self, client, bidding_id, tokens):
        super().__init__(client, bidding_id, tokens)
        self.url = f"/v1/biddings/{bidding_id}"

    def through(self, client):
        return Bidders(client, self.id, self.tokens)

    def bid(self, bidder, points, number=1):
        return self.post("/bids", bidder, {"round": number, "points": points})

    def field(self, bidder, roster):
        return self.post("/roster", bidder, {"roster": roster})

    @property
    def game(self):
        return Table(self.client, self.id, self.tokens)
