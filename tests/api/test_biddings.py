from concurrent.futures import ThreadPoolExecutor

import alembic.command
import pytest

import hulkcore
from tests.api.support import Bidders, create, dump, problem, run_sql, service_of, serving

FORCE = {"army": "terminator", "squads": [{"models": ["sergeant", "heavy", "marine"]}]}  # 8 points
DAY = 24 * 60 * 60


def opened(client, mission="suicide-mission", **settings):
    reply = client.post("/v1/biddings", json={"mission": mission, "seed": 1, **settings})
    assert reply.status_code == 201, reply.text
    return Bidders(client, reply.json["id"], reply.json["tokens"])


@pytest.mark.rule("bible.force.bidding")
@pytest.mark.parametrize(("winner", "loser"), [("host", "guest"), ("guest", "host")])
def test_the_lower_bidder_sits_down_as_the_marines_with_his_roster(client, winner, loser):
    bidders = opened(client, guest="open", options={"max_turns": 7}, hints=False, clock=True)
    bidders.tokens["guest"] = bidders.post("/guest", None).json["token"]
    assert problem(bidders.post("/guest", None)) == (409, "seat_taken")
    bidders.bid("host", 10)
    assert bidders.bid("guest", 10).json["round"] == 2
    bidders.bid(winner, 8, 2)
    assert problem(bidders.field(winner, FORCE)) == (409, "not_your_decision")
    assert bidders.bid(loser, 8.5, 2).json["status"] == "buying"
    assert problem(bidders.field(loser, FORCE)) == (409, "not_your_decision")
    dear = bidders.field(winner, {"army": "terminator", "limit": 50, "squads": ["standard"]})
    assert problem(dear) == (422, "invalid_roster")
    assert dear.json["detail"] == "limit: it costs 10, and the limit is 8"
    assert problem(bidders.game.get()) == (404, "unknown_game")

    assert bidders.field(winner, FORCE).json["status"] == "begun"
    game = bidders.game
    assert (game.view(winner)["seat"], game.view(loser)["seat"]) == ("marines", "stealers")
    assert game.get("/mission").json == hulkcore.field_roster(FORCE, "suicide-mission")
    view = game.view()
    assert (view["options"]["max_turns"], view["hints"], "clock" in view) == (7, False, True)
    mover = winner if view["to_act"] == "marines" else loser
    assert game.post("/default-move", mover, {"version": 0}).status_code == 200


@pytest.mark.rule("bible.force.bidding")
def test_no_reply_to_anyone_else_depends_on_a_sealed_bid(client):
    def seen_after(points):
        bidders = opened(client)
        assert bidders.bid("host", points).json["own_bid"] == points
        replies = [bidders.get(route, who) for route in ("", "/mission") for who in ("guest", None)]
        replies += [
            bidders.field("guest", FORCE),
            bidders.bid("guest", 1),
            bidders.bid("guest", 7, 2),
        ]
        replies += [bidders.bid(None, 7), bidders.post("/guest", None), bidders.game.get()]
        return [(each.status_code, each.text.replace(bidders.id, "")) for each in replies]

    assert seen_after(7) == seen_after(1234.5)


def test_a_retry_changes_nothing_even_after_a_tie_or_the_start(client, shared_database):
    bidders = opened(client)
    requests = [
        lambda: bidders.bid("host", 9),
        lambda: bidders.bid("guest", 9),
        lambda: bidders.bid("host", 8, 2),
        lambda: bidders.bid("guest", 9, 2),
        lambda: bidders.field("host", FORCE),
    ]
    for request in requests:
        first, stored = request(), dump(shared_database)["biddings"]
        assert (first.status_code, first.json) == (200, request().json)
        assert dump(shared_database)["biddings"] == stored
    assert problem(bidders.bid("host", 7, 2)) == (409, "not_your_decision")
    assert problem(bidders.bid("host", 8, 3)) == (409, "stale_round")
    assert problem(bidders.post("/roster", "host")) == (409, "not_your_decision")


def test_a_request_that_another_worker_overtakes_is_worked_out_again(database):
    with serving(database) as one, serving(database) as other:
        bidders, biddings = opened(one), service_of(one).biddings
        elsewhere = bidders.through(other)
        stale = biddings.find(bidders.id)
        elsewhere.bid("guest", 9)
        assert biddings.bid(stale, "host", 1, 8).bids.opened == {"host": 8, "guest": 9}
        stale = biddings.find(bidders.id)
        elsewhere.field("host", FORCE)
        stored = dump(database)
        assert biddings.field(stale, "host", FORCE).view(None)["status"] == "begun"
        assert dump(database) == stored
    with serving(database) as restarted:
        assert bidders.through(restarted).game.view("host")["seat"] == "marines"


def test_bids_that_come_at_once_tie_once_and_begin_one_game(client):
    bidders = opened(client)

    def at_once(send):
        copies = [bidders.through(client.application.test_client()) for _ in range(6)]
        with ThreadPoolExecutor(6) as pool:
            replies = list(pool.map(send, copies, ["host", "guest"] * 3))
        assert {each.status_code for each in replies} == {200}

    at_once(lambda copy, who: copy.bid(who, 9))
    assert (bidders.view()["round"], bidders.view()["to_bid"]) == (2, ["host", "guest"])
    at_once(lambda copy, who: copy.bid(who, 8 if who == "guest" else 9, 2))
    at_once(lambda copy, _: copy.field("guest", FORCE))
    assert bidders.game.view("guest")["seat"] == "marines"


def test_a_game_that_cannot_be_stored_leaves_the_bidding_as_it_was(database):
    with serving(database) as client:
        bidders = opened(client)
        bidders.bid("host", 8), bidders.bid("guest", 9), create(client)
        run_sql(database, "CREATE UNIQUE INDEX only_one ON matches (listed)")
        assert problem(bidders.field("host", FORCE)) == (500, "internal_error")
        assert bidders.view()["status"] == "buying"


@pytest.mark.parametrize(("points", "seat"), [(7, "marines"), (12, "stealers")])
def test_a_bot_bids_and_if_it_wins_buys_its_own_force(client, points, seat):
    bidders = opened(client, guest={"bot": "random"})
    view = bidders.bid("host", points).json
    assert 8 <= view["opened"]["guest"] <= 11
    if seat == "marines":
        view = bidders.post("/roster", "host").json
    assert (view["status"], bidders.game.view("host")["seat"]) == ("begun", seat)
    assert hulkcore.mission_points(bidders.game.get("/mission").json) == int(view["points"])
    assert list(bidders.game.view()["bots"]) == [{"marines": "stealers"}.get(seat, "marines")]
    assert client.delete(bidders.game.url, headers=bidders.headers("host")).status_code == 204
    assert problem(bidders.get()) == (404, "unknown_bidding")


def test_a_bidding_expires_a_week_after_its_last_change(database, moment):
    with serving(database) as client:
        bidders = opened(client)
        moment.now += 6 * DAY
        bidders.bid("host", 9)
        moment.now += 7 * DAY
        opened(client)
        assert bidders.view()["to_bid"] == ["guest"]
        moment.now += 1
        assert problem(bidders.bid("guest", 8)) == (404, "unknown_bidding")
        opened(client)
    assert bidders.id not in str(dump(database)["biddings"])


def test_bad_requests_are_refused_by_their_cause(client):
    for settings, code, where in [
        ({"mission": "training-burn"}, "invalid_mission", "ready position"),
        ({"mission": "/etc/passwd"}, "invalid_mission", "mission"),
        ({"options": {"max_trns": 1}}, "invalid_argument", "max_turns"),
        ({"guest": {"bot": "os.system"}}, "invalid_request", "unknown bot"),
        ({"ruleset": "1e"}, "invalid_request", "unknown key"),
    ]:
        reply = client.post("/v1/biddings", json={"mission": "decoy"} | settings)
        assert (problem(reply), where in reply.json["detail"]) == ((422, code), True)
    bidders = opened(client)
    assert problem(bidders.bid("host", 1.5)) == (422, "invalid_argument")
    assert problem(bidders.bid("host", "9")) == (422, "invalid_request")
    assert problem(bidders.bid(None, 9)) == (401, "token_required")
    bidders.tokens["host"] = opened(client).tokens["host"]
    assert problem(bidders.get("", "host")) == (401, "invalid_token")
    assert problem(client.get("/v1/biddings/%00")) == (404, "unknown_bidding")


def test_opening_one_is_guarded_and_counted_as_creating_a_game_is(tmp_path):
    database, body = f"sqlite:///{tmp_path / 'games.db'}", {"mission": "decoy"}
    with serving(database, games_per_hour=2) as client:
        create(client), opened(client)
        assert problem(client.post("/v1/biddings", json=body)) == (429, "rate_limited")
    with serving(database, operator_key="k" * 16) as client:
        assert problem(client.post("/v1/biddings", json=body)) == (401, "operator_key_required")


def test_a_database_from_before_biddings_keeps_its_games_and_gains_them(database, monkeypatch):
    upgrade = alembic.command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(alembic.command, "upgrade", lambda config, _: upgrade(config, "0003"))
        with serving(database) as client:
            table = create(client)
    assert "biddings" not in dump(database)
    with serving(database) as client:
        table.through(client).play("M move 1,0")
        assert opened(client).bid("host", 9).status_code == 200
