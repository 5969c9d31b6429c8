"""Starting, losing a worker, and stopping, with real processes."""

import contextlib
import os
import resource
import signal
import sqlite3
import sys

import pytest

from tests.api import databases
from tests.api.processes import COMMAND, HELLO, eventually, request, running, started

JSON = {"Content-Type": "application/json"}


def serving_with(build):
    """The command, with an app of the test's own."""
    code = f"from hulkcore_api import command, server\n{build}\ncommand.serve(obj=build)"
    return [sys.executable, "-c", code]


def test_another_app_runs_under_the_same_server(tmp_path):
    with running(tmp_path, command=HELLO) as server:
        assert server.request("GET", "/").body == b"hello"
        assert server.stop() == (0, "")


def test_only_workers_are_patched_and_load_the_app(tmp_path):
    build = """
import os, sys
from gevent import monkey
def report():
    loaded = {"flask", "psycopg", "sqlalchemy"} & set(sys.modules)
    print(monkey.is_module_patched("threading"), sorted(loaded), flush=True)
os.register_at_fork(before=report)
def build(settings):
    report()
    return server.build_api(settings)
"""
    with running(tmp_path, command=serving_with(build)) as server:
        assert server.lines == ["False []\n", "False []\n", "True []\n"]


def test_a_first_worker_that_cannot_start_halts_the_server(tmp_path):
    command = [*serving_with("def build(settings): 1 / 0"), "--port=0"]
    with started(command, tmp_path) as process:
        assert "ZeroDivisionError" in process.stdout.read()
        assert process.wait() != 0


def test_a_later_worker_that_cannot_start_is_tried_again(tmp_path):
    build = """
import os
def build(settings):
    assert not os.path.exists("broken")
    return server.build_api(settings)
"""
    with running(tmp_path, command=serving_with(build)) as server:
        (tmp_path / "broken").touch()
        os.kill(server.workers()[0], signal.SIGKILL)
        eventually(lambda: "could not start" in server.output)
        (tmp_path / "broken").unlink()
        assert server.call("/healthz") == {"status": "ok"}
        assert server.stop()[0] == 0
        assert all("level" in each for each in server.log)


def test_a_worker_is_replaced_while_the_database_is_down(tmp_path):
    with databases.cluster() as cluster:
        env = {"HULKCORE_DATABASE": cluster.new_database()}
        with running(tmp_path, env=env, log_level="debug") as server:
            game = server.call("/v1/games", {"mission": "rescue"})["id"]
            cluster.stop()
            (worker,) = server.workers()
            os.kill(worker, signal.SIGKILL)
            eventually(lambda: worker not in server.workers())
            assert server.request("GET", "/healthz").json["code"] == "database_unavailable"
            cluster.start()
            assert server.call(f"/v1/games/{game}")["version"] == 0
            status, output = server.stop()
    assert status == 0
    assert cluster.password not in server.greeting + output
    assert all("level" in each for each in server.log)


def test_workers_die_with_their_master(tmp_path):
    with running(tmp_path, workers=2) as server:
        server.process.kill()
        server.wait()
        with pytest.raises(ConnectionRefusedError):
            server.socket()
    assert list(tmp_path.glob("hulkcore-metrics-*")) == []


def test_under_nohup_a_hangup_changes_nothing(tmp_path):
    with running(tmp_path, command=["nohup", *COMMAND]) as server:
        workers = server.workers()
        os.killpg(server.process.pid, signal.SIGHUP)
        assert server.call("/healthz") == {"status": "ok"}
        assert server.workers() == workers
        assert server.stop() == (0, "")


def refuses_connections(server):
    try:
        server.socket().close()
    except ConnectionError:
        return True
    return False


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_request_under_way_finishes_but_no_client_is_waited_for(tmp_path, stop):
    with (
        running(tmp_path, client_seconds=600) as server,
        contextlib.closing(server.connect()) as busy,
        contextlib.closing(sqlite3.connect(tmp_path / "hulkcore.db")) as lock,
        server.socket() as idle,
        server.socket() as slow,
    ):
        slow.sendall(b"GET / HT")
        request(busy, "GET", "/healthz")
        lock.execute("BEGIN IMMEDIATE")
        busy.request("POST", "/v1/games", b'{"mission": "rescue"}', JSON)
        server.call("/")  # by now the worker has read that request
        os.killpg(server.process.pid, stop)
        eventually(lambda: refuses_connections(server))
        assert idle.recv(1) == slow.recv(1) == b""
        lock.close()
        with busy.getresponse() as response:
            assert response.status == 201
            game = response.headers["Location"]
        assert server.wait() == (0, "")
    assert [file.name for file in tmp_path.iterdir()] == ["hulkcore.db"]
    with running(tmp_path) as server:
        assert server.call(game)["version"] == 0


@pytest.fixture
def many_files():
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4000, limits[1]))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@pytest.mark.usefixtures("many_files")
def test_a_stop_ends_two_thousand_streams_properly(tmp_path):
    usual_limit = ["sh", "-c", 'ulimit -Sn 1024 && exec "$@"', "sh", *COMMAND]
    with running(tmp_path, command=usual_limit) as server, contextlib.ExitStack() as stack:
        events = f"/v1/games/{server.call('/v1/games', {'mission': 'rescue'})['id']}/events"
        streams = [stack.enter_context(server.stream(f"{events}?after=999")) for _ in range(2000)]
        poll = stack.enter_context(contextlib.closing(server.connect()))
        poll.request("GET", f"{events}?after=999&wait=60")
        eventually(lambda: b"open_streams 2001" in server.request("GET", "/metrics").body)
        assert server.stop() == (0, "")
        assert all(each.read().endswith(b"\n\n") for each in streams)  # a cut one would raise
        with poll.getresponse() as response:
            assert (response.status, response.read()) == (200, b'{"events":[]}\n')
    assert [file.name for file in tmp_path.iterdir()] == ["hulkcore.db"]
