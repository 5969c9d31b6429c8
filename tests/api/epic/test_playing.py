"""Epic has all that the server gives Space Hulk."""

import json

import pytest

import hulkcore
from hulkcore import epic
from hulkcore.client import Client
from hulkcore_api.background import bots
from tests.api.epic.tables import AMBUSH, COUNCIL, DUEL, SHORT, order_of
from tests.api.processes import eventually, running
from tests.api.support import CORRIDOR, create, messages, problem, service_of, serving


def test_a_whole_game_is_played_across_a_restart_of_the_server(tmp_path):
    bot, twin = hulkcore.bots.create("heuristic", seed=1), hulkcore.Game("convoy", seed=5)

    def play(seats, until):
        while not (twin.is_over or until()):
            action, seat = bot.choose(twin), twin.to_act
            outcome = seats[seat].apply(action, version=twin.version)
            assert outcome["events"] == twin.apply(action)
            assert outcome["view"] == twin.view(seat)

    with running(tmp_path, workers=1) as first, Client(first.url) as client:
        created = client.create_game("convoy", seed=5)
        seats = {name: client.game(created["id"], key) for name, key in created["tokens"].items()}
        play(seats, until=lambda: twin.decision == "orders")
        order = twin.legal_actions()[1]
        seats[twin.to_act].apply(order, version=twin.version)
        twin.apply(order)
        first.kill()
        with running(tmp_path, first.port, workers=1):
            assert seats[twin.to_act].undo()["events"] == twin.undo()
            play(seats, until=lambda: False)
            record = seats["rebel"].record()
    assert record == twin.record()
    hulkcore.verify(record)


def test_the_scenarios_and_the_rule_set_come_last_with_the_keys_of_the_others(app):
    missions, rulesets = app.get("/v1/missions").json, app.get("/v1/rulesets").json
    names = [each["name"] for each in missions["missions"]]
    assert names == [*hulkcore.mission_names(), *epic.mission_names()]
    assert [each["name"] for each in rulesets["rulesets"]] == [*hulkcore.ruleset_names(), "epic"]
    for first, *_, last in (missions["missions"], rulesets["rulesets"]):
        assert {key: type(last[key]) for key in first} == {key: type(first[key]) for key in first}
    tankhunt = missions["missions"][-1]
    assert (tankhunt["table"], tankhunt["sides"]) == ([180, 120], ["imperial", "rebel"])


@pytest.mark.parametrize("name", epic.mission_names())
def test_a_served_scenario_and_its_text_make_the_same_game_as_its_name(app, name):
    document, text = (app.get(f"/v1/missions/{name}{route}").json for route in ("", "/text"))
    assert app.post("/v1/mission-check", data=text["text"]).json["mission"] == document
    assert create(app, document).view() == create(app, name).view()


def test_a_game_s_rule_set_has_its_house_rules_and_its_fixed_options(app):
    swift = {"extends": "epic", "units": {"land-raider": {"speed": [20, 30]}}}
    table = create(app, DUEL, ruleset=swift)
    assert table.get("/ruleset").json["units"]["land-raider"]["speed"] == [20, 30]
    assert table.submit("imperial", "i1 move 50,40.5").status_code == 200
    assert app.get("/v1/rulesets").json["rulesets"][-1]["units"]["land-raider"]["speed"] == [16, 24]
    seating = app.post("/v1/seating", json={"mission": "tankhunt"}).json
    assert seating["options"]["heroic_actions"]["default"] is True


def test_a_move_that_is_not_listed_is_previewed_and_changes_nothing(app):
    table = create(app, DUEL)
    move = {"type": "move", "piece": "i1", "path": [[53, 56]]}
    assert move not in [
        each["action"] for each in table.get("/actions", "imperial").json["actions"]
    ]
    for form in (move, "i1 move 53,56"):
        preview = table.post("/preview", "imperial", {"action": form}).json
        assert (preview["action"], preview["cost"]) == (move, 5)
    refusal = table.post("/preview", "imperial", {"action": "i1 move 50,40.5"})
    assert problem(refusal) == (422, "too_far")
    assert "moves 19.5 cm; advance orders allow 16" in refusal.json["detail"]
    assert problem(table.post("/preview", "rebel", {"action": move})) == (409, "not_your_decision")
    assert problem(table.post("/preview", None, {"action": move})) == (401, "token_required")
    assert table.view()["version"] == 0


def test_a_preview_in_space_hulk_is_the_listed_one(app):
    table = create(app, CORRIDOR)
    for listed in table.get("/actions", "marines").json["actions"]:
        assert table.post("/preview", "marines", {"action": listed["action"]}).json == listed


def test_a_retry_gets_the_first_answer_in_either_form(client):
    table = create(client, DUEL)
    first = table.submit("imperial", "i1 move 50,45", version=0, key="k")
    move = {"type": "move", "piece": "i1", "path": [[50, 45]]}
    assert table.submit("imperial", move, version=0, key="k").data == first.data
    reused = table.submit("imperial", "i1 move 50,46", version=0, key="k")
    assert problem(reused) == (422, "idempotency_key_reused")
    assert table.view()["version"] == 1


def test_a_bot_plays_an_open_seat_s_claimer_to_the_end(app):
    seats = {"imperial": "open", "rebel": {"bot": "hard"}}
    table = create(app, "engage-and-destroy", seats=seats, options=SHORT)
    table.tokens = {"imperial": table.post("/seats/imperial", None).json["token"]}
    while not (view := eventually(lambda: _unless_rebels_to_act(table.view())))["result"]:
        hint = table.get("/hint", "imperial").json
        assert table.submit("imperial", hint["action"], version=view["version"]).status_code == 200
    record = table.get("/record").json
    hulkcore.verify(record)
    assert "shot" in {event["type"] for event in record["events"]}
    listed = app.get("/v1/games?mission=engage-and-destroy&ruleset=epic&status=over").json
    assert [each["id"] for each in listed["games"]] == [table.id]


def _unless_rebels_to_act(view):
    return view["to_act"] != "rebel" and view


def test_a_hard_bot_is_not_held_back_for_a_search_that_it_never_makes(tmp_path, monkeypatch):
    slept = []
    monkeypatch.setattr(
        bots, "time", type("Still", (), {"monotonic": float, "sleep": slept.append})
    )
    with serving(f"sqlite:///{tmp_path / 'games.db'}", bot_pace=0.05) as client:
        assert create(client, DUEL).get("/hint?level=hard", "imperial").status_code == 200
    assert slept == [0.05]


def test_standing_orders_deploy_and_decline_snap_fire(app):
    table = create(app, "convoy", options=SHORT)
    for seat in table.tokens:
        assert table.order(seat, automatic=["place_building", "edge", "deploy"]).status_code == 200
    assert table.view()["decision"] == "orders"
    for react, decision in (("when_target", "snap_fire"), ("pass_this_turn", "fire")):
        table = create(app, AMBUSH)
        table.order("rebel", react=react)
        assert table.submit("imperial", "i1 move 50,45").json["view"]["decision"] == decision


def test_each_side_has_two_minutes_for_its_orders(tmp_path, moment):
    with serving(f"sqlite:///{tmp_path / 'games.db'}") as client:
        table = create(client, COUNCIL, options={"timed_orders": True}, clock=True)
        moment.now += 100
        table.play("order i1 charge")
        assert table.view()["clock"]["timer"] == {"seconds": 120, "remaining": 20, "running": True}
        moment.now += 20
        service_of(client).scheduler.attend(table.id)
        view = table.view("imperial")
        assert (order_of(view, "i1"), order_of(view, "i2")) == ("charge", "none")
        assert (view["to_act"], view["clock"]["timer"]["remaining"]) == ("rebel", 120)
        table.play("order r1 advance")
        assert table.view()["clock"]["timer"]["running"] is False


@pytest.mark.parametrize(
    ("clock", "reason"), [("decision_seconds", None), ("abandon_seconds", "forfeit")]
)
def test_a_clock_moves_for_a_seat_or_forfeits_its_game(tmp_path, moment, clock, reason):
    with serving(f"sqlite:///{tmp_path / 'games.db'}") as client:
        table = create(client, DUEL, clock={clock: 600})
        moment.now += 600
        service_of(client).scheduler.attend(table.id)
        view = table.view()
    assert view["version"] == 1
    assert view["result"] == (reason and {"winner": "rebel", "reason": reason})


def test_a_finished_game_is_streamed_and_replayed_with_each_seat_s_secrets(app):
    table = create(app, COUNCIL)
    table.play("order i1 charge")
    table.post("/resign", "rebel")
    *_, given, ended = told = table.get("/events?wait=1", "rebel").json["events"]
    assert (given["order"], ended["reason"]) == (None, "resigned")
    sent = messages(table.stream("?view=true", "rebel").data)
    assert [json.loads(each["data"]) for each in sent if "id" in each] == told
    for seat, order in (("imperial", "charge"), ("all", "charge"), ("rebel", None)):
        page = table.get(f"/moments?seat={seat}&start=1").json
        assert (order_of(page["view"], "i1"), len(page["patches"])) == (order, 1)
        assert page["parting"] is None
        upload = app.post(f"/v1/moments?seat={seat}&start=1", data=table.get("/record").data)
        assert upload.json == page


def test_an_estimate_of_balance_is_by_its_own_sides(app, contract):
    settings = {"options": SHORT, "games": 2, "seed": 3, "rebel": "random"}
    reply = app.post("/v1/balance", json={"mission": "convoy", "seconds": 30} | settings)
    contract.check_reply(reply)
    assert reply.json["bots"] == {"imperial": "heuristic", "rebel": "random"}
    shares = {each["winner"]: each["games"] for each in reply.json["outcomes"]}
    assert shares == {"imperial": 0, "rebel": 0, None: 2}  # no Rhino crosses the table in a turn


def test_a_game_and_a_mission_are_drawn(app):
    drawn = create(app, DUEL).get("/picture"), app.post("/v1/pictures", json={"mission": "convoy"})
    assert [(each.status_code, each.text[:4]) for each in drawn] == [(200, "<svg")] * 2
