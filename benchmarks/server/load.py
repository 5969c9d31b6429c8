"""A load generator that does as little as it can: its requests are bytes, made beforehand."""

import asyncio
import collections
import functools
import json
import re
import time
from typing import NamedTuple

import hulkcore
from hulkcore.game import internals

GAMES_AT_ONCE = 50
DIFFERENT_GAMES = 5

_LENGTH = re.compile(rb"Content-Length: (\d+)")
_MESSAGE_ID = re.compile(rb"id: (\d+)\n")


class Move(NamedTuple):
    seat: str
    version: int
    action: dict
    last_seq: int


class Request(NamedTuple):
    data: bytes
    game_id: str = ""
    last_seq: int = 0


HELLO = Request(b"GET / HTTP/1.1\r\nHost: bench\r\n\r\n")


@functools.cache
def bot_game(mission, seed):
    """Real play, in which the sides meet. The server's game has the same seed, and so the dice."""
    game, bot = hulkcore.Game(mission, seed=seed), hulkcore.bots.create("heuristic", seed=seed)
    moves = []
    while not game.is_over:
        seat, version, action = game.to_act, game.version, bot.choose(game)
        game.apply(action)
        moves.append(Move(seat, version, action, internals.seq(game)))
    return moves


def post(created, route, seat, body, key=None):
    data = json.dumps(body)
    head = [
        f"POST /v1/games/{created['id']}/{route} HTTP/1.1",
        "Host: bench",
        f"Authorization: Bearer {created['tokens'][seat]}",
        "Content-Type: application/json",
        f"Content-Length: {len(data)}",
        *([] if key is None else [f"Idempotency-Key: {key}"]),
    ]
    return "\r\n".join([*head, "", data]).encode()


def players(server, mission, length, with_keys=False):
    """For each of the games at once, so many requests. A game that ends is followed by another."""
    scripts = []
    for number in range(GAMES_AT_ONCE):
        script = collections.deque()
        while len(script) < length:
            seed = (number + len(script)) % DIFFERENT_GAMES
            created = server.call("/v1/games", {"mission": mission, "seed": seed})
            for seat, version, action, last_seq in bot_game(mission, seed):
                body, key = {"version": version, "action": action}, version if with_keys else None
                data = post(created, "actions", seat, body, key)
                script.append(Request(data, created["id"], last_seq))
        scripts.append(script)
    return scripts


class Connection(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport, self._received = transport, b""

    def send(self, request):
        self._reply = asyncio.get_running_loop().create_future()
        self.transport.write(request.data)
        return self._reply

    def data_received(self, data):
        self._received += data
        head, gap, body = self._received.partition(b"\r\n\r\n")
        if gap and len(body) == int(_LENGTH.search(head)[1]):
            self._received = b""
            if head.startswith(b"HTTP/1.1 200"):
                self._reply.set_result(None)
            else:
                self._reply.set_exception(AssertionError(body))


class Spectator(asyncio.Protocol):
    def __init__(self, game_id):
        self.game_id = game_id
        self.is_open = asyncio.get_running_loop().create_future()
        self._arrivals = []

    def connection_made(self, transport):
        self.transport = transport
        head = "Host: bench\r\nAccept: text/event-stream"
        transport.write(f"GET /v1/games/{self.game_id}/events HTTP/1.1\r\n{head}\r\n\r\n".encode())

    def data_received(self, data):
        self._arrivals.append((time.perf_counter(), data))
        if not self.is_open.done():
            self.is_open.set_result(data.startswith(b"HTTP/1.1 200"))

    def arrivals(self):
        """When each `seq` came."""
        return {
            int(seq): when for when, data in self._arrivals for seq in _MESSAGE_ID.findall(data)
        }


async def connect(server, protocol=Connection):
    loop = asyncio.get_running_loop()
    return (await loop.create_connection(protocol, "127.0.0.1", server.port))[1]


def flat_out(server, scripts, each):
    """Every script sends its next requests, each as soon as the last is answered."""

    async def play(script):
        connection = await connect(server)
        for _ in range(each):
            await connection.send(script.popleft())
        connection.transport.close()

    async def play_all():
        await asyncio.gather(*map(play, scripts))

    asyncio.run(play_all())
    return len(scripts) * each
