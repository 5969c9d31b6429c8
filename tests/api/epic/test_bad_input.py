import pytest

import hulkcore
from tests.api.epic.tables import COUNCIL, DUEL
from tests.api.support import create, problem
from tests.epic.rules.helpers import layout, raider

MOVE = {"type": "move", "piece": "i1"}


@pytest.mark.parametrize("route", ["/actions", "/preview"])
@pytest.mark.parametrize(
    ("action", "code"),
    [
        ("i1 move nan,50", "malformed_action"),
        ("i1 move 50,inf", "malformed_action"),
        ("i1 move 50,1e400", "malformed_action"),
        (MOVE | {"path": [[50, 1e300]]}, "malformed_action"),
        (MOVE | {"path": [[50, "55"]]}, "malformed_action"),
        (MOVE | {"path": [[50, 55]] * 17}, "malformed_action"),
        (MOVE | {"path": [[50, 55, 0]]}, "malformed_action"),
        (MOVE | {"to": [50, 55]}, "malformed_action"),
        (MOVE | {"facing": 360}, "malformed_action"),
        ("end_turn", "malformed_action"),
        ([], "malformed_action"),
        ("i1 move 50,-0.01", "off_table"),
        ("i1 move 200.01,60", "off_table"),
        (MOVE | {"path": [[50, 1e9]]}, "off_table"),
        ("r1 hold", "enemy_piece"),
        ("i9 hold", "unknown_piece"),
        ("order i1 charge", "wrong_decision"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(app, contract, route, action, code):
    table = create(app, DUEL)
    body = {"action": action} | ({"version": 0} if route == "/actions" else {})
    reply = table.post(route, "imperial", body)
    assert problem(reply) == (422, code)
    contract.check_reply(reply)
    assert table.view()["version"] == 0


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
def test_a_number_that_json_cannot_hold_is_refused(app, number):
    table = create(app, DUEL)
    body = f'{{"version": 0, "action": {{"type": "move", "piece": "i1", "path": [[{number}, 1]]}}}}'
    headers = table.headers("imperial") | {"Content-Type": "application/json"}
    reply = app.post(f"{table.url}/actions", data=body, headers=headers)
    assert problem(reply) == (400, "invalid_json")


def test_a_sequence_with_a_malformed_action_plays_none(app):
    table = create(app, DUEL)
    reply = table.submit("imperial", "i1 move 50,55", "i1 move nan,0")
    assert [each["where"] for each in reply.json["errors"]] == ["actions[1]"]
    assert table.view()["version"] == 0


@pytest.mark.parametrize(
    ("settings", "code", "words"),
    [
        ({"seats": {"rebel": {"bot": "mcts"}}}, "invalid_request", "plays Space Hulk only"),
        ({"seats": {"marines": "open"}}, "invalid_request", "imperial"),
        ({"clock": True}, "invalid_request", "no timer"),
        ({"options": {"novice": True}}, "invalid_argument", "novice"),
        ({"options": {"buildings": 15}}, "invalid_argument", "0 to 14"),
        ({"ruleset": "2e"}, "invalid_mission", "ruleset"),
        ({"mission": "decoy", "ruleset": "epic"}, "invalid_mission", "Space Hulk"),
        ({"ruleset": {"extends": "epic", "sizes": {"cell": -1}}}, "invalid_mission", "sizes.cell"),
        ({"mission": DUEL | {"table": [40, 40]}}, "invalid_mission", "pieces"),
    ],
)
def test_a_game_that_cannot_be_is_refused(app, settings, code, words):
    reply = app.post("/v1/games", json={"mission": "convoy"} | settings)
    assert problem(reply) == (422, code)
    assert words in reply.json["detail"]


@pytest.mark.parametrize("mission", ["convoy", DUEL])
def test_what_only_space_hulk_has_is_refused(app, mission):
    reply = app.post("/v1/biddings", json={"mission": mission})
    assert problem(reply) == (422, "invalid_mission")
    assert "Space Hulk's missions only" in reply.json["detail"]
    (fault,) = app.post("/v1/fielded-mission", json={"mission": mission}).json["faults"]
    assert "Space Hulk's missions only" in fault["message"]


@pytest.mark.parametrize(
    ("mission", "bots"),
    [
        ("convoy", {"marines": "random"}),
        ("convoy", {"rebel": "mcts"}),
        ("decoy", {"rebel": "easy"}),
    ],
)
def test_an_estimate_with_a_side_or_a_bot_of_the_other_game_is_refused(app, mission, bots):
    reply = app.post("/v1/balance", json={"mission": mission} | bots)
    assert problem(reply) == (422, "invalid_request")


def test_a_piece_that_cannot_be_asked_about_is_refused(app, contract):
    table, waiting = create(app, DUEL), create(app, "convoy")
    for reply, expected in (
        (table.get("/pieces/x/sight"), (404, "unknown_piece")),
        (table.get("/pieces/r1/reach", "imperial"), (409, "enemy_piece")),
        (table.get("/pieces/r1/reach", "rebel"), (409, "not_your_decision")),
        (waiting.get("/pieces/i1/sight"), (422, "not_now")),
    ):
        assert problem(reply) == expected
        contract.check_reply(reply)


def test_a_faulty_mission_s_text_is_given_its_lines(app):
    text = app.get("/v1/missions/convoy/text").json["text"].replace("goal = 2", "goal = 0")
    checked = app.post("/v1/mission-check", data=text).json
    (fault,) = checked["faults"]
    assert "goal = 0" in text.splitlines()[fault["line"] - 1]
    assert (fault["where"], checked["mission"], checked["sketch"]) == ("victory.goal", None, None)


def test_pieces_that_overlap_are_a_fault_of_the_text(app):
    checked = app.post(
        "/v1/mission-check", json=layout("orders", i1=raider(9, 9), r1=raider(9, 10))
    )
    assert checked.status_code == 200
    assert checked.json["faults"][0]["where"].startswith("start.pieces")


@pytest.mark.parametrize("key", ["mission", "options", "position", "actions", "events", "undo"])
@pytest.mark.parametrize("damage", [{}, [1], "x"])
def test_a_damaged_record_is_refused(app, key, damage):
    game = hulkcore.Game(COUNCIL, seed=1, options={"max_turns": 1})
    game.apply("order i1 charge")
    reply = app.post("/v1/moments", json=game.record() | {key: damage})
    if (key, damage) == ("options", {}):  # the defaults
        assert reply.status_code == 200
    else:
        assert problem(reply) == (422, "invalid_record")


def crowd(count):
    places = {f"{'ir'[n % 2]}{n}": raider(5 + n % 30 * 5, 5 + n // 30 * 5) for n in range(count)}
    return layout("orders", spares=False, **places)


def test_a_table_holds_at_most_500_pieces(app):
    assert len(create(app, crowd(500)).view()["pieces"]) == 500
    created = app.post("/v1/games", json={"mission": crowd(501)})
    assert problem(created) == (422, "invalid_mission")
    assert "it has 501 pieces" in created.json["detail"]
    uploaded = app.post("/v1/moments", json=hulkcore.Game(crowd(501)).record())
    assert problem(uploaded) == (422, "record_too_long")


def test_pieces_that_could_be_bought_count_towards_the_limit(app):
    body = {"mission": "all-out-war", "options": {"buy_forces": True, "infantry": True}}
    assert app.post("/v1/games", json=body).status_code == 201
    body["ruleset"] = {"extends": "epic", "units": {"rhino": {"points": 1}}}
    assert problem(app.post("/v1/games", json=body)) == (422, "invalid_mission")
