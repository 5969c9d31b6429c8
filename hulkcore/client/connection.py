"""Requests that are sent again until the server answers, and its streams."""

import contextlib
import json
import logging
import random
import time
import uuid
from collections.abc import Generator, Iterable, Iterator, Mapping
from typing import Any

import httpx

from hulkcore.client import addresses
from hulkcore.client.errors import Refused, Unreachable
from hulkcore.errors import InvalidArgument, quoted

_TIMEOUT = httpx.Timeout(45, connect=10)  # three of a stream's heartbeats
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 2.0
_PASSING_STATUSES = (408, 429, 502, 503, 504)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError)
_STREAM = "text/event-stream"
_KNOWN_MESSAGES = ("message", "view")

_log = logging.getLogger("hulkcore.client")
_jitter = random.SystemRandom()  # a user's seeded `random` must not notice a retry

Message = tuple[str, Any]
"""A stream's message: its name, and its data."""


class Connection:
    def __init__(self, url: str, patience: float) -> None:
        self.url = addresses.server(url)
        if isinstance(patience, bool) or not isinstance(patience, int | float) or not patience >= 0:
            raise InvalidArgument(f"patience is seconds, from 0 up, not {quoted(patience)}")
        self._patience = patience
        self._http = httpx.Client(
            timeout=_TIMEOUT,
            limits=httpx.Limits(max_connections=None),
            trust_env=not addresses.is_loopback(self.url),  # no proxy can reach this machine
        )

    def close(self) -> None:
        self._http.close()

    def get(self, path: str, token: str | None, key: str, **query: int | str) -> Any:
        """`key` is one that a true reply has."""
        return self._json(self._send(self._request("GET", path, token, query=query)), key)

    def change(
        self, method: str, path: str, token: str | None, body: object, key: str = "view"
    ) -> Any:
        """Every try has one Idempotency-Key, so a change whose reply is lost is made once."""
        request = self._request(method, path, token, body)
        request.headers["Idempotency-Key"] = str(uuid.uuid4())
        return self._json(self._send(request), key)

    def post_once(self, path: str, token: str | None, key: str, body: object = None) -> Any:
        """For the routes that give out a token, which the server cannot show again."""
        request = self._request("POST", path, token, body)
        return self._json(self._send(request, is_repeatable=False), key)

    def stream(self, path: str, token: str | None, **query: int) -> Generator[Message, None, None]:
        """It ends quietly when the line breaks: the caller knows where to resume."""
        request = self._request("GET", path, token, query=query)
        request.headers["Accept"] = _STREAM
        response = self._send(request)
        with contextlib.closing(response), contextlib.suppress(httpx.RequestError):
            for name, data in _messages(response.iter_bytes()):
                if name in _KNOWN_MESSAGES:
                    yield name, self._decoded(data, "seq", response)

    def _request(
        self,
        method: str,
        path: str,
        token: str | None,
        body: object = None,
        query: Mapping[str, int | str] | None = None,
    ) -> httpx.Request:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        content = None
        if body is not None:
            headers["Content-Type"] = "application/json"
            try:
                content = json.dumps(body, allow_nan=False)
            except (TypeError, ValueError, RecursionError) as error:
                raise InvalidArgument(f"the request cannot be sent as JSON: {error}") from None
        return self._http.build_request(
            method, self.url + path, content=content, params=query, headers=headers
        )

    def _send(self, request: httpx.Request, is_repeatable: bool = True) -> httpx.Response:
        outage = _Outage(self._patience)
        while True:
            try:
                response = self._http.send(request, stream=request.headers["Accept"] == _STREAM)
                if response.is_success:
                    return response
                with contextlib.closing(response):
                    response.read()
            except httpx.RequestError as error:
                reason, wait = str(error) or type(error).__name__, 0
                failure: Refused | Unreachable = Unreachable(f"no answer from {self.url}: {reason}")
                was_not_done = isinstance(error, _NEVER_SENT)
            else:
                failure, wait = self._failure(response), _retry_after(response)
                if response.status_code not in _PASSING_STATUSES:
                    raise failure
                was_not_done = isinstance(failure, Refused)
            if not (is_repeatable or was_not_done):
                raise Unreachable(f"{failure}; the request may have been done, and is not repeated")
            outage.sit_out(failure, wait)

    def _failure(self, response: httpx.Response) -> Refused | Unreachable:
        with contextlib.suppress(Unreachable):
            return Refused(response.status_code, self._json(response, "code"))
        return self._stranger(response)

    def _json(self, response: httpx.Response, key: str) -> Any:
        return self._decoded(response.content, key, response)

    def _decoded(self, data: bytes, key: str, response: httpx.Response) -> Any:
        with contextlib.suppress(ValueError, RecursionError):
            if isinstance(decoded := json.loads(data), dict) and key in decoded:
                return decoded
        raise self._stranger(response)

    def _stranger(self, response: httpx.Response) -> Unreachable:
        problem = f"{self.url} answered {response.status_code}, and not as a hulkcore server does"
        if response.has_redirect_location:
            problem += f": it redirects to {response.headers['Location'][:200]!r}"
        return Unreachable(problem)


class _Outage:
    """The failures of one request. Patience counts from the first."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._began: float | None = None
        self._pause = _FIRST_PAUSE

    def sit_out(self, failure: Refused | Unreachable, at_least: int) -> None:
        """Raises the failure if there is no time for another try."""
        now, is_first = time.monotonic(), self._began is None
        self._began = now if self._began is None else self._began
        left = self._patience - (now - self._began)
        if left <= at_least:
            raise failure
        if is_first:
            said = "".join(filter(str.isprintable, str(failure)))
            _log.warning("%s; trying again for up to %g seconds", said, self._patience)
        time.sleep(max(at_least, min(self._pause * _jitter.uniform(0.5, 1), left)))
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)


def _retry_after(response: httpx.Response) -> int:
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() and len(seconds) < 10 else 0


def _messages(chunks: Iterable[bytes]) -> Iterator[tuple[str, bytes]]:
    """Split as bytes: a mission's text may hold what Unicode counts as the end of a line."""
    rest = b""
    for chunk in chunks:
        *whole, rest = (rest + chunk).split(b"\n\n")
        for message in whole:
            fields = dict(line.partition(b": ")[::2] for line in message.split(b"\n"))
            if b"data" in fields:
                yield fields.get(b"event", b"message").decode(errors="replace"), fields[b"data"]
