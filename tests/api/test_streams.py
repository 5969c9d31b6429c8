"""The test client reads a stream one chunk at a time, so a test can play in between."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hulkcore_api import history
from tests.api.processes import eventually
from tests.api.support import create, messages, problem, service_of, serving


def opened(response):
    assert (response.status_code, response.mimetype) == (200, "text/event-stream")
    chunks = iter(response.response)
    assert messages(next(chunks)) == [{"retry": "1000"}]
    return chunks


def events_in(stream):
    told = [each for each in messages(stream) if "id" in each]
    assert all(int(each["id"]) == json.loads(each["data"])["seq"] for each in told)
    return [json.loads(each["data"]) for each in told]


@pytest.mark.parametrize("seat", ["marines", "stealers", None])
def test_a_stream_tells_the_past_then_the_news_and_ends_with_the_game(table, seat):
    with table.stream(seat=seat) as response:
        chunks = opened(response)
        told = events_in(next(chunks))
        assert told == table.get("/events", seat).json["events"]
        table.play("M move 1,0")
        news = events_in(next(chunks))
        assert [event["type"] for event in news] == ["moved"]
        table.post("/resign", "marines")
        told += news + events_in(b"".join(chunks))
    assert told == table.get("/events", seat).json["events"]


def test_a_stream_resumes_from_every_cursor_and_is_told_when_to_stop(table, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 3)
    table.play("M overwatch", "end_turn", "G move 6,0")
    table.post("/resign", "stealers")
    events = table.get("/record").json["events"]
    for cursor in range(len(events)):
        with table.stream("?after=1", "marines", {"Last-Event-ID": str(cursor)}) as response:
            assert events_in(response.data) == events[cursor:]
    assert table.stream(f"?after={len(events)}").status_code == 204


def test_a_stream_with_views_shows_a_claim_but_not_another_seat_s_orders(client):
    table = create(client, seats={"marines": "open"})
    with table.stream("?view=true") as response:
        chunks = opened(response)
        assert json.loads(messages(next(chunks))[-1]["data"]) == table.view()
        table.post("/seats/marines", None)
        assert [each["event"] for each in messages(next(chunks))] == ["view"]
        table.order("stealers", automatic=["face"])
        table.post("/resign", "stealers")
        event, view = messages(b"".join(chunks))
    assert json.loads(event["data"])["type"] == "game_over"
    assert json.loads(view["data"]) == table.view()


def test_a_quiet_stream_has_heartbeats(shared_database):
    with (
        serving(shared_database, heartbeat_seconds=0.01) as client,
        create(client).stream("?after=1000") as response,
    ):
        chunks = opened(response)
        assert [messages(next(chunks)) for _ in range(2)] == [[{"": "heartbeat"}]] * 2


@pytest.mark.parametrize("ending", ["token", "deletion", "shutdown"])
def test_a_stream_ends_when_it_may_not_go_on(shared_database, ending):
    with serving(shared_database) as client:
        table = create(client, seats={"stealers": "open"})
        with table.stream(seat="marines") as response:
            chunks = opened(response)
            next(chunks)
            if ending == "token":
                table.tokens["marines"] = table.post("/seats/marines/token", "marines").json[
                    "token"
                ]
                table.play("M move 1,0")
            elif ending == "deletion":
                client.delete(table.url, headers=table.headers("marines"))
            else:
                service_of(client).end_streams()
            assert list(chunks) == []


def test_a_long_poll_waits_for_the_next_event(table):
    seq, feed = table.view()["seq"], service_of(table.client).feed
    assert table.get(f"/events?after={seq}&wait=0.01").json == {"events": []}
    assert len(table.get(f"/events?after={seq - 1}&wait=60").json["events"]) == 1
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(table.get, f"/events?after={seq}&wait=60")
        eventually(lambda: feed.followers)
        table.order("marines", react="when_target")  # a change, but no event
        played = table.submit("marines", "M move 1,0")
    assert poll.result().json["events"] == played.json["events"]
    assert feed.followers == 0


def test_a_ticket_opens_one_seat_s_events_for_a_minute_and_nothing_else(database, moment):
    with serving(database) as client:
        table, other = create(client), create(client)
        ticket = table.post("/tickets", "marines").json["ticket"]
        assert table.tokens["marines"] not in ticket
        own = table.get("/events", "marines").json["events"]
        assert own != table.get("/events").json["events"]
        moment.now += 60
        with table.stream(f"?ticket={ticket}") as response:
            assert events_in(next(opened(response))) == own
        assert table.get(f"?ticket={ticket}").json["seat"] is None
        as_token = client.get(table.url, headers={"Authorization": f"Bearer {ticket}"})
        assert problem(as_token) == (401, "invalid_token")
        for game, wrong in [(other, ticket), (table, f"9{ticket}"), (table, ""), (table, "é.é")]:
            assert problem(game.stream(f"?ticket={wrong}")) == (401, "invalid_ticket")
        moment.now += 1
        assert problem(table.stream(f"?ticket={ticket}")) == (401, "invalid_ticket")


def test_a_new_token_ends_the_old_one_s_tickets(table):
    ticket = table.post("/tickets", "marines").json["ticket"]
    table.post("/seats/marines/token", "marines")
    assert problem(table.get(f"/events?ticket={ticket}")) == (401, "invalid_ticket")


def test_streams_past_the_limit_are_refused_until_one_closes(shared_database):
    with serving(shared_database, max_streams=1) as client:
        table = create(client)
        with table.stream():
            assert problem(table.stream()) == (503, "too_many_streams")
            assert problem(table.get("/events?after=99&wait=1")) == (503, "too_many_streams")
            assert table.get("/events").status_code == 200
        with table.stream() as response:
            assert response.status_code == 200


@pytest.mark.parametrize("query", ["wait=61", "wait=-1", "wait=nan", "view=maybe"])
def test_a_faulty_query_is_refused_by_name(table, query):
    response = table.get(f"/events?{query}")
    assert problem(response) == (422, "invalid_request")
    assert response.json["errors"][0]["where"] == query.partition("=")[0]
