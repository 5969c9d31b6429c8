import pytest

import hulkcore
from tests.api.support import create, problem, serving
from tests.support import EAST, NORTH, WEST, genestealer, mission, terminator

WALK = ("G move 6,0", "G move 5,0", "G move 4,0")


def approach(facing, cp=2):
    """A marine who faces north sees along the corridor, but cannot fire along it."""
    return mission("M......G", M=terminator(facing), G=genestealer(WEST), cp=cp, turn_of="stealers")


def test_by_default_a_seat_is_asked_everything(client):
    table = create(client, approach(NORTH))
    assert table.get("/orders", "marines").json == {"react": "always", "automatic": []}
    assert table.submit("stealers", *WALK).json["applied"] == 1


@pytest.mark.parametrize("cp", [0, 3])
@pytest.mark.parametrize(("facing", "applied"), [(NORTH, 3), (EAST, 1)])
def test_when_target_asks_by_the_fire_arc_whatever_the_points(client, facing, applied, cp):
    table = create(client, approach(facing, cp))
    table.order("marines", react="when_target")
    assert table.submit("stealers", *WALK).json["applied"] == applied


def test_passing_answers_the_question_in_hand_and_lasts_for_the_turn(client):
    table = create(client, approach(EAST))
    table.order("marines", react="when_target")
    table.play(WALK[0])
    given = table.order("marines", react="pass_this_turn").json
    assert [event["type"] for event in given["events"]] == ["passed"]
    assert (given["orders"]["react"], given["view"]["to_act"]) == ("pass_this_turn", "stealers")
    outcome = table.submit("stealers", *WALK[1:], "end_turn").json
    assert [event["type"] for event in outcome["events"][:4]] == ["moved", "passed"] * 2
    assert table.get("/orders", "marines").json["react"] == "when_target"
    table.play("end_turn", "G move 3,0")
    assert table.view()["decision"] == "react"


def test_a_retry_of_orders_that_changed_nothing_is_not_obeyed_in_a_later_turn(client):
    table = create(client, approach(EAST))
    table.order("marines", react="pass_this_turn")
    headers = table.headers("marines") | {"Idempotency-Key": "a"}

    def send(react):
        return client.patch(f"{table.url}/orders", json={"react": react}, headers=headers)

    first = send("pass_this_turn")
    table.play("end_turn", "end_turn", WALK[0])
    assert send("pass_this_turn").data == first.data
    assert table.view()["decision"] == "react"
    assert problem(send("always")) == (422, "idempotency_key_reused")


def test_a_route_from_reach_is_one_request(client):
    table = create(client, approach(EAST))
    table.order("marines", react="pass_this_turn")
    routes = table.get("/pieces/G/reach", "stealers").json
    route = next(each for each in routes if each["to"] == [2, 0])
    outcome = table.submit("stealers", *route["actions"]).json
    assert (outcome["view"]["pieces"][1]["at"], outcome["stopped"]) == ([2, 0], None)


def test_a_pass_that_is_taken_back_is_not_played_again(client):
    table = create(client, approach(EAST))
    table.order("marines", react="pass_this_turn")
    table.play(WALK[0])
    assert table.post("/undo", "marines").json["view"]["decision"] == "react"


def test_a_squad_is_deployed_on_request_and_the_record_verifies(client):
    table = create(client, "suicide-mission")
    table.order("stealers", automatic=["reinforce"])
    assert table.view()["decision"] == "deploy"
    view = table.order("marines", automatic=["deploy", "face"]).json["view"]
    assert view["decision"] == "act"
    assert [bool(each["at"]) for each in view["pieces"] if each["side"] == "marines"] == [True] * 5
    table.post("/resign", "marines")
    hulkcore.verify(table.get("/record").json)


def test_a_survivor_turns_to_his_attacker_by_order(client):
    ambush = mission("GM", M=terminator(EAST), G=genestealer(EAST), turn_of="stealers")
    for seed in range(40):
        table = create(client, ambush, seed=seed)
        table.order("marines", automatic=["face"], react="pass_this_turn")
        outcome = table.submit("stealers", "G assault 1,0").json
        if outcome["events"][0]["defence_score"] > outcome["events"][0]["score"]:
            break
    view = outcome["view"]
    assert (view["pieces"][0]["facing"], view["to_act"]) == (WEST, "stealers")


def test_orders_outlive_a_restart_and_change_one_key_at_a_time(table, shared_database):
    table.order("marines", react="when_target")
    table.order("marines", automatic=["face", "face"])
    with serving(shared_database) as restarted:
        orders = table.through(restarted).get("/orders", "marines").json
    assert orders == {"react": "when_target", "automatic": ["face"]}
    assert table.get("/orders", "stealers").json == {"react": "always", "automatic": []}
    assert table.view()["version"] == 0


@pytest.mark.parametrize(
    ("orders", "where"),
    [
        ({"react": "never"}, "react"),
        ({"react": None}, "react"),
        ({"automatic": "face"}, "automatic"),
        ({"automatic": ["face", "act"]}, "automatic[1]"),
        ({"automatic": [1] * 101}, "automatic"),
        ({"face": True}, "request"),
    ],
)
def test_a_faulty_order_is_refused_by_its_key(table, orders, where):
    response = table.order("marines", **orders)
    assert problem(response) == (422, "invalid_request")
    assert response.json["errors"][0]["where"] == where


def test_a_default_move_is_played_once_or_for_a_whole_deployment_and_leaves_no_order(client):
    table = create(client, "suicide-mission")  # two blips, and then five marines

    def default(seat, **body):
        return table.post("/default-move", seat, {"version": table.view()["version"], **body})

    assert problem(default("marines")) == (409, "not_your_decision")
    assert [default("stealers").json["applied"] for _ in range(2)] == [1, 1]
    deployed = default("marines", repeat=True).json
    assert (deployed["applied"], deployed["view"]["decision"]) == (5, "act")
    assert table.get("/orders", "marines").json["automatic"] == []
    assert problem(default("marines", version=0)) == (409, "stale_version")
