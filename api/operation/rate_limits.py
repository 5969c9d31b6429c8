"""WSGI middleware that refuses an address that asks too much."""

import functools
import hmac
import math
import urllib.parse
from collections.abc import Iterable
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
_STREAM = "text/event-stream"
_MINUTE = 60
_HOUR = 3600


def around(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    if settings.trusted_proxies:
        settings = settings.for_the_public()
    rates = settings.requests_per_minute, settings.games_per_hour, settings.hints_per_minute
    costly = settings.estimates_per_hour, settings.replays_per_minute
    if any(rates) or any(costly) or settings.streams_per_client:
        return _RateLimits(app, settings)
    return app


class _RateLimits:
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        requests, games = settings.requests_per_minute, settings.games_per_hour
        self._requests = Buckets(requests, _MINUTE) if requests else None
        self._games = Buckets(games, _HOUR) if games else None
        hints = settings.hints_per_minute
        self._hints = Buckets(hints, _MINUTE) if hints else None
        estimates = settings.estimates_per_hour
        self._estimates = Buckets(estimates, _HOUR) if estimates else None
        replays = settings.replays_per_minute
        self._replays = Buckets(replays, _MINUTE) if replays else None
        self._streams = Places(settings.streams_per_client) if settings.streams_per_client else None

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        settings = self._settings
        path = "/" + environ.get("PATH_INFO", "").lstrip("/")  # as the router reads it
        if path in _EXEMPT or self._is_operator(environ):
            return self._app(environ, start)
        client = addresses.client(environ, settings.trusted_proxies)
        if self._requests and (wait := self._requests.take(client)):
            return _refuse(start, wait, f"send {settings.requests_per_minute:,} requests a minute")
        posted_to = path if environ["REQUEST_METHOD"].upper() == "POST" else None
        if posted_to == "/v1/games" and self._games and (wait := self._games.take(client)):
            return _refuse(start, wait, f"create {settings.games_per_hour:,} games an hour")
        estimates = self._estimates if posted_to == "/v1/balance" else None
        if estimates and (wait := estimates.take(client)):
            return _refuse(start, wait, f"have {settings.estimates_per_hour:,} estimates an hour")
        if self._hints and path.endswith("/hint") and (wait := self._hints.take(client)):
            return _refuse(start, wait, f"ask for {settings.hints_per_minute:,} hints a minute")
        if self._replays and path.endswith("/moments") and (wait := self._replays.take(client)):
            return _refuse(start, wait, f"ask for {settings.replays_per_minute:,} replays a minute")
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
