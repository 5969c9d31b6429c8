"""WSGI middleware that refuses an address that asks too much."""

import functools
import hmac
import math
import urllib.parse
from collections.abc import Callable, Iterable
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header
from werkzeug.wsgi import ClosingIterator

from .. import problems
from ..settings import Settings
from . import addresses
from .allowances import Buckets, Places

_EXEMPT = ("/healthz", "/metrics")
_CREATIONS = ("/v1/games", "/v1/biddings")
_STREAM = "text/event-stream"
_MINUTE = 60
_HOUR = 3600


class _Rate(NamedTuple):
    setting: str
    seconds: int
    allowed: str
    """What one address may do, with a place for the setting's number."""
    counts: Callable[[str, str], bool]
    """Whether a request of this method and path is one of them."""


def _posts_to(*paths: str) -> Callable[[str, str], bool]:
    return lambda method, path: method == "POST" and path in paths


def _ends_in(ending: str) -> Callable[[str, str], bool]:
    return lambda method, path: path.endswith(ending)


_RATES = (
    _Rate("requests_per_minute", _MINUTE, "send {:,} requests a minute", _ends_in("")),
    _Rate("games_per_hour", _HOUR, "create {:,} games an hour", _posts_to(*_CREATIONS)),
    _Rate("estimates_per_hour", _HOUR, "have {:,} estimates an hour", _posts_to("/v1/balance")),
    _Rate("hints_per_minute", _MINUTE, "ask for {:,} hints a minute", _ends_in("/hint")),
    _Rate("replays_per_minute", _MINUTE, "ask for {:,} replays a minute", _ends_in("/moments")),
)


def around(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    if settings.trusted_proxies:
        settings = settings.for_the_public()
    if any(getattr(settings, rate.setting) for rate in _RATES) or settings.streams_per_client:
        return _RateLimits(app, settings)
    return app


class _RateLimits:
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._buckets = [
            (rate.counts, Buckets(most, rate.seconds), rate.allowed.format(most))
            for rate in _RATES
            if (most := getattr(settings, rate.setting))
        ]
        self._streams = Places(settings.streams_per_client) if settings.streams_per_client else None

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        settings = self._settings
        path = "/" + environ.get("PATH_INFO", "").lstrip("/")  # as the router reads it
        if path in _EXEMPT or self._is_operator(environ):
            return self._app(environ, start)
        client = addresses.client(environ, settings.trusted_proxies)
        method = environ["REQUEST_METHOD"].upper()
        for counts, buckets, allowed in self._buckets:
            if counts(method, path) and (wait := buckets.take(client)):
                return _refuse(start, wait, allowed)
        if not (self._streams and path.endswith("/events") and _stays_open(environ)):
            return self._app(environ, start)
        if not self._streams.take(client):
            allowed = f"hold {settings.streams_per_client:,} streams and long polls"
            return _refuse(start, settings.heartbeat_seconds, allowed)
        give_back = functools.partial(self._streams.give_back, client)
        try:
            return ClosingIterator(self._app(environ, start), give_back)
        except BaseException:
            give_back()
            raise

    def _is_operator(self, environ: WSGIEnvironment) -> bool:
        if self._settings.operator_key is None:
            return False
        scheme, _, given = environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
        key = self._settings.operator_key.encode()
        return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(), key)


def _stays_open(environ: WSGIEnvironment) -> bool:
    query = environ.get("QUERY_STRING", "")
    return _is_stream(environ.get("HTTP_ACCEPT", "")) or "wait" in urllib.parse.parse_qs(query)


@functools.lru_cache(maxsize=64)
def _is_stream(accept: str) -> bool:
    """As the route decides it: `text/*` is a stream too."""
    wanted = parse_accept_header(accept, MIMEAccept)
    return wanted.best_match(["application/json", _STREAM]) == _STREAM


def _refuse(start: StartResponse, wait: float, allowed: str) -> Iterable[bytes]:
    seconds = math.ceil(wait)
    detail = f"one address may {allowed}; try again in {seconds} s"
    document = problems.Problem("rate_limited", detail).document
    body = orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE)
    headers = [
        ("Content-Type", problems.MEDIA_TYPE),
        ("Content-Length", str(len(body))),
        ("Retry-After", str(seconds)),
        ("Cache-Control", "no-store"),
        ("X-Content-Type-Options", "nosniff"),
    ]
    start(f"{document['status']} {document['title']}", headers)
    return [body]
