"""Stand between a client and a real server, on loopback, and fail as a network does."""

import contextlib
import http.server
import json
import threading
from typing import NamedTuple

LOST_REPLY = "lost reply"
"""The server gets the request, and the client nothing."""


class Answer(NamedTuple):
    """The relay's own, in place of the server's."""

    status: int
    body: bytes = b"<html>"
    headers: tuple[tuple[str, str], ...] = ()


def problem(status, code, wait=0):
    body = json.dumps({"code": code, "detail": "not now"}).encode()
    return Answer(status, body, (("Retry-After", str(wait)),))


class _Handler(http.server.BaseHTTPRequestHandler):
    def relay(self):
        relay = self.server
        relay.seen.append((self.command, self.path, self.headers["Idempotency-Key"]))
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = relay.faults.pop(0) if relay.faults else None
        if isinstance(fault, Answer):
            return self.answer(*fault)
        with contextlib.closing(relay.target.connect()) as connection:
            connection.request(self.command, self.path, body, dict(self.headers))
            with connection.getresponse() as reply:
                data = reply.read()
        return None if fault == LOST_REPLY else self.answer(reply.status, data, ())

    do_GET = do_POST = do_PATCH = relay  # noqa: N815

    def answer(self, status, body, headers):
        self.send_response(status)
        for name, value in (*headers, ("Content-Length", str(len(body)))):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def relaying(target):
    """Each request takes the next of `faults`, if any. A stream is passed on at its end."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as relay:
        relay.target, relay.faults, relay.seen = target, [], []
        relay.url = f"http://127.0.0.1:{relay.server_port}"
        threading.Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
