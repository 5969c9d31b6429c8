import flask

from .. import problems, replies, schemas
from ..openapi.shapes import ref
from ..service import Caller
from .common import GAME, Blueprint, reply, service

blueprint = Blueprint("events", __name__, description="What has happened in a game.")

_STREAM = "text/event-stream"


@blueprint.route(f"{GAME}/events")
@blueprint.for_anyone("invalid_request", "not_supported")
@blueprint.arguments(schemas.CursorSchema, location="query")
@blueprint.response(200, ref("Events"))
def list_events(caller: Caller, cursor: dict[str, int]) -> flask.Response:
    """The events after a cursor, with other seats' secrets null"""
    if flask.request.accept_mimetypes.best_match(["application/json", _STREAM]) == _STREAM:
        raise problems.not_supported("Accept", "event streams", "ask again with `after`")
    return reply(replies.Events(events=service().events(caller, cursor["after"])))
