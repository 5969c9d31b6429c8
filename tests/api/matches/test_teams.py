"""Several seats a side, and the Marshall timer.

The book's seconds are 120, 30 for each leader, 60 for a psi point, and 60 less for a Patriarch.
"""

import copy
import json

import pytest

import hulkcore
from hulkcore_api.matches import opening
from hulkcore_api.matches.clocks import Alarm, Clock
from hulkcore_api.matches.table import Table
from tests.api.contract import brawls
from tests.api.processes import eventually
from tests.api.support import create, messages, problem, service_of, serving
from tests.support import EAST, WEST, blip, genestealer, mission, sergeant, terminator

SEATS = ["marines-1", "marines-2", "stealers-1", "stealers-2"]
FOUR = {"marine_seats": 2, "stealer_seats": 2}
LIBRARIAN = {"unit": "librarian", "facing": EAST}


def hall(**keys):
    """A is the first Marine seat's and B the second's; G and H are the Stealer seats'."""
    pieces = {
        "A": sergeant(EAST, squad="one"),
        "B": sergeant(EAST, squad="two"),
        "G": genestealer(WEST),
        "H": blip(3),
    }
    return mission("A......G#H\nB.......#.", ruleset="marshall", cp=2, **pieces | keys)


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


def remaining(table):
    return table.view()["clock"]["timer"]["remaining"]


def test_refusals_name_a_seat_of_a_team_as_one_player(client):
    table = create(client, hall(), options=FOUR)
    table.submit("marines-1", "A move 1,0")
    refused = table.submit("marines-2", "B move 1,1"), table.post("/undo", "marines-2")
    assert [reply.json["detail"] for reply in refused] == [
        "marines-1 is to decide: act",
        "the last action was not played by marines-2",
    ]


def test_each_seat_has_a_token_that_moves_only_its_own_pieces(client, contract):
    table = create(client, hall(), options=FOUR)
    assert list(table.tokens) == SEATS
    assert [table.view(seat)["seat"] for seat in SEATS] == SEATS
    assert table.get("/actions", "marines-2").json["actions"] == []
    assert problem(table.submit("marines-2", "B move 1,1")) == (409, "not_your_decision")
    refused = table.submit("marines-1", "B move 1,1"), table.get("/pieces/B/reach", "marines-1")
    assert list(map(problem, refused)) == [(422, "teammates_piece"), (409, "teammates_piece")]
    for reply in refused:
        contract.check_reply(reply)
    outcome = table.submit("marines-1", "A move 1,0", "hand_over", "A move 2,0").json
    assert (outcome["applied"], outcome["view"]["to_act"]) == (2, "marines-2")
    assert problem(table.post("/seats/marines-1/token", "marines-2")) == (403, "forbidden")


def test_a_side_s_name_stands_for_its_seats_but_only_a_seat_can_be_claimed(client):
    wishes = {"stealers": {"bot": "random"}, "stealers-2": "open", "marines-2": "open"}
    table = create(client, hall(), options=FOUR, seats=wishes, clock=True)
    view = table.view()
    assert list(table.tokens) == ["marines-1"]
    assert view["bots"] == {"stealers-1": "random"}
    assert view["open_seats"] == ["marines-2", "stealers-2"]
    assert problem(table.post("/seats/stealers", None)) == (404, "unknown_seat")
    assert table.post("/seats/marines-2", None).status_code == 200
    assert problem(table.submit("marines-1", "end_turn")) == (409, "seats_open")
    assert table.post("/seats/stealers-2", None).status_code == 200
    assert table.submit("marines-1", "end_turn").status_code == 200


@pytest.mark.parametrize(
    ("settings", "code", "cause"),
    [
        ({"options": FOUR, "seats": {"marines-3": "open"}}, "invalid_request", "marines-3"),
        ({"seats": {"marines-1": "open"}}, "invalid_request", "marines-1"),
        ({"options": {"marine_seats": 3}}, "invalid_argument", "squad"),
        ({"ruleset": "2e", "options": FOUR}, "invalid_argument", "marine_seats"),
        ({"ruleset": "2e", "clock": True}, "invalid_request", "no timer"),
    ],
)
def test_what_the_rules_do_not_have_is_refused(app, settings, code, cause):
    response = app.post("/v1/games", json={"mission": hall(), **settings})
    assert problem(response) == (422, code)
    assert cause in response.json["detail"]


def test_a_team_shares_its_secrets_in_views_events_and_streams_and_nobody_else_does(client):
    entry = [{"name": "E", "onto": [9, 1], "heading": "north"}]
    secret = FOUR | {"open_command_points": False}
    table = create(client, hall(entries=entry, blips={"per_turn": 1}), options=secret)
    table.play("end_turn", "end_turn")
    views = {seat: table.view(seat) for seat in (*SEATS, None)}
    for seat in ("marines-1", "marines-2"):
        table.post("/resign", seat)
    for seat, view in views.items():
        is_marine, is_stealer = seat in SEATS[:2], seat in SEATS[2:]
        hidden = next(each for each in view["pieces"] if each["id"] == "H")
        assert (hidden["count"], hidden["hides"]) == (
            (3, "genestealer") if is_stealer else (None, None)
        )
        pools = {name: pool["drawn"] for name, pool in view["command_points"].items()}
        assert pools == dict.fromkeys(("one", "two"), 2 if is_marine else None)
        events = table.get("/events", seat).json["events"]
        (drawn,) = (each for each in events if each["type"] == "blip_drawn")
        assert (drawn["count"] is not None, drawn["hides"] is not None) == (is_stealer, is_stealer)
        streamed = [each["data"] for each in messages(table.stream(seat=seat).data) if "id" in each]
        assert list(map(json.loads, streamed)) == events


def test_standing_orders_answer_only_for_their_own_seat(client):
    table = create(client, hall(turn_of="stealers"), options=FOUR)
    table.order("marines-1", react="pass_this_turn")
    view = table.submit("stealers-1", "G move 6,0").json["view"]
    assert (view["to_act"], view["pending"]["witnesses"]) == ("marines-2", ["B"])
    assert table.get("/orders", "marines-2").json["react"] == "always"
    assert table.order("marines-2", react="pass_this_turn").json["view"]["to_act"] == "stealers-1"


def test_a_seat_takes_back_its_own_actions_and_not_a_teammate_s(client):
    table = create(client, hall(), options=FOUR)
    table.play("hand_over")
    assert problem(table.post("/undo", "marines-2")) == (409, "cannot_undo")
    assert table.post("/undo", "marines-1").json["view"]["to_act"] == "marines-1"
    table.play("hand_over", "B move 1,1")
    assert problem(table.post("/undo", "marines-1")) == (409, "cannot_undo")
    assert table.post("/undo", "marines-2").status_code == 200


def test_a_bot_plays_its_seat_between_its_teammate_s_turns(client):
    table = create(client, hall(), options=FOUR, seats={"marines-1": {"bot": "heuristic"}})
    assert eventually(lambda: table.view()["to_act"] != "marines-1")
    moved = {each.get("piece") for each in table.get("/events").json["events"]}
    assert "B" not in moved


def test_a_bot_stands_in_for_one_who_resigns_and_the_last_to_resign_loses(client, contract):
    table = create(client, hall(), options=FOUR)
    first = table.post("/resign", "marines-2", key="k")
    assert (first.json["view"]["result"], first.json["applied"]) == (None, 0)
    assert table.view("marines-2")["bots"] == {"marines-2": "heuristic"}
    assert table.post("/resign", "marines-2", key="k").data == first.data
    refused = [
        table.submit("marines-2", "end_turn"),
        table.post("/undo", "marines-2"),
        table.post("/resign", "marines-2"),
        table.order("marines-2", react="always"),
    ]
    for reply in refused:
        assert problem(reply) == (409, "seat_given_up")
        contract.check_reply(reply)
    result = table.post("/resign", "marines-1").json["view"]["result"]
    assert result == {"winner": "stealers", "reason": "resigned"}


def test_a_stream_tells_that_a_seat_was_given_up(client):
    table = create(client, hall(), options=FOUR)
    with table.stream("?view=true&after=1000") as stream:
        views = (chunk for chunk in stream.response if b"event: view" in chunk)
        assert b'"bots"' not in next(views)
        table.post("/resign", "stealers-2")
        assert b'"bots":{"stealers-2":"heuristic"}' in next(views)


@pytest.mark.parametrize("teammate", ["open", {"bot": "random"}])
def test_a_side_s_only_person_resigns_for_it(client, teammate):
    table = create(client, hall(), options=FOUR, seats={"stealers-1": teammate})
    assert table.post("/resign", "stealers-2").json["view"]["result"]["winner"] == "marines"


def test_a_bot_stands_in_for_one_who_is_absent_and_the_last_absentee_forfeits(client, wait):
    apart = mission(
        "A#B#G",
        ruleset="marshall",
        A=terminator(EAST, squad="one"),
        B=terminator(EAST, squad="two"),
        G=genestealer(WEST),
    )
    table = create(client, apart, options={"marine_seats": 2}, clock={"abandon_seconds": 100})
    assert "bots" not in wait(table, 99)
    assert wait(table, 1)["bots"] == {"marines-1": "heuristic"}
    assert eventually(lambda: table.view()["to_act"] == "marines-2")
    assert wait(table, 99)["result"] is None
    assert wait(table, 1)["result"] == {"winner": "stealers", "reason": "forfeit"}
    hulkcore.verify(table.get("/record").json)


def test_a_team_shares_one_timer_which_ends_the_phase_for_all_of_it(client, wait):
    table = create(client, hall(), options=FOUR, clock=True)
    wait(table, 100)
    table.play("hand_over")
    assert (table.view()["clock"]["seat"], remaining(table)) == ("marines-2", 80)
    assert wait(table, 79)["to_act"] == "marines-2"
    assert wait(table, 1)["to_act"] == "stealers-1"


def test_each_seat_has_its_own_time_for_a_decision(client, wait):
    table = create(client, hall(), options=FOUR, clock={"decision_seconds": 10})
    assert wait(table, 10)["finished_seats"] == ["marines-1"]
    assert wait(table, 9)["to_act"] == "marines-2"
    assert wait(table, 1)["to_act"] == "stealers-1"


@pytest.mark.parametrize(("answer", "seconds"), [("pass", 150), ("L buy_time", 210)])
def test_time_is_bought_before_the_timer_starts_and_not_taken_back(client, wait, answer, seconds):
    squad = mission(
        "SL#G",
        ruleset="marshall",
        turn_of="stealers",
        S=sergeant(EAST),
        L=LIBRARIAN,
        G=genestealer(WEST),
    )
    table = create(client, squad, clock=True)
    table.play("end_turn", "pass")
    assert wait(table, 500)["decision"] == "buy_time"
    table.play(answer)
    assert problem(table.post("/undo", "marines")) == (409, "cannot_undo")
    assert wait(table, seconds - 1)["to_act"] == "marines"
    assert wait(table, 1)["to_act"] == "stealers"
    table.play("end_turn", "pass", "pass")
    assert remaining(table) == 150


def test_a_patriarch_who_is_shown_shortens_the_next_phase_and_not_this_one(client, wait):
    hidden = mission("M+..P", ruleset="marshall", M=terminator(EAST), P=blip(1, hides="patriarch"))
    table = create(client, hidden, clock=True)
    wait(table, 70)
    table.play("M open_door 1,0")
    while (view := table.view())["decision"] != "act":
        table.play(table.get("/actions", view["to_act"]).json["actions"][0]["action"])
    assert "patriarch" in [each["unit"] for each in view["pieces"]]
    assert remaining(table) == 50
    table.play("end_turn", "end_turn")
    assert remaining(table) == 60


def test_a_fight_that_is_under_way_when_time_runs_out_is_finished(client, wait):
    fight = mission(
        "SG#M", ruleset="marshall", S=sergeant(EAST), G=genestealer(WEST), M=terminator(EAST)
    )
    tables = (create(client, fight, clock=True, seed=seed) for seed in range(20))
    table = next(
        each
        for each in tables
        if each.submit("marines", "S assault 1,0").json["view"]["decision"] == "parry"
    )
    view = wait(table, 150)
    assert (view["decision"], view["clock"]["timer"]["running"]) == ("parry", False)
    table.play("pass")
    assert table.view()["turn_of"] == "stealers"


def test_house_rules_may_time_both_sides(client, wait):
    timed = {"extends": "1e", "sides": {"stealers": {"timed": True}}}
    table = create(client, hall(), ruleset=timed, clock=True)
    assert wait(table, 180)["to_act"] == "stealers"
    assert wait(table, 119)["to_act"] == "stealers"
    assert wait(table, 1)["to_act"] == "marines"
    assert remaining(table) == 180


def test_every_new_decision_has_a_default_move():
    games = {decision: game for (decision, _), (game, _) in brawls.moments().items()}
    assert games.keys() >= brawls.DECISIONS
    for game in games.values():
        sitting = opening.seat(copy.copy(game), {}, Clock(decision_seconds=1), now=0).sitting
        table = Table(sitting, now=1)
        table.sound(Alarm.DECISION)
        assert table.game.record()["actions"][-1] in game.legal_actions()
        assert table.after.version == game.version + 1
