"""Gunicorn's gevent worker, made firm with slow clients, quick to stop, and discreet."""

import contextlib
import gc
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from typing import Any

import gevent
import gevent.socket
import orjson
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn import http
from gunicorn.arbiter import Arbiter
from gunicorn.http import errors
from gunicorn.workers.base_async import AsyncWorker
from gunicorn.workers.ggevent import GeventWorker

from . import limits, problems
from .operation import logs
from .operation.connection import Connection

SECONDS_TO_FINISH = 8
"""For the requests under way at a stop. It outlasts a wait for a locked database."""

_SECONDS_FOR_CLIENTS = 0.25
_SECONDS_TO_LINGER = 1
_SECONDS_BETWEEN_TRIES = 1
_MOST_BYTES_DISCARDED = 20 * limits.BODY_BYTES
_PIECE_BYTES = 65536
_STATUSES = {errors.LimitRequestLine: 414, errors.LimitRequestHeaders: 431}
_STOPS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)

# Each system call of the loop waits this long for a real thread to give the interpreter back.
_SWITCH_SECONDS = 0.0002
# A full collection of a busy worker stops it for a tenth of a second, so they are made rare.
_COLLECTION_THRESHOLDS = (20_000, 20, 50)


class Worker(GeventWorker):
    def init_process(self) -> None:
        self._heed_signals()  # until now they went to a copy of the master's queue
        self._waiting: dict[Connection, None] = {}
        super().init_process()

    def init_signals(self) -> None:
        super().init_signals()
        self._heed_signals()

    def _heed_signals(self) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the master decides what it means
        for number in _STOPS:
            signal.signal(number, self.handle_exit)

    def load_wsgi(self) -> None:
        """Gunicorn halts if any worker cannot start. Only the first ones should have that say."""
        gevent.get_hub().print_exception = lambda _, *error: logs.uncaught(*error)
        gc.disable()  # imports make too little garbage to be worth looking for
        try:
            super().load_wsgi()
        except Exception:
            self.log.exception("a worker could not start")
            if self.age <= self.cfg.workers:
                os._exit(Arbiter.WORKER_BOOT_ERROR)
            gevent.sleep(_SECONDS_BETWEEN_TRIES if self.alive else 0)
            os._exit(1)
        gc.freeze()
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        gc.enable()
        sys.setswitchinterval(_SWITCH_SECONDS)

    def run(self) -> None:
        (listener,) = self.sockets
        self._address = listener.getsockname()
        self._pool = Pool(self.worker_connections)
        server = StreamServer(listener, self._converse, spawn=self._pool)
        if self.cfg.workers > 1:
            server.max_accept = 1  # or one worker would take a whole burst
        server.start()
        while self.alive:
            self.tmp.notify()  # or the master would take it for hung
            with contextlib.suppress(TimeoutError):
                gevent.socket.wait_read(self.PIPE[0], 1)  # a signal writes to it
                os.read(self.PIPE[0], _PIECE_BYTES)
        server.close()
        self._finish()
        os._exit(0)  # no thread is waited for

    def _finish(self) -> None:
        service = getattr(self.wsgi, "extensions", {}).get("hulkcore")
        if service:
            service.end_streams()
        for connection in [each for each in self._waiting if each.is_idle]:
            connection.cut()
        deadline = time.monotonic() + SECONDS_TO_FINISH
        while not self._pool.join(_SECONDS_FOR_CLIENTS) and time.monotonic() < deadline:
            for connection in list(self._waiting):
                connection.cut()
        if service:
            service.close()

    def _converse(self, client: socket.socket, address: Any) -> None:
        if self._pool.full() and self._waiting:
            next(iter(self._waiting)).cut()  # the longest silent makes room for the next client
        connection = Connection(client, self.app.serving.client_seconds, self._waiting)
        requests = http.get_parser(self.cfg, connection, address)
        try:
            while self._answer_next(requests, connection, address):
                gevent.sleep(0)  # a client may have sent many requests at once
        except (OSError, StopIteration):
            pass  # the client has gone, or was too slow
        except errors.ParseException as error:
            # Gunicorn would answer in HTML, and log the faulty line, which may hold a token.
            detail = f"the request cannot be read as HTTP ({type(error).__name__})"
            _refuse(connection, problems.Problem("bad_request", detail, _STATUSES.get(type(error))))
        except Exception:
            self.log.exception("a request failed outside the app")
            _refuse(connection, problems.internal_error())
        finally:
            connection.close()

    def _answer_next(self, requests: Any, connection: Connection, address: Any) -> bool:
        """Whether the connection can take another request."""
        connection.expect_request()
        try:
            request = next(requests)
        except TimeoutError:
            if not connection.is_idle:
                detail = f"the request took over {self.app.serving.client_seconds:g} s to arrive"
                _refuse(connection, problems.Problem("bad_request", detail, 408))
            return False
        connection.expect_reply()
        try:
            AsyncWorker.handle_request(self, self._address, request, connection, address)
            keep_alive = True
        except StopIteration:
            keep_alive = False
        connection.flush()
        return _discard(request.body.read) and keep_alive and self.alive


def _discard(read: Callable[[int], bytes]) -> bool:
    """Many clients read nothing until they have sent all, and would miss an early refusal."""
    with contextlib.suppress(OSError, errors.ParseException):
        return any(not read(_PIECE_BYTES) for _ in range(_MOST_BYTES_DISCARDED // _PIECE_BYTES))
    return False


def _refuse(connection: Connection, problem: problems.Problem) -> None:
    body = orjson.dumps(problem.document, option=orjson.OPT_APPEND_NEWLINE)
    head = (
        f"HTTP/1.1 {problem.document['status']} {problem.document['title']}\r\n"
        f"Content-Type: {problems.MEDIA_TYPE}\r\n"
        f"Content-Length: {len(body)}\r\n"
        "Connection: close\r\n\r\n"
    )
    with contextlib.suppress(OSError):
        connection.send(head.encode() + body)
        connection.shutdown(socket.SHUT_WR)
        connection.allow(_SECONDS_TO_LINGER)
        _discard(connection.recv)
