"""Whole games under the later rule sets, with their replies held to the document."""

import json
import random

import pytest

import hulkcore
from tests.api.contract import brawls
from tests.api.contract.test_unions import outline
from tests.api.processes import running
from tests.api.support import create, messages, serving


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/games.db"


class Players:
    """They know only what the server tells them. Each new shape of reply is checked."""

    def __init__(self, contract):
        self.contract, self.chance, self.shapes, self.actors = contract, random.Random(1), set(), []

    def checked(self, reply, shape=None):
        assert reply.status_code == 200, reply.text
        if shape is None or shape not in self.shapes:
            self.contract.check_reply(reply)
        self.shapes.add(shape)
        return reply.json

    def play(self, table, decisions):
        view = table.view()
        while (seat := view["to_act"]) is not None and view["version"] < decisions:
            listed = self.checked(table.get("/actions", seat), view["decision"])["actions"]
            kind = self.chance.choice(sorted({each["action"]["type"] for each in listed}))
            chosen = self.chance.choice([each for each in listed if each["action"]["type"] == kind])
            reply = table.submit(seat, chosen["action"], version=view["version"])
            shape = view["decision"], kind, outline(reply.json.get("view", {}).get("pending"))
            view = self.checked(reply, shape)["view"]
            self.actors.append(seat)
        for route in ("", "/mission", "/ruleset", "/events"):
            self.checked(table.get(route, self.actors[-1]))
        return view


def test_four_seats_play_a_marshall_mission_to_its_end_across_a_restart(url, contract):
    players, options = Players(contract), {"marine_seats": 2, "stealer_seats": 2}
    with serving(url) as client:
        table = create(client, "welding-detail", options=options, seats={"stealers-2": "open"})
        table.tokens["stealers-2"] = table.post("/seats/stealers-2", None).json["token"]
        assert players.play(table, 60)["result"] is None
    with serving(url) as client:
        table = table.through(client)
        view = players.play(table, 5000)
        record = players.checked(table.get("/record"))
        assert view["result"]["reason"] in ("deck_sealed", "techmarine_lost", "too_late")
        assert set(players.actors) == {"marines-1", "marines-2", "stealers-1", "stealers-2"}
        hulkcore.verify(record)
        for seat in table.tokens:
            assert table.view(seat) == hulkcore.replay(record).view(seat)


def test_a_real_server_plays_four_seats_out_by_bots_and_clocks(tmp_path):
    """Nobody sends an action: one person is always late, and the other has left the team."""
    settings = {
        "mission": "the-brood-throne",
        "seed": 1,
        "options": {"marine_seats": 2, "stealer_seats": 2, "max_turns": 2},
        "seats": {"marines-1": "open", "stealers": {"bot": "random"}},
        "clock": {"timer": True, "decision_seconds": 0.1},
    }
    with running(tmp_path, bot_pace=0) as server:
        created = server.call("/v1/games", settings)
        game = f"/v1/games/{created['id']}"
        token = server.call(f"{game}/seats/marines-1", {})["token"]
        server.call(f"{game}/resign", {}, created["tokens"]["marines-2"])
        with server.stream(f"{game}/events", {"Authorization": f"Bearer {token}"}) as stream:
            streamed = [
                json.loads(each["data"]) for each in messages(stream.read()) if "id" in each
            ]
        record = server.call(f"{game}/record")
        assert [line for line in server.log if line["level"].lower() != "info"] == []
    hulkcore.verify(record)
    assert record["result"]["reason"] == "turn_limit"
    assert streamed == hulkcore.replay(record).events("marines-1")


@pytest.mark.parametrize("ruleset", ["2e", "marshall"])
def test_the_replies_in_crowded_positions_are_as_described(url, contract, ruleset):
    players = Players(contract)
    with serving(url) as client:
        for seed in range(2):
            assert players.play(create(client, **brawls.settings(ruleset, seed)), 40)["version"]
