"""Careful clients, who play many games at once and check each reply against a `Game` of their own.

One who gets no answer, or a 503, sends the same request again with the same Idempotency-Key.
"""

import collections
import contextlib
import copy
import http.client
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import hulkcore
from tests.api.durability.clients import Remote, accepted, refused, send
from tests.api.processes import eventually

MISSION = "suicide-mission"


class Request(NamedTuple):
    seat: str
    version: int
    actions: list

    def send(self, game):
        return game.submit(self.seat, self.version, *self.actions, key=f"at {self.version}")


class Unavailable(Exception):
    pass


def _available(reply):
    if reply.status == 503:
        assert refused(reply) == (503, "database_unavailable")
        raise Unavailable
    return reply


class Player:
    """Plays both seats of one game after another, at random."""

    def __init__(self, crowd, number):
        self._crowd, self._random = crowd, random.Random(number)
        self.games = []
        """Each is the server's game, and the `Game` with all that the server has acknowledged."""
        self.tally = collections.Counter()
        self._answered = None

    def play(self):
        while not self._crowd.is_leaving:
            if not self.games or self.games[-1][1].is_over:
                self._insist(self._begin)
            else:
                self._move(*self.games[-1])

    def _begin(self):
        seed = self._random.getrandbits(32)
        body = {"mission": MISSION, "seed": seed}
        created = accepted(_available(send(self._crowd, "POST", "/v1/games", body)))
        game = Remote(self._crowd, created["id"], created["tokens"])
        self.games.append((game, hulkcore.Game(MISSION, seed=seed)))
        self._answered = None

    def _move(self, game, model):
        after, seat, actions = copy.copy(model), model.to_act, []
        for _ in range(self._random.choice([1, 1, 2, 5])):
            if after.to_act == seat:
                actions.append(self._random.choice(after.legal_actions()))
                after.apply(actions[-1])
        request = Request(seat, model.version, actions)
        reply = self._try(lambda: _available(request.send(game)))
        if reply is None:
            self._insist(lambda: self._look_back(game, model, after))
            reply = self._insist(lambda: _available(request.send(game)))
        outcome = accepted(reply)
        assert outcome["view"] == after.view(seat)
        assert outcome["events"] == after.events(seat, after=model.view(None)["seq"])
        self.games[-1], self._answered = (game, after), (request, reply.body)
        self.tally["sequences" if len(actions) > 1 else "single actions"] += 1

    def _look_back(self, game, model, after):
        """All of the unanswered request is stored or none of it, and so is all before it."""
        view = accepted(_available(game.send("GET")))
        assert view in (model.view(None), after.view(None))
        if self._answered:
            request, first_answer = self._answered
            assert _available(request.send(game)).body == first_answer
        self.tally["stored" if view["version"] == after.version else "not stored"] += 1

    def _try(self, attempt):
        self._crowd.is_admitted.wait()
        try:
            return attempt() or True
        except Unavailable:
            self.tally["refusals"] += 1
        except TimeoutError:
            raise
        except (OSError, http.client.HTTPException):
            self.tally["cuts"] += 1
        return None

    def _insist(self, attempt):
        return eventually(lambda: self._try(attempt))


class Crowd:
    """It is itself a door, to whichever server it was last sent to."""

    def __init__(self, size):
        self.players = [Player(self, number) for number in range(size)]
        self.is_admitted = threading.Event()
        self.is_leaving = False
        self.running = []
        self._server = None

    def connect(self):
        if not self.is_admitted.is_set():
            raise ConnectionRefusedError  # the port may be another program's by now
        assert self._server, "the test is over"
        return self._server.connect()

    def send_to(self, server):
        self._server = server
        self.is_admitted.set()

    def hold(self):
        """Requests under way go on."""
        self.is_admitted.clear()

    def disperse(self):
        self._server = None
        self.is_admitted.set()

    def count(self, what):
        return sum(player.tally[what] for player in self.players)

    def until(self, condition):
        def is_met():
            for each in self.running:
                if each.done():
                    each.result()
            return condition()

        return eventually(is_met)

    def until_each_has_moved(self, times=1):
        def moves():
            return [p.tally["sequences"] + p.tally["single actions"] for p in self.players]

        before = moves()
        self.until(lambda: all(n >= m + times for n, m in zip(moves(), before, strict=True)))

    def leave_and_check(self):
        """Every game must be, action for action, the one that was played in Python."""
        self.is_leaving = True
        for each in self.running:
            each.result()
        assert self.count("sequences")
        assert self.count("single actions")
        for game, model in (each for player in self.players for each in player.games):
            if not model.is_over:
                accepted(game.send("POST", "/resign", "marines", {"version": model.version}))
                model.resign("marines")
            assert game.get("/record") == model.record()


@contextlib.contextmanager
def playing(size):
    crowd = Crowd(size)
    with ThreadPoolExecutor(size) as threads:
        crowd.running = [threads.submit(player.play) for player in crowd.players]
        try:
            yield crowd
        finally:
            crowd.disperse()
