import hashlib

import pytest

import hulkcore
from tests.api.processes import eventually
from tests.api.support import CORRIDOR, create, problem, serving

BOTS = {"marines": {"bot": "heuristic"}, "stealers": {"bot": "random"}}


def test_an_open_seat_goes_to_the_first_who_follows_its_link(client):
    wanted = {"mission": CORRIDOR, "seats": {"marines": "open"}}
    created = client.post("/v1/games", json=wanted).json
    assert list(created["tokens"]) == ["stealers"]
    url = f"/v1/games/{created['id']}"
    assert client.get(url).json["open_seats"] == ["marines"]
    assert client.get(created["claim_urls"]["marines"]).status_code == 405  # a link's preview
    token = client.post(created["claim_urls"]["marines"]).json["token"]
    view = client.get(url, headers={"Authorization": f"Bearer {token}"}).json
    assert (view["seat"], "open_seats" in view) == ("marines", False)
    assert problem(client.post(created["claim_urls"]["marines"])) == (409, "seat_taken")


def test_only_an_open_seat_of_a_live_game_can_be_claimed(client):
    table = create(client, seats={"stealers": {"bot": "random"}})
    assert problem(table.post("/seats/marines", None)) == (409, "seat_taken")
    assert problem(table.post("/seats/stealers", None)) == (409, "seat_taken")
    assert problem(table.post("/seats/eldar", None)) == (404, "unknown_seat")
    given_up = create(client, seats={"stealers": "open"})
    given_up.post("/resign", "marines")
    assert problem(given_up.post("/seats/stealers", None)) == (409, "game_over")


def test_without_a_clock_play_need_not_wait_for_an_open_seat(client):
    table = create(client, seats={"stealers": "open"})
    assert table.submit("marines", "end_turn").json["view"]["to_act"] == "stealers"


@pytest.mark.parametrize(
    "seats",
    [
        [],
        {"eldar": "open"},
        {"marines": "bot"},
        {"marines": None},
        {"marines": {"bot": "deep-blue"}},
        {"marines": {"bot": ["random"]}},
        {"marines": {"bot": "random", "seed": 1}},
    ],
)
def test_faulty_seats_are_refused(client, seats):
    response = client.post("/v1/games", json={"mission": CORRIDOR, "seats": seats})
    assert problem(response) == (422, "invalid_request")
    assert response.json["errors"][0]["where"] == "seats"


def test_a_seat_replaces_its_own_token_and_no_other(table, shared_database):
    with serving(shared_database) as elsewhere:
        stale = table.through(elsewhere)
        first = stale.submit("marines", "M move 1,0", version=0, key="a")
        assert first.status_code == 200
        assert problem(table.post("/seats/marines/token", "stealers")) == (403, "forbidden")
        assert problem(table.post("/seats/marines/token", None)) == (401, "token_required")
        token = table.post("/seats/marines/token", "marines").json["token"]
        for refused in (
            stale.submit("marines", "M move 1,0", version=0, key="a"),
            stale.submit("marines", "M move 2,0", version=1),
            stale.get("", "marines"),
        ):
            assert problem(refused) == (401, "invalid_token")
        table.tokens["marines"] = token
        assert stale.submit("marines", "M move 2,0").status_code == 200


@pytest.mark.parametrize(("seat", "winner"), [("marines", "stealers"), ("stealers", "marines")])
def test_either_seat_may_resign_once(table, seat, winner):
    first = table.post("/resign", seat, key="a")
    assert first.json["view"]["result"]["winner"] == winner
    assert table.post("/resign", seat, key="a").data == first.data
    assert problem(table.post("/resign", winner)) == (409, "game_over")
    assert problem(table.post("/resign", None)) == (401, "token_required")


def test_a_bot_answers_and_has_no_token(client):
    table = create(client, seats={"stealers": {"bot": "heuristic"}})
    assert (list(table.tokens), table.view()["bots"]) == (["marines"], {"stealers": "heuristic"})
    table.play("end_turn")
    view = eventually(lambda: (now := table.view())["to_act"] != "stealers" and now)
    assert view["version"] > 1


def test_two_bots_play_a_seeded_game_the_same_way_twice(client):
    tables = [create(client, "rescue", seats=BOTS, options={"max_turns": 1}) for _ in range(2)]
    eventually(lambda: all(table.view()["result"] for table in tables))
    one, other = (table.get("/record").json for table in tables)
    assert one == other
    hulkcore.verify(one)


def test_every_listed_bot_can_be_seated(client):
    names = [bot["name"] for bot in client.get("/v1/bots").json["bots"]]
    assert {"random", "heuristic"} <= set(names)
    for name in names:
        assert create(client, seats={"stealers": {"bot": name}}).view()["bots"]


def test_a_server_with_its_fill_of_bot_games_refuses_only_more_of_those(database):
    with serving(database, max_bot_games=0) as client:
        response = client.post("/v1/games", json={"mission": CORRIDOR, "seats": BOTS})
        assert problem(response) == (503, "too_many_bots")
        assert create(client, seats={"marines": "open"}).tokens


def test_the_seed_is_promised_at_the_start_and_shown_at_the_end(client):
    created = client.post("/v1/games", json={"mission": CORRIDOR}).json
    url, token = f"/v1/games/{created['id']}", created["tokens"]["marines"]
    before = client.get(url).json
    assert (before["seed_hash"], "seed" in before) == (created["seed_hash"], False)
    client.post(f"{url}/resign", headers={"Authorization": f"Bearer {token}"})
    seed = client.get(url).json["seed"]
    assert hashlib.sha256(seed.encode()).hexdigest() == created["seed_hash"]
    hulkcore.verify(client.get(f"{url}/record").json, seed_hash=created["seed_hash"])


def test_a_chosen_seed_has_no_hash_from_which_to_guess_it(client):
    created = client.post("/v1/games", json={"mission": CORRIDOR, "seed": 7}).json
    assert created["seed_hash"] is None
    assert "seed_hash" not in client.get(f"/v1/games/{created['id']}").json
