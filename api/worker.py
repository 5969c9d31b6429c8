"""Gunicorn's threaded worker, made quick to stop and discreet about what it cannot parse."""

import contextlib
import os
import socket
import threading
from typing import Any

import orjson
from gunicorn.http import errors
from gunicorn.workers.gthread import ThreadWorker

from . import limits, problems

_SECONDS_TO_FINISH = 0.5
_SECONDS_TO_DISCARD = 1
_MOST_BYTES_DISCARDED = 20 * limits.BODY_BYTES
_TOO_LONG = {errors.LimitRequestLine: 414, errors.LimitRequestHeaders: 431}


class Worker(ThreadWorker):
    def handle_exit(self, signal: int, frame: object) -> None:
        """Requests under way get a moment to finish, but no idle connection is waited for."""
        if self.alive:
            deadline = threading.Timer(_SECONDS_TO_FINISH, os._exit, [0])
            deadline.daemon = True
            deadline.start()
        super().handle_exit(signal, frame)

    handle_quit = handle_exit

    def handle_request(self, request: Any, connection: Any) -> bool:
        """Many clients read nothing until they have sent all, and would miss an early refusal."""
        keep_alive: bool = super().handle_request(request, connection)
        try:
            connection.sock.settimeout(_SECONDS_TO_DISCARD)
            request.body.read(_MOST_BYTES_DISCARDED)
        except (OSError, errors.ParseException):
            return False
        return keep_alive

    def handle_error(
        self, request: object, client: socket.socket, address: object, error: Exception
    ) -> None:
        """Gunicorn's own answers in HTML, and logs the faulty line, which may hold a token."""
        if isinstance(error, errors.ParseException):
            detail = f"the request cannot be read as HTTP ({type(error).__name__})"
            problem = problems.Problem("bad_request", detail, _TOO_LONG.get(type(error)))
        else:
            self.log.exception("a request failed outside the app")
            problem = problems.internal_error()
        body = orjson.dumps(problem.document, option=orjson.OPT_APPEND_NEWLINE)
        head = (
            f"HTTP/1.1 {problem.document['status']} {problem.document['title']}\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\n"
            f"Content-Length: {len(body)}\r\n"
            "Connection: close\r\n\r\n"
        )
        with contextlib.suppress(OSError):
            client.sendall(head.encode() + body)
