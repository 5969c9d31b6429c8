"""The client, against a real server."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import hulkcore
from hulkcore.client import Client, Refused
from hulkcore.client.connection import Connection
from tests.api.processes import SECONDS_TO_HANG
from tests.api.support import CORRIDOR
from tests.client.games import bot, seated


@pytest.fixture
def pool():
    threads = ThreadPoolExecutor(6)
    yield threads
    threads.shutdown(wait=False)  # after a failure, they end with the server


def test_a_remote_game_is_the_game_that_its_seed_gives(client):
    marines, stealers = seated(client)
    model = hulkcore.Game(CORRIDOR, seed=1)
    assert (marines.mission(), marines.view()) == (model.mission, model.view("marines"))
    assert [each["action"] for each in marines.actions()["actions"]] == model.legal_actions()
    assert marines.local().legal_actions() == model.legal_actions()
    outcome = marines.apply("M move 1,0", {"type": "move", "piece": "M", "to": (2, 0)}, version=0)
    assert outcome["events"] == model.apply("M move 1,0") + model.apply("M move 2,0")
    assert marines.undo()["view"]["pieces"][0]["at"] == [1, 0]
    assert marines.give_orders(react="when_target")["orders"]["react"] == "when_target"
    assert stealers.resign()["view"]["result"] == {"winner": "marines", "reason": "resigned"}
    assert stealers.events(after=2) == hulkcore.replay(marines.record()).events("stealers", 2)


def test_a_hint_can_be_played_as_it_comes(client):
    marines, _ = seated(client)
    hint = marines.hint("easy")
    assert (hint["level"], marines.apply(hint["action"], version=0)["applied"]) == ("easy", 1)


def test_a_refusal_has_the_servers_code_and_words(client):
    marines, _ = seated(client)
    with pytest.raises(Refused, match=r"at version 0, not 5 \(409 stale_version\)") as caught:
        marines.apply("end_turn", version=5)
    assert (caught.value.status, caught.value.problem["version"]) == (409, 0)
    with pytest.raises(Refused) as caught:
        client.game(marines.id, "wrong").wait()
    assert caught.value.code == "invalid_token"
    assert marines.token not in repr(marines)


@pytest.mark.parametrize(
    ("mission", "settings"),
    [
        ("suicide-mission", {"ruleset": {"extends": "2e", "units": {"terminator": {"ap": 5}}}}),
        ("welding-detail", {"options": {"marine_seats": 2, "max_turns": 1}}),
    ],
    ids=["house rules", "teams"],
)
def test_bots_in_every_seat_finish_a_game_and_hear_each_event_once(client, pool, mission, settings):
    games = seated(client, mission, **{"options": {"max_turns": 2}} | settings)
    heard = [[] for _ in games]
    watched = pool.submit(list, client.game(games[0].id).follow())
    plays = [
        pool.submit(game.play, bot(), on_event=told.append)
        for game, told in zip(games, heard, strict=True)
    ]
    views = [each.result(SECONDS_TO_HANG) for each in plays]
    whole = hulkcore.replay(games[0].record())
    assert watched.result(SECONDS_TO_HANG) == whole.events(None)
    for view, told in zip(views, heard, strict=True):
        assert view["result"] == whole.result
        assert told == whole.events(view["seat"], told[0]["seq"] - 1)


def test_a_seed_repeats_a_game_against_the_servers_bot(client):
    def actions():
        (marines,) = seated(client, seats={"stealers": {"bot": "heuristic"}})
        marines.play(bot("random"), seed=5)
        return marines.record()["actions"]

    assert actions() == actions()


def test_waiting_ends_at_the_seats_next_decision(client, pool):
    marines, stealers = seated(client)
    waiting = pool.submit(stealers.wait)
    marines.apply("M move 1,0", version=0)
    marines.apply("end_turn", version=1)
    assert waiting.result(SECONDS_TO_HANG) == stealers.view()
    assert stealers.view()["to_act"] == "stealers"


def test_waiting_ends_with_a_refusal_if_the_token_is_replaced(client, server, pool):
    marines, stealers = seated(client)
    following = stealers.follow()
    next(following)
    server.call(f"/v1/games/{marines.id}/seats/stealers/token", {}, stealers.token)
    with pytest.raises(Refused, match="invalid_token"):
        pool.submit(list, following).result(SECONDS_TO_HANG)


def test_a_game_with_a_clock_is_waited_for_until_every_seat_is_taken(client, monkeypatch):
    (marines,) = seated(client, seats={"stealers": "open"}, clock={"abandon_seconds": 3600})
    stream = Connection.stream

    def claiming_once_it_waits(*arguments, **query):
        for name, data in stream(*arguments, **query):
            yield name, data
            if data.get("open_seats"):
                client.claim(marines.id, "stealers")

    monkeypatch.setattr(Connection, "stream", claiming_once_it_waits)
    assert marines.view()["to_act"] == "marines"
    assert "open_seats" not in marines.wait()


def test_a_bot_that_is_overtaken_is_asked_again(client):
    marines, stealers = seated(client)
    versions, told = [], []

    class Slow:
        def choose(self, game):
            versions.append(game.version)
            if len(versions) == 1:
                marines.apply("M move 1,0", version=0)
            else:
                stealers.resign()
            return "end_turn"

    last = marines.play(Slow(), on_event=told.append)
    assert (versions, last["result"]["reason"]) == ([0, 1], "resigned")
    assert told == marines.events(told[0]["seq"] - 1)
    assert told[0]["type"] == "moved"


def test_a_spectator_or_a_thing_that_is_no_bot_cannot_play(client):
    marines, _ = seated(client)
    with pytest.raises(hulkcore.InvalidArgument, match="needs a seat's token"):
        client.game(marines.id).play(bot())
    with pytest.raises(hulkcore.InvalidArgument, match="has a method choose"):
        marines.play("heuristic")


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda _: Client("127.0.0.1:8000"), "address is like"),
        (lambda _: Client("http://127.0.0.1:99999"), "address is like"),
        (lambda _: Client("http://127.0.0.1:x"), "address is like"),
        (lambda _: Client(None), "not None"),
        (lambda _: Client("http://me:hush@127.0.0.1"), "no user, password"),
        (lambda _: Client("http://127.0.0.1", patience=float("nan")), "patience is seconds"),
        (lambda client: client.game("../x"), "'../x' is not the id of a game"),
        (lambda client: client.game("a", "hush\nhush"), "a token is one word"),
        (lambda client: client.claim("a", "a/token"), "not the name of a seat"),
        (lambda client: client.create_game("rescue", seed=b""), "cannot be sent as JSON"),
    ],
)
def test_a_bad_argument_is_refused_without_showing_a_secret(client, call, complaint):
    with pytest.raises(hulkcore.InvalidArgument, match=complaint) as caught:
        call(client)
    assert "hush" not in str(caught.value)


def test_the_pages_example_runs(server, capsys):
    page = (Path(__file__).parents[2] / "docs" / "client.md").read_text()
    code = page.partition("```python\n")[2].partition("```")[0]
    short = code.replace("seats=", 'options={"max_turns": 1}, seats=')
    exec(short.replace("http://127.0.0.1:8000", server.url), {})
    assert capsys.readouterr().out.splitlines()[-1].startswith("{'winner': ")
