"""WSGI middleware that counts, times and logs each request.

A request is named by its route's pattern. Its URL and headers may hold secrets, and are not read.
"""

import functools
import logging
import re
import time
from collections.abc import Callable, Iterable, Mapping
from http import HTTPMethod
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import flask
from prometheus_client import Counter, Histogram
from werkzeug.exceptions import HTTPException
from werkzeug.routing import Map

from ..callers import GAME_ID
from . import addresses, metrics

_OTHER = "other"
_METHODS = frozenset(method.value for method in HTTPMethod)

_log = logging.getLogger(__name__)


def around(app: WSGIApplication, routes: Map, trusted_proxies: int) -> WSGIApplication:
    def observed(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def note_and_start(
            status: str, headers: list[tuple[str, str]], exc_info: Any = None, /
        ) -> Callable[[bytes], object]:
            note(environ, int(status[:3]), time.perf_counter() - began)
            return start(status, headers, exc_info)

        return app(environ, note_and_start)

    def note(environ: WSGIEnvironment, status: int, seconds: float) -> None:
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else _OTHER
        rule, arguments = _match(environ, routes)
        route, count, latency = _series(method, rule, status)
        count.inc()
        latency.observe(seconds)
        level = logging.ERROR if status == 500 else logging.INFO  # an outage's 503s would flood it
        if _log.isEnabledFor(level):
            game = arguments.get("game_id", "")
            fields = {
                "method": method,
                "route": route,
                "game": game if re.fullmatch(GAME_ID, game) else None,  # it may be a token
                "status": status,
                "duration_ms": round(seconds * 1000, 2),
                "client": addresses.client(environ, trusted_proxies),
            }
            _log.log(level, "%s %s %d", method, route, status, extra={"fields": fields})

    return observed


def _match(environ: WSGIEnvironment, routes: Map) -> tuple[str, Mapping[str, Any]]:
    """Flask has done so already, unless the request never reached it."""
    if isinstance(request := environ.get("werkzeug.request"), flask.Request):
        return request.url_rule.rule if request.url_rule else _OTHER, request.view_args or {}
    try:
        rule, arguments = routes.bind("").match(
            environ.get("PATH_INFO", ""), environ["REQUEST_METHOD"], return_rule=True
        )
    except HTTPException:
        return _OTHER, {}
    return rule.rule, arguments


@functools.cache
def _series(method: str, rule: str, status: int) -> tuple[str, Counter, Histogram]:
    route = re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule)  # as the OpenAPI document writes it
    count = metrics.REQUESTS.labels(method, route, status)
    return route, count, metrics.REQUEST_SECONDS.labels(method, route)
