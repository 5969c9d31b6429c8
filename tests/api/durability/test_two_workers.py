"""Two processes on one database: two workers of a server, and two servers."""

import collections
import contextlib
import functools
import json
import random

import pytest

import hulkcore
from tests.api import processes
from tests.api.durability.clients import accepted, at_once, create, refused
from tests.api.durability.workers import PATIENT, workers_of
from tests.api.processes import eventually, running
from tests.api.support import CORRIDOR
from tests.sizes import sample

RACES = sample(10, thorough=40)
REACTION = ("M move 1,0", "end_turn", "G move 6,0", "pass", "G move 5,0", "M shoot 5,0")


@pytest.fixture(scope="module", params=[[2], [1, 1]], ids=["two-workers", "two-servers"])
def pair(request, new_database, tmp_path_factory):
    settings = PATIENT | {"database": new_database()}
    with contextlib.ExitStack() as stack:
        servers = [
            stack.enter_context(running(tmp_path_factory.mktemp("pair"), workers=n, **settings))
            for n in request.param
        ]
        yield stack.enter_context(workers_of(*servers))
        assert [server.output for server in servers] == [""] * len(servers)


def race(pair, game, *requests):
    """Each request is a function of the game, and goes through the next worker in turn."""
    for door in pair:
        door.stock(len(requests))
    sides = [game.through(pair[n % 2]) for n in range(len(requests))]
    return at_once(*map(functools.partial, requests, sides))


def submission(model, action, key=None):
    return lambda game: game.submit(model.to_act, model.version, action, key=key)


def test_a_door_leads_to_the_worker_that_it_names(tmp_path):
    with running(tmp_path, workers=2, log_level="info") as server, workers_of(server) as doors:
        wanted = {create(door).id: door for door in doors * 5}
        for game_id, door in wanted.items():
            with contextlib.closing(door.connect()) as connection:
                processes.request(connection, "GET", f"/v1/games/{game_id}")
        eventually(lambda: sum(bool(line.get("game")) for line in server.log) == len(wanted))
        served = {line["game"]: line["pid"] for line in server.log if line.get("game")}
    assert served == {game_id: door.pid for game_id, door in wanted.items()}
    assert len(set(served.values())) == 2


def test_racing_submissions_have_one_winner(pair):
    game, model = create(pair[0], "exterminate"), hulkcore.Game("exterminate", seed=1)
    chooser = random.Random(1)
    for _ in range(RACES):
        actions = chooser.choices(model.legal_actions(), k=4)
        for door in pair:  # each has the position in its cache, and thinks that it may write
            assert game.through(door).get() == model.view(None)
        replies = race(pair, game, *(submission(model, action) for action in actions))
        (winner,) = (n for n, reply in enumerate(replies) if reply.status == 200)
        assert model.apply(actions[winner]) == replies.pop(winner).json["events"]
        assert [refused(reply) for reply in replies] == [(409, "stale_version")] * 3
    assert game.events("stealers") == model.events("stealers")


def test_a_request_that_races_its_own_retry_is_played_once(pair):
    game, model = create(pair[0], "exterminate"), hulkcore.Game("exterminate", seed=1)
    chooser = random.Random(2)
    for number in range(RACES):
        action = chooser.choice(model.legal_actions())
        replies = race(pair, game, *[submission(model, action, key=str(number))] * 4)
        assert accepted(replies[0])["events"] == model.apply(action)
        assert len({reply.body for reply in replies}) == 1
    assert game.events("marines") == model.events("marines")


def test_racing_claims_of_a_seat_give_one_token(pair):
    for _ in range(RACES // 2):
        game = create(pair[0], seats={"stealers": "open"})
        replies = race(pair, game, *[lambda game: game.send("POST", "/seats/stealers")] * 4)
        assert collections.Counter(reply.json.get("code") for reply in replies) == {
            None: 1,
            "seat_taken": 3,
        }
        (game.tokens["stealers"],) = (r.json["token"] for r in replies if r.status == 200)
        assert [game.through(door).get("", "stealers")["seat"] for door in pair] == ["stealers"] * 2


def test_a_stream_gets_what_the_other_worker_commits(pair):
    game, model = create(pair[0], "exterminate"), hulkcore.Game("exterminate", seed=1)
    chooser = random.Random(3)
    with contextlib.ExitStack() as stack:
        streams = {
            seat: stack.enter_context(game.through(pair[1]).stream(seat))
            for seat in (None, "marines", "stealers")
        }
        for _ in range(RACES):
            game.play(model, chooser.choice(model.legal_actions()))
            for seat, stream in streams.items():
                expected = model.events(seat, after=stream.last_id)
                assert stream.up_to(model.view(None)["seq"]) == expected
        accepted(game.send("POST", "/resign", "marines"))
        model.resign("marines")
        for seat, stream in streams.items():
            expected = model.events(seat, after=stream.last_id)
            assert list(stream) == expected


def test_a_long_poll_gets_what_the_other_worker_commits(pair):
    game, model = create(pair[0]), hulkcore.Game(CORRIDOR, seed=1)
    for action in REACTION:
        seq = model.view(None)["seq"]
        with contextlib.closing(pair[1].connect()) as waiting:
            waiting.sock.settimeout(30)  # it must not be the end of the wait that answers
            waiting.request("GET", f"{game.url}/events?after={seq}&wait=60")
            game.play(model, action)
            if expected := model.events(None, after=seq):
                assert json.load(waiting.getresponse())["events"] == expected


def test_a_stream_cut_at_any_event_resumes_on_the_other_worker(pair):
    """Every cut is tried at each decision, of which two interrupt the Stealers' turn."""
    game, model = create(pair[0]), hulkcore.Game(CORRIDOR, seed=1)
    decisions = []
    for action in REACTION:
        decisions.append(model.decision)
        seq = model.view(None)["seq"]
        with contextlib.ExitStack() as stack:
            resumed = []
            for cut in range(seq + 1):
                with game.through(pair[cut % 2]).stream("marines") as first:
                    seen = first.up_to(cut)
                again = game.through(pair[1 - cut % 2]).stream("marines", first.last_id)
                resumed.append((seen, stack.enter_context(again)))
            game.play(model, action)
            last = model.view(None)["seq"]
            for seen, stream in resumed:
                rest = stream.up_to(last) if len(seen) < last else []
                assert seen + rest == model.events("marines")
    assert decisions.count("react") == 2


def test_a_token_replaced_through_one_worker_is_dead_on_the_other(pair):
    game, model = create(pair[0]), hulkcore.Game(CORRIDOR, seed=1)
    old = game.through(pair[1])
    old.play(model, "M move 1,0")  # that worker now has the old token in its cache
    ticket = accepted(old.send("POST", "/tickets", "marines"))["ticket"]
    with old.stream("marines") as stream, old.stream(query=f"?ticket={ticket}") as browser:
        for each in (stream, browser):
            each.up_to(model.view(None)["seq"])
        reply = game.send("POST", "/seats/marines/token", "marines")
        game.tokens["marines"] = accepted(reply)["token"]
        assert refused(old.submit("marines", 1, "M move 2,0")) == (401, "invalid_token")
        assert refused(old.send("GET", "", "marines")) == (401, "invalid_token")
        assert refused(old.send("GET", f"/events?ticket={ticket}")) == (401, "invalid_ticket")
        assert list(stream) == list(browser) == []
    game.through(pair[1]).play(model, "M move 2,0")


def test_a_game_deleted_through_one_worker_is_gone_on_the_other(pair):
    game, model = create(pair[0], seats={"stealers": "open"}), hulkcore.Game(CORRIDOR, seed=1)
    other = game.through(pair[1])
    other.play(model, "M move 1,0")
    with other.stream() as stream:
        stream.up_to(model.view(None)["seq"])
        assert game.send("DELETE", "", "marines").status == 204
        assert refused(other.submit("marines", 1, "M move 2,0")) == (404, "unknown_game")
        assert refused(other.send("GET")) == (404, "unknown_game")
        assert list(stream) == []


def test_a_deletion_that_races_a_move_leaves_no_game(pair):
    model = hulkcore.Game(CORRIDOR, seed=1)
    for _ in range(RACES // 2):
        game = create(pair[0], seats={"stealers": "open"})
        move = submission(model, "M move 1,0", key="a")
        moved, deleted = race(pair, game, move, lambda game: game.send("DELETE", "", "marines"))
        assert (moved.status, deleted.status) in ((200, 204), (404, 204))
        assert [game.through(door).send("GET").status for door in pair] == [404, 404]
