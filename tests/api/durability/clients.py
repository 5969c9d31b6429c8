"""A game and its stream over real sockets. A `door` is a server, or one worker of it."""

import contextlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.api import processes
from tests.api.processes import eventually
from tests.api.support import CORRIDOR, run_sql
from tests.support import EAST, WEST, genestealer, mission, terminator

STALEMATE = mission("M..#..G", M=terminator(EAST), G=genestealer(WEST))
"""Only the turn limit ends it."""
BOTS = {"marines": {"bot": "random"}, "stealers": {"bot": "random"}}


def send(door, method, path, body=None, token=None, headers=None):
    with contextlib.closing(door.connect()) as connection:
        return processes.request(connection, method, path, body, token, headers)


def accepted(reply):
    assert reply.status < 300, reply.body
    return reply.json


def refused(reply):
    """The status and the code of a reply that must be a problem document."""
    assert reply.headers["Content-Type"] == "application/problem+json", reply.body
    assert reply.json["status"] == reply.status
    return reply.status, reply.json["code"]


def at_once(*calls):
    """Their results. Each has a thread, and all begin together."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def stored(database, column):
    """For each game's id. The server hears nothing of it."""
    return dict(run_sql(database, f"SELECT game_id, {column} FROM matches"))


def until_each_moves_unasked(database, *games):
    before = stored(database, "version")
    for game in games:
        eventually(lambda id=game.id: stored(database, "version")[id] > before[id] + 1)


def until_all_are_over(database):
    eventually(lambda: set(stored(database, "status").values()) == {"over"})


def create(door, mission=CORRIDOR, seed=1, **settings):
    created = accepted(
        send(door, "POST", "/v1/games", {"mission": mission, "seed": seed, **settings})
    )
    return Remote(door, created["id"], created["tokens"])


class Remote:
    """One game, through one door."""

    def __init__(self, door, game_id, tokens):
        self.door, self.id, self.tokens = door, game_id, tokens
        self.url = f"/v1/games/{game_id}"

    def through(self, door):
        return Remote(door, self.id, dict(self.tokens))

    def send(self, method, route="", seat=None, body=None, key=None):
        headers = {} if key is None else {"Idempotency-Key": key}
        return send(self.door, method, self.url + route, body, seat and self.tokens[seat], headers)

    def get(self, route="", seat=None):
        return accepted(self.send("GET", route, seat))

    def events(self, seat=None):
        return self.get("/events", seat)["events"]

    def submit(self, seat, version, *actions, key=None):
        body = {"action": actions[0]} if len(actions) == 1 else {"actions": actions}
        return self.send("POST", "/actions", seat, {"version": version, **body}, key)

    def play(self, model, *actions):
        """Here, and in the `Game` that this one should equal."""
        for action in actions:
            accepted(self.submit(model.to_act, model.version, action))
            model.apply(action)

    @contextlib.contextmanager
    def stream(self, seat=None, last_id=None, query=""):
        headers = {"Accept": "text/event-stream"}
        headers |= {"Authorization": f"Bearer {self.tokens[seat]}"} if seat else {}
        headers |= {} if last_id is None else {"Last-Event-ID": str(last_id)}
        with contextlib.closing(self.door.connect()) as connection:
            connection.request("GET", f"{self.url}/events{query}", headers=headers)
            with connection.getresponse() as response:
                assert response.status == 200, response.read()
                yield Stream(response)


class Stream:
    def __init__(self, response):
        self._response = response
        self.last_id = 0

    def __iter__(self):
        """The events, up to the end. Views and heartbeats are passed over."""
        for message in self.messages():
            if "id" in message:
                self.last_id = int(message["id"])
                yield json.loads(message["data"])

    def messages(self):
        fields = {}
        while line := self._response.readline():
            name, _, value = line.decode().rstrip("\n").partition(": ")
            if line == b"\n":
                yield fields
                fields = {}
            else:
                fields[name] = value

    def up_to(self, seq):
        taken = []
        while self.last_id < seq:
            taken.append(next(iter(self)))
        return taken


def done_during(request, count, errand):
    """The reply to a slow request, and whether `count` errands were run before it came."""
    with ThreadPoolExecutor(1) as thread:
        slow = thread.submit(request)
        done = 0
        while done < count and not slow.done():
            errand()
            done += 1
        was_overtaken = not slow.done()
        return slow.result(), was_overtaken
