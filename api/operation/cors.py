"""WSGI middleware that lets the pages of other sites call the API.

Tokens travel in a header and never in a cookie, so no browser is asked to send credentials.
"""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_Headers = list[tuple[str, str]]

_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Cache-Control, Content-Type, Idempotency-Key, Last-Event-ID",
    ),
    ("Access-Control-Max-Age", "7200"),
]
_EXPOSED = ("Access-Control-Expose-Headers", "Allow, Date, Location, Retry-After, WWW-Authenticate")
_VARY = ("Vary", "Origin")


def around(app: WSGIApplication, origins: tuple[str, ...]) -> WSGIApplication:
    if not origins:
        return app
    grants = {each: [("Access-Control-Allow-Origin", each), _EXPOSED, _VARY] for each in origins}

    def with_cors(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        grant = grants.get("*") or grants.get(environ.get("HTTP_ORIGIN", ""))
        is_preflight = "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
        if grant and is_preflight and environ["REQUEST_METHOD"] == "OPTIONS":
            start("204 No Content", grant + _PREFLIGHT)
            return []

        def start_with_grant(
            status: str, headers: _Headers, exc_info: Any = None, /
        ) -> Callable[[bytes], object]:
            return start(status, headers + (grant or [_VARY]), exc_info)

        return app(environ, start_with_grant)

    return with_cors
