"""Listing, deleting and expiring games, with and without an operator's key."""

import pytest

from hulkcore_api.concurrency import HeavyLane
from tests.api.processes import eventually
from tests.api.support import CORRIDOR, Table, create, dump, problem, service_of, serving

KEY = "a-key-of-enough-length"
AS_OPERATOR = {"Authorization": f"Bearer {KEY}"}
DAY = 24 * 60 * 60


@pytest.fixture
def client(database, moment):
    with serving(database) as client:
        yield client


def listed(client, query="", **request):
    return [game["id"] for game in client.get(f"/v1/games{query}", **request).json["games"]]


def delete(table, seat):
    return table.client.delete(table.url, headers=table.headers(seat))


def test_pages_give_each_game_once_newest_first_while_more_are_made(client, moment):
    made = []
    for number in range(7):
        moment.now += 0.000_123 * (number % 2)  # some share a moment
        made.append((moment.now, create(client).id))
    seen, query = [], "?limit=3"
    while query:
        page = client.get(f"/v1/games{query}").json
        seen.append([game["id"] for game in page["games"]])
        query = page["next"] and f"?limit=3&cursor={page['next']}"
        moment.now += 1
        create(client)
    newest_first = [game_id for _, game_id in sorted(made, reverse=True)]
    assert seen == [newest_first[:3], newest_first[3:6], newest_first[6:]]


def test_the_list_is_filtered(client):
    playing = create(client, "rescue")
    waiting = create(client, seats={"marines": "open"})
    over = create(client)
    over.post("/resign", "stealers")
    create(client, listed=False)
    assert sorted(listed(client)) == sorted([playing.id, waiting.id, over.id])
    for query, found in {
        "status=playing": [playing],
        "status=waiting": [waiting],
        "status=over&ruleset=1e": [over],
        "winner=marines": [over],
        "mission=rescue": [playing],
        "mission=Test&status=waiting": [waiting],
        "mission=' OR 1=1 --": [],
        "ruleset=9e": [],
    }.items():
        assert listed(client, f"?{query}") == [table.id for table in found], query


def test_a_game_s_line_says_how_it_stands(client, moment):
    table = create(client, seats={"stealers": "open"})
    moment.now += 61
    table.play("end_turn")
    assert client.get("/v1/games").json["games"] == [
        {
            "id": table.id,
            "mission": "Test",
            "ruleset": "1e",
            "status": "waiting",
            "version": 1,
            "to_act": "stealers",
            "result": None,
            "open_seats": ["stealers"],
            "bots": {},
            "has_clock": False,
            "created_at": "2027-01-15T08:00:00Z",
            "updated_at": "2027-01-15T08:01:01Z",
        }
    ]


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=101", "status=done", "cursor=1", "mission=%00"]
)
def test_a_faulty_filter_is_refused_by_name(app, query):
    response = app.get(f"/v1/games?{query}")
    assert problem(response) == (422, "invalid_request")
    assert response.json["errors"][0]["where"] == query.partition("=")[0]


def test_with_no_key_a_seat_deletes_a_game_unless_another_person_may_want_it(
    client, database, moment
):
    empty = dump(database) | {"notices": None}
    table, alone = create(client), create(client, seats={"stealers": "open"})
    table.submit("marines", "M move 1,0", key="a")
    assert problem(delete(table, None)) == (401, "token_required")
    assert problem(delete(table, "marines")) == (403, "forbidden")
    moment.now += 2 * DAY
    assert problem(delete(table, "marines")) == (403, "forbidden")
    table.post("/resign", "marines")
    moment.now += DAY - 1
    assert problem(delete(table, "marines")) == (403, "forbidden")
    moment.now += 2
    for each in (table, alone):
        assert delete(each, "marines").status_code == 204
        assert problem(each.get()) == (404, "unknown_game")
        assert problem(each.post("/resign", "marines")) == (404, "unknown_game")
    assert dump(database) | {"notices": None} == empty


def test_a_key_guards_creating_listing_and_deleting_but_not_playing(database):
    with serving(database, operator_key=KEY) as client:
        wanted = {"mission": CORRIDOR, "listed": False}
        created = client.post("/v1/games", json=wanted, headers=AS_OPERATOR).json
        table = Table(client, created["id"], created["tokens"] | {"operator": KEY})
        for headers in ({}, {"Authorization": f"Bearer {KEY}x"}, table.headers("marines")):
            for method in (client.post, client.get):
                response = method("/v1/games", json=wanted, headers=headers)
                assert problem(response) == (401, "operator_key_required")
        assert listed(client, headers=AS_OPERATOR) == [table.id]
        assert table.view("operator") == table.view(None)
        table.post("/resign", "marines")
        assert problem(delete(table, None)) == (401, "operator_key_required")
        assert problem(delete(table, "marines")) == (403, "forbidden")
        assert delete(table, "operator").status_code == 204


def test_the_operator_replaces_a_lost_token(client, database):
    table = create(client, seats={"stealers": "open"})
    with serving(database, operator_key=KEY) as guarded:
        url = f"{table.url}/seats/{{}}/token".format
        refused = guarded.post(url("stealers"), headers=AS_OPERATOR)
        assert problem(refused) == (409, "seat_has_no_token")
        token = guarded.post(url("marines"), headers=AS_OPERATOR).json["token"]
    assert problem(table.get("", "marines")) == (401, "invalid_token")
    table.tokens["marines"] = token
    assert table.view("marines")["seat"] == "marines"


def test_games_expire_by_when_they_were_last_touched(client, database, moment):
    untouched, played = create(client), create(client)
    moment.now += 2 * DAY
    played.play("M move 1,0")
    moment.now += 2 * DAY
    with serving(database, expire_days=3):
        eventually(lambda: untouched.get().status_code == 404)
    assert listed(client) == [played.id]


def test_a_short_custom_mission_does_not_queue_with_the_large_ones(client, monkeypatch):
    monkeypatch.setattr(service_of(client).ledger, "heavy", HeavyLane(most_jobs=0))
    assert create(client).view()["version"] == 0
