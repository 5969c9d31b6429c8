"""Slow, silent and hasty clients, against the real server."""

import contextlib
import http.client
import json
import select
import socket

import pytest

from tests.api.processes import COMMAND, eventually, request, running

GET = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = (
    b"POST /v1/games HTTP/1.1\r\nHost: localhost\r\n"
    b"Content-Type: application/json\r\nContent-Length: 100000\r\n\r\n"
)


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with running(tmp_path_factory.mktemp("impatient"), client_seconds=0.5) as server:
        yield server
        assert server.stop() == (0, "")


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    with running(tmp_path_factory.mktemp("patient"), client_seconds=600) as server:
        yield server
        assert server.stop() == (0, "")


def reply_on(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.load(response)


def trickle(connection):
    """A byte every 50 ms, until the server answers."""
    while not select.select([connection], [], [], 0.05)[0]:
        connection.sendall(b" ")


def test_a_silent_client_is_dropped_without_a_word(impatient):
    with impatient.socket() as connection:
        assert connection.recv(1) == b""


def test_a_quiet_stream_and_a_long_poll_are_not(impatient):
    created = impatient.call("/v1/games", {"mission": "rescue"})
    game = f"/v1/games/{created['id']}"
    news = f"{game}/events?after={impatient.call(game)['seq']}"
    with impatient.stream(news) as stream:
        assert impatient.call(f"{news}&wait=1.5") == {"events": []}
        impatient.call(f"{game}/resign", {}, created["tokens"]["marines"])
        assert b"data: " in stream.read()


def test_headers_that_trickle_in_are_cut_off(impatient):
    with impatient.socket() as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nAccept:")
        trickle(connection)
        status, problem = reply_on(connection)
    assert (status, problem["code"]) == (408, "bad_request")
    assert "0.5 s" in problem["detail"]


def test_a_body_that_trickles_in_is_cut_off(impatient):
    with impatient.socket() as connection:
        connection.sendall(POST)
        trickle(connection)
        status, problem = reply_on(connection)
    assert (status, problem["code"]) == (400, "bad_request")


def stop_reading(server):
    """Asks for far more than the buffers hold."""
    connection = server.socket()
    connection.sendall(GET.replace(b"/healthz", b"/openapi.json") * 300)
    return connection


def is_broken(connection):
    try:
        connection.send(b"\r\n", socket.MSG_DONTWAIT)
    except ConnectionError:
        return True
    return False


def test_a_client_that_stops_reading_is_cut_off(impatient):
    with stop_reading(impatient) as connection:
        assert eventually(lambda: is_broken(connection))


def test_slow_clients_hold_up_nobody(patient):
    with contextlib.ExitStack() as stack:
        stack.enter_context(stop_reading(patient))
        for begun in (b"", GET[:20], POST + b"{") * 30:
            stack.enter_context(patient.socket()).sendall(begun)
        assert "id" in patient.call("/v1/games", {"mission": "rescue"})


def test_silent_clients_make_way_when_every_connection_is_taken(tmp_path):
    few_files = ["sh", "-c", 'ulimit -n 120 && exec "$@"', "sh", *COMMAND]
    with running(tmp_path, command=few_files, client_seconds=600) as server:
        with contextlib.ExitStack() as stack:
            silent = [stack.enter_context(server.socket()) for _ in range(200)]
            assert server.call("/healthz") == {"status": "ok"}
            assert silent[0].recv(1) == b""
        server.stop()
    (warning,) = server.log
    assert "open files" in warning["message"]


def test_a_refused_body_is_drained_and_the_connection_kept(patient):
    with contextlib.closing(patient.connect()) as connection:
        assert request(connection, "POST", "/nothing", "x" * 3_000_000).status == 404
        first = connection.sock
        assert request(connection, "GET", "/healthz").status == 200
        assert connection.sock is first


def test_a_header_cannot_change_the_path_that_a_proxy_let_through(patient):
    assert patient.request("GET", "/x/metrics", headers={"SCRIPT_NAME": "/x"}).status == 404


def test_requests_sent_at_once_are_answered_in_order(patient):
    last = b"GET /nothing HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    with patient.socket() as connection, connection.makefile("rb") as replies:
        connection.sendall(GET + GET.replace(b"GET", b"HEAD") + last)
        statuses = [line.split()[1] for line in replies if line.startswith(b"HTTP/")]
    assert statuses == [b"200", b"200", b"404"]


def test_a_client_may_wait_to_be_asked_for_its_body(patient):
    with patient.socket() as connection:
        connection.sendall(POST.replace(b"Host:", b"Expect: 100-continue\r\nHost:"))
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(b'{"mission": "rescue"}'.ljust(100_000))
        assert reply_on(connection)[0] == 201
