import http.client
import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import hulkcore
from hulkcore_api.command import serve
from tests.api.processes import SECONDS_TO_HANG, running, started

EXAMPLE = Path(__file__).parents[2] / "examples" / "play_over_http.py"


def test_the_example_finishes_a_game_whose_server_is_killed_half_way(tmp_path):
    with running(tmp_path) as first:
        arguments = ["--url", first.url, "--seed", "0"]
        with started([sys.executable, EXAMPLE, *arguments]) as example:
            game = example.stdout.readline().split()[-1].removeprefix(first.url)
            lines = [example.stdout.readline() for _ in range(40)]
            first.process.kill()
            first.wait()
            assert example.poll() is None
            with running(tmp_path, first.port) as second:
                lines += example.stdout.readlines()
                assert example.wait() == 0, lines[-1]
                record = second.call(f"{game}/record")
    *told, last = (line.strip() for line in lines)
    assert told == [f"{each['seq']} {each['text']}" for each in record["events"][-len(told) :]]
    assert last == f"Result after {record['version']} actions: {json.dumps(record['result'])}"
    hulkcore.verify(record)


def exchange(server, request):
    with socket.create_connection(("127.0.0.1", server.port), SECONDS_TO_HANG) as connection:
        connection.sendall(request.encode())
        with http.client.HTTPResponse(connection) as response:
            response.begin()
            assert response.headers["Content-Type"] == "application/problem+json"
            return response.status, response.read().decode()


def test_broken_http_gets_a_problem_and_no_token_is_logged(tmp_path):
    with running(tmp_path) as server:
        token = server.call("/v1/games", {"mission": "rescue"})["tokens"]["marines"]
        chunked = "Content-Type: application/json\r\nTransfer-Encoding: chunked"
        too_long = "Content-Length: 9000000\r\n\r\n"
        replies = [
            exchange(server, request)
            for request in (
                f"GET / HTTP/1.1\r\nHost: localhost\r\nAuthorization Bearer {token}\r\n\r\n",
                f"GET /{token * 100} HTTP/1.1\r\nHost: localhost\r\n\r\n",
                f"POST /v1/games HTTP/1.1\r\nHost: localhost\r\n{chunked}\r\n\r\n{token}\r\n",
                f"POST /v1/games HTTP/1.1\r\nHost: localhost\r\n{too_long}",
                f"POST /v1/games HTTP/1.1\r\nHost: localhost\r\n{too_long}{' ' * 9_000_000}",
            )
        ]
        server.process.terminate()
        assert server.wait() == (0, "")
    assert [status for status, _ in replies] == [400, 414, 400, 413, 413]
    assert token not in repr(replies)


def test_ctrl_c_stops_it_cleanly_despite_an_idle_client(tmp_path):
    with running(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)):
        assert str(tmp_path / "hulkcore.db") in server.greeting
        server.call("/v1/games", {"mission": "rescue"})
        os.killpg(server.process.pid, signal.SIGINT)  # a terminal signals the whole group
        assert server.wait() == (0, "")
    assert [file.name for file in tmp_path.iterdir()] == ["hulkcore.db"]


def test_closing_the_terminal_stops_it(tmp_path):
    with running(tmp_path) as server:
        os.killpg(server.process.pid, signal.SIGHUP)
        assert server.wait()[0] == 0


def failure(*arguments):
    result = CliRunner().invoke(serve, arguments, catch_exceptions=False)
    assert result.exit_code != 0
    (line,) = result.output.splitlines()
    return line


def test_a_busy_port_is_one_message_and_makes_no_database(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        line = failure("--port", port, "--database", f"sqlite:///{tmp_path}/games.db")
    assert port in line
    assert "in use" in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("notes.txt", "URL"),
        ("mysql:///games", "SQLite"),
        ("sqlite:///notes.txt", "not a data"),
    ],
)
def test_a_bad_database_is_one_message(tmp_path, monkeypatch, url, cause):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("Buy more dice.\n")
    assert cause in failure("--port", "0", "--database", url)
    assert Path("notes.txt").read_text() == "Buy more dice.\n"


def test_the_command_loads_without_flask():
    code = "import sys, hulkcore_api.command; print({'flask', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
