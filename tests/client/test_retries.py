"""The client, when the network or the server fails."""

import json
import pickle
import socket
import subprocess
import sys
import types

import pytest

from hulkcore.client import Client, Refused, Unreachable, connection
from tests.api.support import CORRIDOR
from tests.client.games import seated
from tests.client.relay import LOST_REPLY, Answer, problem


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The client's time passes only while it sleeps."""
    slept = []
    clock = types.SimpleNamespace(sleep=slept.append, monotonic=lambda: sum(slept))
    monkeypatch.setattr(connection, "time", clock)
    return slept


@pytest.fixture
def relayed(relay):
    with Client(relay.url, patience=30) as made:
        yield made


def test_an_action_whose_reply_is_lost_is_played_once(relay, relayed, caplog):
    marines, _ = seated(relayed)
    relay.faults += [LOST_REPLY, Answer(502), LOST_REPLY]
    outcome = marines.apply("M move 1,0", version=0)
    keys = [key for _, _, key in relay.seen[1:]]
    assert (len(keys), len(set(keys))) == (4, 1)
    assert outcome["view"] == marines.view()
    assert outcome["view"]["version"] == 1
    assert caplog.text.count("trying again for up to 30 seconds") == 1


def test_an_undo_whose_reply_is_lost_takes_back_one_action(relay, relayed):
    marines, _ = seated(relayed)
    marines.apply("M move 1,0", "M move 2,0", version=0)
    relay.faults.append(LOST_REPLY)
    marines.undo()
    assert marines.view()["pieces"][0]["at"] == [1, 0]


@pytest.mark.parametrize("fault", [LOST_REPLY, Answer(504)])
def test_a_creation_that_may_have_been_done_is_not_repeated(relay, relayed, fault):
    relay.faults.append(fault)
    with pytest.raises(Unreachable, match="may have been done"):
        relayed.create_game(CORRIDOR)
    assert len(relay.seen) == 1


def test_it_waits_as_long_as_the_server_asks(relay, relayed, pauses):
    relay.faults += [problem(429, "rate_limited", 7), problem(503, "server_busy", 3)]
    assert relayed.create_game(CORRIDOR)["tokens"].keys() == {"marines", "stealers"}
    assert pauses == [7, 3]


@pytest.mark.parametrize("fault", [problem(429, "rate_limited", 31), problem(500, "a_fault")])
def test_it_gives_up_at_once_where_waiting_cannot_help(relay, relayed, pauses, fault):
    relay.faults.append(fault)
    with pytest.raises(Refused, match="not now") as caught:
        relayed.game("a").view()
    assert (pickle.loads(pickle.dumps(caught.value)).status, pauses) == (fault.status, [])


@pytest.mark.parametrize("patience", [0, 20])
def test_patience_runs_out(pauses, patience):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        with Client(url, patience=patience) as client, pytest.raises(Unreachable, match=url):
            client.create_game("rescue")
    assert sum(pauses) == pytest.approx(patience)
    assert max(pauses, default=0) <= 2


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (Answer(200), "answered 200, and not as a hulkcore server"),
        (Answer(200, b"{}"), "answered 200, and not as"),
        (Answer(404, b"[]"), "answered 404, and not as"),
        (Answer(301, b"", (("Location", "/moved"),)), "it redirects to '/moved'"),
    ],
)
def test_another_kind_of_server_is_named_as_such(relay, relayed, answer, complaint):
    relay.faults.append(answer)
    with pytest.raises(Unreachable, match=complaint):
        relayed.game("a", "token").view()
    assert len(relay.seen) == 1


def test_a_stream_that_breaks_in_a_message_is_resumed(relay, relayed):
    marines, _ = seated(relayed)
    marines.apply("M move 1,0", "M move 2,0", version=0)
    marines.resign()
    first, *rest = marines.events()
    first["text"] += "\u2028 is no end of a line here"
    data = json.dumps(first, ensure_ascii=False)
    cut = f'event: new\ndata: 1\n\n: heartbeat\n\nid: 1\ndata: {data}\n\nid: 2\ndata: {{"seq'
    relay.faults.append(Answer(200, cut.encode()))
    assert list(marines.follow()) == [first, *rest]


def test_a_proxy_is_not_used_for_this_machine(relay, server, monkeypatch):
    monkeypatch.setenv("http_proxy", relay.url)
    monkeypatch.setenv("no_proxy", "")
    with Client(server.url) as client:
        assert (len(seated(client)), relay.seen) == (2, [])


def test_httpx_is_needed_only_by_the_client_and_its_lack_is_explained():
    script = """
import sys
sys.modules["httpx"] = None
from hulkcore.cli import main
main(["seat", "http://127.0.0.1/v1/games/a", "random"])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "Error: the HTTP client needs httpx: pip install 'hulkcore[client]'\n"
