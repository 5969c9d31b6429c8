"""Games that differ only in orders or hidden troops look the same, byte for byte, to the others."""

import pytest

from tests.api.support import create, service_of, serving
from tests.api.test_twins import Onlooker
from tests.epic.rules.helpers import bar, layout, raider, support

READS = (
    *("", "/mission", "/ruleset", "/actions", "/orders", "/picture", "/record", "/hint"),
    *("/moments", "/moments?seat=all", "/events", "/events?wait=0.001"),
    *(f"/pieces/{piece}/{what}" for piece in ("i1", "i3", "r1") for what in ("sight", "reach")),
)
TRIED = ("order r1 charge", "order i1 charge", "r1 move 70,47", "r1 fire las-cannon-1 c1", "done")
CLOCK = {"timer": True, "decision_seconds": 30, "abandon_seconds": 1000}


def hideout(real):
    counters = [
        {"id": name, "side": "imperial", "at": [x, 80]} | ({"detachment": "i3"} if is_real else {})
        for name, x, is_real in (("c1", 60, real == "c1"), ("c2", 80, real == "c2"))
    ]
    pieces = {"i1": raider(30, 60), "i2": raider(110, 60), "r1": raider(70, 40)}
    pieces["i3"] = support(status="hidden", commander=True)
    buildings = [bar(60, 80), bar(80, 80)]
    return layout("orders", spares=False, buildings=buildings, counters=counters, **pieces)


class Watcher(Onlooker):
    def look(self):
        table, seat = self.table, self.seat
        for route in READS:
            self.keep(table.get(route, seat))
        for action in TRIED:
            self.keep(table.post("/preview", seat, {"action": action}))
        self.keep(table.submit(seat, "r1 move 70,80"))
        self.keep(table.client.get("/v1/games?limit=1"))

    def follow(self, order):
        table = self.table
        with table.stream("?view=true", self.seat) as stream:
            chunks = iter(stream.response)
            self.keep(stream, next(chunks) + next(chunks))
            for _ in self._play(order):
                self.keep(stream, next(chunks))
                self.look()
        return self.seen

    def _play(self, order):
        """Up to the Rebel's charge, which comes before the Imperial's orders are shown."""
        table = self.table
        yield self._by("imperial", table.submit, f"order i1 {order}")
        yield self._by("imperial", lambda seat: table.post("/undo", seat))
        yield self._by("imperial", table.submit, f"order i1 {order}")
        self.moment.now += CLOCK["decision_seconds"] - 1
        yield self._by("imperial", table.submit, "order i2 first_fire", "done")
        yield self._by("rebel", table.submit, "order r1 charge")
        assert table.view()["decision"] == "reveal"
        self.moment.now += CLOCK["decision_seconds"]
        yield service_of(table.client).scheduler.attend(table.id)
        assert (table.view()["to_act"], table.view()["decision"]) == ("rebel", "move")


@pytest.fixture
def watch(tmp_path_factory, moment):
    def watched(seat, order, real, start=moment.now):
        moment.now = start
        options = {"staged_reveal": True, "timed_orders": True}
        with serving(
            f"sqlite:///{tmp_path_factory.mktemp('twin') / 'games.db'}", bot_pace=0
        ) as app:
            table = create(app, hideout(real), options=options, clock=CLOCK)
            return Watcher(table, seat, moment).follow(order)

    return watched


@pytest.mark.parametrize(("seat", "alike"), [("rebel", True), (None, True), ("imperial", False)])
def test_twins_differ_only_to_the_secret_s_owner(watch, seat, alike):
    assert (watch(seat, "advance", "c1") == watch(seat, "first_fire", "c2")) is alike
