import pytest

from tests.api.support import create, dump, problem

SHOT = {"type": "shoot", "piece": "M", "at": [7, 0]}


def test_a_listed_action_has_its_cost_and_odds(table):
    listed = table.get("/actions", "marines").json
    (shot,) = (each for each in listed["actions"] if each["action"] == SHOT)
    assert listed["version"] == 0
    assert (shot["cost"], shot["killed"]) == (1, 0)
    assert shot["kill"] == pytest.approx(1 - (5 / 6) ** 2)  # a six on either of two dice
    assert "7,0" in shot["label"]


@pytest.mark.parametrize("seat", ["stealers", None])
def test_only_the_seat_to_act_is_offered_actions(table, seat):
    assert table.get("/actions", seat).json == {"version": 0, "actions": []}


def test_an_action_may_be_an_object_or_text(table):
    table.play({"type": "move", "piece": "M", "to": [1, 0]}, "M move 2,0")
    view = table.view()
    assert (view["version"], view["pieces"][0]["at"], view["pieces"][0]["ap"]) == (2, [2, 0], 2)


@pytest.mark.parametrize(
    ("seat", "actions", "version", "refusal"),
    [
        (None, [SHOT], 0, (401, "token_required")),
        ("marines", [SHOT], 1, (409, "stale_version")),
        ("stealers", ["G move 6,0"], 0, (409, "not_your_decision")),
        ("marines", ["G move 6,0"], 0, (422, "enemy_piece")),
        ("marines", ["M move 3,0"], 0, (422, "not_adjacent")),
        ("marines", ["X overwatch"], 0, (422, "unknown_piece")),
        ("marines", ["M move 3,0", SHOT], 0, (422, "not_adjacent")),
        ("marines", [{"type": "dance"}], 0, (422, "malformed_action")),
        ("marines", [SHOT, {"type": "move"}], 0, (422, "malformed_action")),
        ("marines", [{"type": "resign", "seat": "stealers"}], 0, (422, "malformed_action")),
    ],
)
def test_a_refusal_changes_nothing_not_even_the_dice(client, seat, actions, version, refusal):
    table, untouched = create(client), create(client)
    assert problem(table.submit(seat, *actions, version=version, key="k")) == refusal
    assert table.submit("marines", SHOT, key="k").data == untouched.submit("marines", SHOT).data


def test_a_refusal_writes_nothing(table, shared_database):
    before = dump(shared_database)
    assert table.submit("marines", "M move 3,0", key="k").status_code == 422
    assert dump(shared_database) == before


def test_a_stale_version_is_told_the_current_one(table):
    table.play("M move 1,0")
    assert table.submit("marines", "M move 2,0", version=0).json["version"] == 1


def test_a_sequence_is_played_in_order(table):
    outcome = table.submit("marines", "M move 1,0", "M move 2,0", "M turn north").json
    assert (outcome["applied"], outcome["stopped"], outcome["view"]["version"]) == (3, None, 3)
    assert [event["type"] for event in outcome["events"]] == ["moved", "moved", "turned"]


def test_a_sequence_keeps_what_came_before_an_illegal_action(table):
    outcome = table.submit("marines", SHOT, "M move 5,0", "M move 1,0").json
    assert (outcome["applied"], outcome["stopped"]["code"]) == (1, "not_adjacent")
    assert outcome["events"][0]["type"] == "shot"
    assert table.view("marines") == outcome["view"]


def test_a_sequence_never_answers_for_the_other_seat(table):
    table.play("end_turn")
    outcome = table.submit("stealers", "G move 6,0", "pass", "G move 5,0").json
    assert (outcome["applied"], outcome["stopped"]["code"]) == (1, "not_your_decision")
    assert (table.view()["to_act"], table.view()["decision"]) == ("marines", "react")


def test_undo_takes_back_a_move_and_counts_as_an_action(table):
    before = table.view("marines")
    table.play("M move 1,0")
    outcome = table.post("/undo", "marines").json
    assert [event["type"] for event in outcome["events"]] == ["undone"]
    assert (outcome["view"]["pieces"], outcome["view"]["version"]) == (before["pieces"], 2)


def test_undo_is_refused_after_a_roll(table):
    table.play(SHOT)
    assert problem(table.post("/undo", "marines")) == (409, "cannot_undo")


def test_undo_is_only_for_the_seat_that_acted(table):
    table.play("M move 1,0")
    assert problem(table.post("/undo", "stealers")) == (409, "cannot_undo")
    assert problem(table.post("/undo", None)) == (401, "token_required")
    assert problem(table.post("/undo", "marines", {"version": 0})) == (409, "stale_version")
    assert table.post("/undo", "marines", {"version": 1}).status_code == 200
