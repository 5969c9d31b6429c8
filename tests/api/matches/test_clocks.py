"""The seconds are the rulebook's: 120, and 30 for each sergeant, and 60 more for a novice."""

import pytest

import hulkcore
from tests.api.processes import eventually
from tests.api.support import CORRIDOR, create, problem, service_of, serving
from tests.support import EAST, WEST, blip, genestealer, mission, sergeant, terminator


@pytest.fixture
def client(file, moment):
    with serving(file, bot_pace=0) as client:
        yield client


@pytest.fixture
def wait(moment):
    def wait(table, seconds):
        moment.now += seconds
        service_of(table.client).scheduler.attend(table.id)
        return table.view()

    return wait


def countdown(table, name):
    shown = table.view()["clock"][name]
    return shown["remaining"], shown["running"]


def types_of_events(table):
    return [event["type"] for event in table.get("/events").json["events"]]


def squad(sergeants):
    leaders = {name: sergeant(EAST) for name in "ST"[:sergeants]}
    return mission("MST#...G", M=terminator(EAST), G=genestealer(WEST), **leaders)


@pytest.mark.parametrize("clock", [None, False, {"timer": False}])
def test_there_is_no_clock_unless_it_is_asked_for(client, wait, clock):
    view = wait(create(client, clock=clock), 10_000)
    assert (view["version"], "clock" in view) == (0, False)


@pytest.mark.parametrize(
    ("sergeants", "novice", "seconds"),
    [(2, False, 180), (1, False, 150), (0, False, 120), (2, True, 240), (0, True, 180)],
)
def test_the_timer_ends_the_marines_phase(client, wait, sergeants, novice, seconds):
    table = create(client, squad(sergeants), clock=True, options={"novice": novice})
    assert wait(table, seconds - 1)["to_act"] == "marines"
    assert countdown(table, "timer") == (1, True)
    assert wait(table, 1)["turn_of"] == "stealers"
    assert types_of_events(table).count("timed_out") == 1


def test_a_clock_fires_with_no_request(database, moment):
    with serving(database) as client:
        table = create(client, clock=True)
        moment.now += 120
        store = service_of(client).store
        assert eventually(lambda: store.match(table.id).to_act == "stealers")


def test_actions_do_not_wind_the_timer_back_and_each_turn_has_its_own(client, wait):
    table = create(client, squad(0), clock={})
    wait(table, 50)
    table.play("M move 1,0")
    table.post("/undo", "marines")
    assert countdown(table, "timer") == (70, True)
    table.play("end_turn")
    assert wait(table, 1000)["to_act"] == "stealers"
    table.play("end_turn")
    assert countdown(table, "timer") == (120, True)


def test_a_dead_sergeant_shortens_the_next_turn(client):
    for seed in range(20):
        fight = mission("M#GS", M=terminator(EAST), S=sergeant(EAST), G=genestealer(EAST))
        table = create(client, fight, clock=True, seed=seed)
        assert countdown(table, "timer") == (150, True)
        table.play("end_turn", "G assault 3,0")
        if table.view()["tallies"]["marines"]["losses"]:
            break
    table.play("end_turn")
    assert countdown(table, "timer") == (120, True)


def test_the_timer_stops_while_the_stealers_decide(client, wait):
    table = create(client, mission("M+..B", M=terminator(EAST), B=blip(1)), clock=True)
    wait(table, 20)
    table.play("M open_door 1,0")
    while table.view()["to_act"] == "marines":
        table.play(table.get("/actions", "marines").json["actions"][0]["action"])
    assert wait(table, 500)["decision"] == "face"
    assert countdown(table, "timer") == (100, False)
    table.play(table.get("/actions", "stealers").json["actions"][0]["action"])
    assert countdown(table, "timer") == (100, True)


def test_an_action_that_is_late_does_not_count_though_no_worker_has_noticed(client, moment):
    table = create(client, clock=True)
    service_of(client).scheduler.close()
    moment.now += 121
    assert problem(table.submit("marines", "M move 1,0", version=0)) == (409, "stale_version")
    assert table.view()["turn_of"] == "stealers"


def test_a_clock_runs_on_across_a_restart(database, moment, wait):
    with serving(database) as client:
        table = create(client, clock=True)
        wait(table, 30)
        table.play("M move 1,0")
    moment.now += 30
    with serving(database) as client:
        assert countdown(table.through(client), "timer") == (60, True)
        assert wait(table.through(client), 60)["turn_of"] == "stealers"


def test_a_missed_decision_gets_its_default(client, wait):
    table = create(client, clock={"decision_seconds": 10})
    assert table.view()["clock"]["timer"] is None
    assert wait(table, 9)["version"] == 0
    assert wait(table, 1)["to_act"] == "stealers"
    table.play("G move 6,0")
    assert wait(table, 10)["to_act"] == "stealers"
    assert types_of_events(table).count("passed") == 1


def test_the_clock_says_which_move_was_last_its_own(client, wait):
    table = create(client, clock={"decision_seconds": 10})
    table.play("M move 1,0")
    assert "defaulted" not in table.view()["clock"]
    assert wait(table, 10)["clock"]["defaulted"] == 2
    table.play("G move 6,0")
    assert table.view()["clock"]["defaulted"] == 2


def test_a_game_of_missed_decisions_is_played_out_and_verifies(client, wait):
    table = create(client, "rescue", clock={"decision_seconds": 5}, options={"max_turns": 2})
    while wait(table, 5)["result"] is None:
        pass
    hulkcore.verify(table.get("/record").json)
    assert table.view()["clock"]["seat"] is None


def test_each_action_earns_a_new_decision_but_taking_back_earns_nothing(client, wait):
    table = create(client, clock={"decision_seconds": 10})
    wait(table, 8)
    table.play("M move 1,0")
    assert countdown(table, "decision") == (10, True)
    wait(table, 3)
    table.post("/undo", "marines")
    table.play("M move 1,0")
    assert countdown(table, "decision") == (7, True)
    table.play("M move 2,0")
    assert countdown(table, "decision") == (10, True)


@pytest.mark.parametrize("clock", [True, {"decision_seconds": 10}, {"abandon_seconds": 100}])
def test_a_seat_cannot_think_on_the_other_seats_time_and_then_take_back(client, wait, clock):
    free, timed = create(client), create(client, clock=clock)
    for table in (free, timed):
        table.play("end_turn")
    assert wait(timed, 9)["may_undo"] is None
    assert problem(timed.post("/undo", "marines")) == (409, "cannot_undo")
    assert free.post("/undo", "marines").json["view"]["to_act"] == "marines"


def test_a_pass_by_order_cannot_be_taken_back_on_the_other_seats_time(client):
    table = create(client, clock={"abandon_seconds": 100})
    table.order("marines", react="pass_this_turn")
    table.play("end_turn", "G move 6,0")
    assert problem(table.post("/undo", "marines")) == (409, "cannot_undo")


def test_a_default_move_cannot_be_taken_back_for_more_time(client, wait):
    table = create(client, "suicide-mission", clock={"decision_seconds": 10})
    table.order("stealers", automatic=["reinforce"])

    def deploy():
        table.play(table.get("/actions", "marines").json["actions"][0]["action"])

    deploy()
    assert wait(table, 10)["decision"] == "deploy"
    deploy()
    assert table.view()["may_undo"] == "marines"
    assert table.post("/undo", "marines").json["view"]["may_undo"] is None
    assert problem(table.post("/undo", "marines")) == (409, "cannot_undo")


def test_what_one_seat_takes_back_costs_the_other_no_time(client, wait):
    table = create(client, squad(0), clock={"decision_seconds": 10})
    table.play("M move 1,0", "M move 2,0")
    for _ in range(2):
        table.post("/undo", "marines")
    table.play("end_turn")
    wait(table, 8)
    table.play("G move 6,0")
    assert countdown(table, "decision") == (10, True)


def test_orders_that_answer_a_decision_earn_the_next_one_its_time(client, wait):
    table = create(client, "suicide-mission", clock={"decision_seconds": 10})
    table.order("stealers", automatic=["reinforce"])
    wait(table, 9)
    assert table.order("marines", automatic=["deploy"]).json["view"]["decision"] == "act"
    assert countdown(table, "decision") == (10, True)


def test_an_abandoned_game_is_forfeited(client, wait):
    table = create(client, clock={"abandon_seconds": 100})
    wait(table, 99)
    table.play("M move 1,0")
    assert wait(table, 99)["result"] is None
    table.order("marines", react="when_target")  # this is no move
    assert wait(table, 1)["result"] == {"winner": "stealers", "reason": "forfeit"}
    hulkcore.verify(table.get("/record").json)


def test_default_moves_do_not_hide_that_a_seat_has_gone(client, wait):
    table = create(client, clock={"decision_seconds": 40, "abandon_seconds": 100})
    for _ in range(2):
        wait(table, 40)
        table.play("end_turn")
    assert countdown(table, "abandon") == (20, True)
    assert wait(table, 20)["result"] == {"winner": "stealers", "reason": "forfeit"}


def test_an_outage_costs_one_decision_and_no_game(database, moment, wait):
    with serving(database) as client:
        hurried = create(client, clock={"decision_seconds": 10, "abandon_seconds": 100})
        slow = [create(client, clock={"abandon_seconds": 100}) for _ in range(2)]
    moment.now += 5000
    with serving(database) as client:
        hurried, returning, gone = (table.through(client) for table in (hurried, *slow))
        assert wait(hurried, 0)["version"] == 1
        assert countdown(hurried, "decision") == (10, True)
        assert wait(gone, 59)["result"] is None
        returning.play("M move 1,0")
        assert wait(gone, 1)["result"]["reason"] == "forfeit"
        assert wait(returning, 0)["result"] is None


def test_a_game_with_a_clock_waits_for_its_open_seat(client, wait):
    table = create(client, clock=True, seats={"stealers": "open"})
    assert wait(table, 1000)["clock"]["seat"] is None
    assert problem(table.submit("marines", "M move 1,0")) == (409, "seats_open")
    table.post("/seats/stealers", None)
    assert countdown(table, "timer") == (120, True)


@pytest.mark.parametrize(
    ("clock", "where"),
    [
        (1, "clock"),
        ("true", "clock"),
        ({"timr": True}, "clock"),
        ({"timer": 1}, "clock.timer"),
        ({"decision_seconds": "5"}, "clock.decision_seconds"),
        ({"decision_seconds": True}, "clock.decision_seconds"),
        ({"decision_seconds": 0}, "clock.decision_seconds"),
        ({"abandon_seconds": 1e300}, "clock.abandon_seconds"),
    ],
)
def test_a_faulty_clock_is_refused_by_its_key(app, clock, where):
    response = app.post("/v1/games", json={"mission": CORRIDOR, "clock": clock})
    assert problem(response) == (422, "invalid_request")
    assert response.json["errors"][0]["where"] == where
