"""Turn whatever a request raises into a problem document."""

import flask
import orjson
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

import hulkcore

from . import problems
from .problems import Problem
from .store.errors import Unavailable

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


def install(app: flask.Flask) -> None:
    app.register_error_handler(Problem, _respond)
    app.register_error_handler(hulkcore.IllegalAction, _refused_by_engine)
    app.register_error_handler(hulkcore.InvalidArgument, _refused_by_engine)
    app.register_error_handler(hulkcore.InvalidMission, _invalid_mission)
    app.register_error_handler(Unavailable, _database_unavailable)
    app.register_error_handler(HTTPException, _http_error)


def _respond(problem: Problem) -> flask.Response:
    status = problem.document["status"]
    body = orjson.dumps(problem.document, option=orjson.OPT_APPEND_NEWLINE)
    return flask.Response(body, status, _HEADERS.get(status), mimetype=problems.MEDIA_TYPE)


def _refused_by_engine(error: hulkcore.HulkcoreError) -> flask.Response:
    return _respond(Problem(error.code, str(error), 422))


def _invalid_mission(error: hulkcore.InvalidMission) -> flask.Response:
    return _respond(problems.of_faults(error.code, error.faults))


def _database_unavailable(error: Unavailable) -> flask.Response:
    """The store has logged it."""
    return _respond(Problem("database_unavailable", "the database is unavailable; try again"))


def _http_error(error: HTTPException) -> flask.Response:
    """Flask logs an exception that has no handler, and sends it here as a 500."""
    if isinstance(error, NotFound):
        return _respond(Problem("not_found", "there is no such route; /openapi.json lists them"))
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _respond(Problem("method_not_allowed", f"this route takes {allowed}"))
        response.headers["Allow"] = allowed
        return response
    if error.code is not None and error.code < 500:
        return _respond(Problem("bad_request", "the request cannot be read", error.code))
    return _respond(problems.internal_error())
