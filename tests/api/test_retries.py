"""Retries and races: an action is played once, and none is dropped in silence."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from hulkcore_api.store.games import GameStore
from tests.api.support import create, problem, serving

SHOT = "M shoot 7,0"


def test_a_retry_gets_the_first_answer_even_after_more_play_and_a_restart(table, shared_database):
    first = table.submit("marines", SHOT, version=0, key="a")
    table.play("M turn north")
    with serving(shared_database) as restarted:
        again = table.through(restarted).submit("marines", SHOT, version=0, key="a")
    assert (again.status_code, again.data) == (200, first.data)
    assert table.view()["version"] == 2


def test_a_retried_undo_takes_back_one_action(table):
    table.play("M move 1,0", "M move 2,0")
    first = table.post("/undo", "marines", key="a")
    assert table.post("/undo", "marines", key="a").data == first.data
    assert table.view()["pieces"][0]["at"] == [1, 0]


def test_a_key_belongs_to_one_request(table):
    table.submit("marines", "M move 1,0", version=0, key="a")
    for reuse in (
        table.submit("marines", "M turn north", version=0, key="a"),
        table.submit("marines", "M move 1,0", version=1, key="a"),
        table.post("/undo", "marines", key="a"),
    ):
        assert problem(reuse) == (422, "idempotency_key_reused")
    assert table.view()["version"] == 1


def test_a_key_does_not_fetch_the_answer_of_another_seat_or_game(table, client):
    table.submit("marines", "M move 1,0", version=0, key="a")
    stolen = table.submit("stealers", "M move 1,0", version=0, key="a")
    assert problem(stolen) == (409, "stale_version")
    assert create(client).submit("marines", "M turn north", key="a").status_code == 200


@pytest.fixture
def race(table, shared_database, monkeypatch):
    """Sends two requests through two apps, and holds each back until both are ready to commit."""
    both_ready, advance = threading.Barrier(2, timeout=30), GameStore.advance

    def advance_together(*arguments):
        both_ready.wait()
        return advance(*arguments)

    def run(*submissions):
        with serving(shared_database) as other, ThreadPoolExecutor(2) as pool:
            sent = [
                pool.submit(table.through(client).submit, "marines", action, version=0, key=key)
                for client, (action, key) in zip((table.client, other), submissions, strict=True)
            ]
            return sorted((each.result() for each in sent), key=lambda reply: reply.status_code)

    monkeypatch.setattr(GameStore, "advance", advance_together)
    return run


def test_two_submissions_against_one_version_give_one_200_and_one_409(table, race):
    winner, loser = race((SHOT, "a"), ("M move 1,0", "b"))
    assert winner.status_code == 200
    assert problem(loser) == (409, "stale_version")
    assert table.view("marines") == winner.json["view"]
    events = table.get("/events", "marines").json["events"]
    assert events[-len(winner.json["events"]) :] == winner.json["events"]


def test_a_retry_that_races_its_original_gets_the_same_answer(table, race):
    first, second = race((SHOT, "a"), (SHOT, "a"))
    assert (first.status_code, second.status_code, first.data) == (200, 200, second.data)
    assert table.view()["version"] == 1
