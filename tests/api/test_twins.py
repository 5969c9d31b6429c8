"""Games that differ only in a secret look the same, byte for byte, to all but its owner."""

import re

import pytest

from tests.api.support import create, service_of, serving
from tests.support import EAST, WEST, blip, genestealer, mission, terminator

READS = (
    *("", "/mission", "/ruleset", "/actions", "/orders", "/picture", "/record"),
    *("/moments", "/moments?seat=all"),
    *("/events", "/events?after=2", "/events?after=2&wait=1"),
    *(f"/pieces/{piece}/{what}" for piece in "MGB" for what in ("sight", "reach")),
)
SCRIPT = (
    "M move 1,0",
    "M turn north",
    "M turn east",
    "end_turn",
    "B move 6,2",
    "G move 6,0",
    "pass",
)
REFUSED = ("M move 7,0", "M assault 7,2", "B move 0,0", "B convert cp", "G move 2,0")
CLOCK = {"timer": True, "decision_seconds": 30, "abandon_seconds": 1000}


def hideout(count, cp):
    board = """
        M......G
        ########
        ####...B
    """
    return mission(board, M=terminator(EAST), G=genestealer(WEST), B=blip(count), cp=cp)


class Onlooker:
    """Keeps all that one seat is sent."""

    def __init__(self, table, seat, moment):
        self.table, self.seat, self.moment = table, seat, moment
        self.seen, self.endpoints = [], set()

    def keep(self, reply, body=None):
        text = (reply.data if body is None else body).decode().replace(self.table.id, "ID")
        text = re.sub(r'"(token|ticket)":"[^"]+"', "", text)
        self.seen.append((reply.status, list(reply.headers), text))
        routes = self.table.client.application.url_map.bind("")
        self.endpoints.add(routes.match(reply.request.path, reply.request.method)[0])
        return reply

    def look(self):
        table, seat = self.table, self.seat
        for route in READS:
            self.keep(table.get(route, seat))
        for illegal in REFUSED:
            self.keep(table.submit(seat, illegal))
            self.keep(table.post("/preview", seat, {"action": illegal}))
        self.keep(table.client.get("/v1/games?limit=1"))
        self.keep(table.post("/seats/marines", seat))
        self.keep(table.client.delete(table.url, headers=table.headers(seat)))

    def follow(self):
        table, seat = self.table, self.seat
        self.keep(table.get("/hint", seat))
        ticket = self.keep(table.post("/tickets", seat)).json.get("ticket")
        with table.stream("?view=true" + (f"&ticket={ticket}" if ticket else "")) as stream:
            chunks = iter(stream.response)
            self.keep(stream, next(chunks) + next(chunks))
            for _ in self._play():
                self.keep(stream, next(chunks))
                self.look()
        self.keep(table.post("/undo", seat))
        self.keep(table.post("/default-move", seat, {"version": 0}))
        self.keep(table.post("/resign", seat, {"version": 0}))
        self.keep(table.post("/seats/marines/token", seat))
        return self

    def _play(self):
        """By hand, then by the clock's default, then by a standing order."""
        table = self.table
        for action in (*SCRIPT, "G move 5,0"):
            yield self._by(table.view()["to_act"], table.submit, action)
        self.moment.now += CLOCK["decision_seconds"]
        yield service_of(table.client).scheduler.attend(table.id)
        self._by("marines", table.order, react="when_target")
        yield self._by("stealers", table.submit, "G move 4,0")
        assert table.view()["decision"] == "react"
        yield self._by("marines", table.order, react="pass_this_turn")
        yield self._by("stealers", table.submit, "G move 3,0", "G move 2,0")

    def _by(self, actor, send, *arguments, **keywords):
        reply = send(actor, *arguments, **keywords)
        assert reply.status_code == 200, reply.text
        if actor == self.seat:
            self.keep(reply)


@pytest.fixture
def onlooker(tmp_path_factory, moment):
    """Secrets are masked after the store, so one kind of database will do."""

    def watch(seat, count, cp, start=moment.now):
        moment.now = start
        with serving(f"sqlite:///{tmp_path_factory.mktemp('twin') / 'games.db'}") as client:
            return Onlooker(create(client, hideout(count, cp), clock=CLOCK), seat, moment).follow()

    return watch


@pytest.mark.parametrize(
    ("seat", "other_count", "other_cp", "alike"),
    [
        ("marines", 3, 0, True),
        ("stealers", 1, 3, True),
        (None, 3, 3, True),
        ("marines", 1, 3, False),
        ("stealers", 3, 0, False),
    ],
)
def test_twins_differ_only_to_the_secret_s_owner(onlooker, seat, other_count, other_cp, alike):
    assert (onlooker(seat, 1, 0).seen == onlooker(seat, other_count, other_cp).seen) is alike


def test_no_route_of_a_game_is_left_out(onlooker):
    watched = onlooker("marines", 1, 0)
    rules = watched.table.client.application.url_map.iter_rules()
    about_games = {rule.endpoint for rule in rules if rule.rule.startswith("/v1/games")}
    assert about_games - watched.endpoints == {"games.create_game"}
