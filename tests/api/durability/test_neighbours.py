"""A heavy mission or a slow reader holds up nobody else. Nothing is timed: light work overtakes."""

import contextlib
import functools
import json
import select
import socket

import hulkcore
from tests.api.durability.choices import on_postgresql_if_thorough
from tests.api.durability.clients import (
    BOTS,
    STALEMATE,
    Stream,
    accepted,
    create,
    done_during,
    stored,
    until_each_moves_unasked,
)
from tests.api.durability.workers import PATIENT, open_streams
from tests.api.processes import SECONDS_TO_HANG, eventually, running
from tests.content import largest

ENDLESS = {"max_turns": 1000}
TRIES = 5
MOVES = 12


def heavy(number=0):
    """Each number is a mission that the server has not met."""
    return largest.mission() | {"format": 1, "name": f"Heavy {number}"}


CROWDED = heavy() | {"victory": [], "areas": {}, "exits": [], "objects": []}
"""Its view is over 100 kB, and nothing happens in it."""


class Light:
    """A small game, which is played on and checked."""

    def __init__(self, server):
        self.game = create(server, STALEMATE, options=ENDLESS)
        self.model = hulkcore.Game(STALEMATE, seed=1, options=ENDLESS)

    def move(self):
        self.game.play(self.model, "end_turn")

    def look(self):
        assert self.game.get()["version"] == self.model.version


def is_overtaken(requests, count, errand):
    """If the request froze its worker, only the errands before and after that could be run."""
    return any(done_during(request, count, errand)[1] for request in requests)


@on_postgresql_if_thorough
def test_light_requests_overtake_each_kind_of_heavy_one(tmp_path, database):
    with running(tmp_path, database=database) as server:
        light, games = Light(server), []

        def create_heavy():
            games.append(create(server, heavy(len(games))))

        assert is_overtaken([create_heavy] * TRIES, 20, light.look)
        listing = functools.partial(games[0].send, "GET", "/actions", "marines")
        assert is_overtaken([listing] * TRIES, 20, light.look)
        assert is_overtaken([listing] * TRIES, 5, light.move)


def test_after_a_restart_a_light_game_does_not_queue_behind_heavy_ones(tmp_path, file):
    with running(tmp_path, database=file) as server:
        lights, large = [Light(server) for _ in range(5)], create(server, heavy())
    with running(tmp_path, database=file) as server, contextlib.ExitStack() as stack:
        waiting = [stack.enter_context(contextlib.closing(server.connect())) for _ in range(8)]
        token = {"Authorization": f"Bearer {large.tokens['marines']}"}
        for connection in waiting:
            connection.request("GET", f"{large.url}/actions", headers=token)
        sockets = [connection.sock for connection in waiting]

        def answered():
            return len(select.select(sockets, [], [], 0)[0])

        first, *others = lights
        first.game = first.game.through(server)
        while not answered():  # the large game is being resumed, and then the rest are queued
            first.move()
        for light in others:
            light.game = light.game.through(server)
            light.move()
        assert answered() < len(waiting) - 2
        assert {connection.getresponse().status for connection in waiting} == {200}


def test_bots_in_heavy_games_leave_a_process_for_light_ones(tmp_path, file):
    seats = {"marines": {"bot": "heuristic"}}
    with running(tmp_path, database=file, bot_pace=0, bot_seconds=600) as server:
        light = create(server, STALEMATE, seats=BOTS, options=ENDLESS)
        large = [create(server, heavy(), seed, seats=seats) for seed in range(3)]
        before = stored(file, "version")
        until_each_moves_unasked(file, large[-1])
        moves = {id: version - before[id] for id, version in stored(file, "version").items()}
        assert moves.pop(light.id) > 2 * sum(moves.values())
        assert server.output == ""


@contextlib.contextmanager
def stalled_reader(server, game):
    """It asks for a stream with views, and reads nothing."""
    with contextlib.closing(server.connect()) as connection:
        connection.sock = socket.socket()
        connection.sock.settimeout(SECONDS_TO_HANG)
        connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # smaller buffers
        connection.sock.connect(("127.0.0.1", server.port))
        accept = {"Accept": "text/event-stream"}
        connection.request("GET", f"{game.url}/events?view=true", headers=accept)
        yield connection


def test_a_stalled_reader_holds_up_nobody_and_misses_nothing(tmp_path):
    with running(tmp_path, **PATIENT) as server:
        game = create(server, CROWDED)
        with stalled_reader(server, game) as stalled, game.stream(query="?view=true") as stream:
            views = (each for each in stream.messages() if each.get("event") == "view")
            for version in range(MOVES):
                view = json.loads(next(views)["data"])
                assert view["version"] == version
                accepted(game.submit(view["to_act"], version, "end_turn"))
            accepted(game.send("POST", "/resign", "marines"))
            late = list(Stream(stalled.getresponse()).messages())
        assert [json.loads(each["data"]) for each in late if "id" in each] == game.events()
        assert sum("event" in each for each in late) < MOVES / 2  # so it did stall


def test_readers_that_stall_or_vanish_give_their_places_back(tmp_path):
    with running(tmp_path, heartbeat_seconds=0.1, client_seconds=2) as server:
        game = create(server, CROWDED)
        with game.stream():
            assert open_streams(server) == 1
        eventually(lambda: open_streams(server) == 0)
        with stalled_reader(server, game):
            eventually(lambda: open_streams(server) == 1)
            for version in range(MOVES):
                accepted(game.submit(("marines", "stealers")[version % 2], version, "end_turn"))
            eventually(lambda: open_streams(server) == 0)
