"""A client's socket as gunicorn reads and writes it, with a limit on every wait."""

import contextlib
import socket
import time

import gevent
import gevent.socket

_READABLE = 1


class Connection:
    """It raises TimeoutError for a client that is too slow, and is in `waiting` while it waits."""

    def __init__(
        self, client: socket.socket, seconds: float, waiting: dict["Connection", None]
    ) -> None:
        client.settimeout(seconds)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # or a vanished host keeps its stream for minutes
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, round(seconds * 1000))
        self._client = client
        self._seconds = seconds
        self._waiting = waiting
        self._readable = gevent.get_hub().loop.io(client.fileno(), _READABLE)
        self._deadline = 0.0
        self._is_cut = False
        self._head_is_next = False
        self._held = b""
        self.is_idle = True
        """No part of the next request has come."""

    def expect_request(self) -> None:
        self.is_idle = True
        self.allow(self._seconds)

    def expect_reply(self) -> None:
        self.is_idle = False
        self._head_is_next = True

    def allow(self, seconds: float) -> None:
        """For all that is read from now on."""
        self._deadline = time.monotonic() + seconds

    def recv(self, size: int) -> bytes:
        """It always waits its turn, so a client that never stops sending starves no other."""
        seconds = self._deadline - time.monotonic()
        if seconds <= 0:
            raise TimeoutError
        self._waiting[self] = None
        try:
            gevent.socket.wait(self._readable, seconds)
            data = self._client.recv(size)
        finally:
            self._waiting.pop(self, None)
        if self._is_cut:
            raise ConnectionAbortedError
        if self.is_idle:
            self.is_idle = False
            self.allow(self._seconds)
        return data

    def sendall(self, data: bytes) -> None:
        """The head of a reply that is not a stream is held, to go in one packet with its body."""
        is_head, self._head_is_next = self._head_is_next, False
        if is_head and b"\r\nContent-Length: " in data:
            self._held = data
        else:
            self.send(data)

    def send(self, data: bytes) -> None:
        rest, self._held = memoryview(self._held + data), b""
        self._waiting[self] = None
        try:
            while rest:
                rest = rest[self._client.send(rest) :]
        finally:
            self._waiting.pop(self, None)

    def flush(self) -> None:
        if self._held:
            self.send(b"")

    def shutdown(self, how: int) -> None:
        self._client.shutdown(how)

    def cut(self) -> None:
        """From another greenlet: ends its wait with an error."""
        self._is_cut = True
        self._waiting.pop(self, None)
        with contextlib.suppress(OSError):
            self.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._readable.close()
        self._client.close()
