import random

import hulkcore
from tests.api.support import create, problem

SEATS = ("marines", "stealers", None)


def test_only_the_mission_is_required(client):
    response = client.post("/v1/games", json={"mission": "suicide-mission"})
    assert response.status_code == 201
    assert list(response.json["tokens"]) == ["marines", "stealers"]
    view = client.get(response.location).json
    assert (view["seat"], view["version"], view["phase"]) == (None, 0, "setup")
    assert view["seed_chosen"] is False


def test_the_settings_reach_the_game(client):
    view = create(client, "defend", ruleset="1e", options={"max_turns": 3}, seed="x").view()
    assert (view["mission"], view["options"]["max_turns"]) == ("Defend", 3)
    assert view["seed_chosen"] is True


def test_settings_that_ask_for_nothing_are_accepted(client):
    nothing = dict.fromkeys(("ruleset", "options", "seed", "clock"))
    assert create(client, seats={}, **nothing).view()["seed_chosen"] is False


def test_a_whole_game_is_the_one_that_python_plays(client):
    settings = {"seed": 5, "options": {"max_turns": 3}}
    table = create(client, "suicide-mission", **settings)
    game, chance = hulkcore.Game("suicide-mission", **settings), random.Random(5)
    while not game.is_over:
        seat, action, version = game.to_act, chance.choice(game.legal_actions()), game.version
        events = game.apply(action)
        assert table.submit(seat, action, version=version).json == {
            "view": game.view(seat),
            "events": events,
            "applied": 1,
            "stopped": None,
        }
    for seat in SEATS:
        assert table.view(seat) == game.view(seat)
        assert table.get("/events", seat).json == {"events": game.events(seat)}
    assert table.get("/mission").json == game.mission
    record = table.get("/record").json
    assert record == game.record()
    assert hulkcore.replay(record).result == game.result


def test_the_record_waits_for_the_end(table):
    for seat in SEATS:
        assert problem(table.get("/record", seat)) == (409, "game_not_over")


def test_a_finished_game_takes_nothing_more(client):
    table = create(client, options={"max_turns": 1})
    table.finish()
    assert problem(table.submit("marines", "end_turn")) == (409, "game_over")
    assert problem(table.post("/undo", "stealers")) == (409, "game_over")
    assert problem(table.get("/pieces/M/reach", "marines")) == (409, "game_over")
    assert [table.get("/actions", seat).json["actions"] for seat in SEATS] == [[], [], []]


def test_events_resume_from_every_cursor(table):
    table.play("M move 1,0", "end_turn", "G move 6,0")
    assert table.view()["decision"] == "react"
    everything = table.get("/events", "marines").json["events"]
    assert [event["seq"] for event in everything] == list(range(1, table.view()["seq"] + 1))
    for seen in range(len(everything) + 2):
        assert table.get(f"/events?after={seen}", "marines").json["events"] == everything[seen:]
