from typing import Any

import flask

from .. import limits, parsing
from ..callers import Caller
from ..openapi.shapes import of_either_game
from ..schemas.replays import MomentsQuerySchema
from .common import GAME, Blueprint, reply, service

blueprint = Blueprint("replays", __name__, description="Look at any moment of a recorded game.")

_CODES = ("invalid_request", "invalid_argument", "invalid_record", "record_too_long")
_FILE = {
    "description": "A record's file, in any encoding that `hulkcore replay` reads. "
    f"At most {limits.RECORD_BYTES:,} bytes.",
    "required": True,
    "content": {"application/json": {"schema": {"type": "object", "additionalProperties": True}}},
}


@blueprint.route(f"{GAME}/moments")
@blueprint.for_anyone("game_not_over", *_CODES)
@blueprint.arguments(MomentsQuerySchema, location="query")
@blueprint.response(200, of_either_game("Moments"))
def get_moments(caller: Caller, wanted: dict[str, Any]) -> flask.Response:
    """A page of a finished game's moments

    Anyone may take any seat's view, since the game's record is public by then.
    """
    seat, start = wanted.get("seat"), wanted["start"]
    return reply(service().replays.of_match(caller.match, seat, start))


@blueprint.route("/v1/moments", methods=["POST"])
@blueprint.doc(requestBody=_FILE)
@blueprint.for_operator("body_too_large", *_CODES)
@blueprint.arguments(MomentsQuerySchema, location="query")
@blueprint.response(200, of_either_game("Moments"))
def replay_record(wanted: dict[str, Any]) -> flask.Response:
    """A page of the moments of a record, finished or not

    Nothing is stored, so send the record again for the next page.
    """
    seat, start = wanted.get("seat"), wanted["start"]
    return reply(service().replays.of_upload(_uploaded, seat, start))


def _uploaded() -> bytes:
    return parsing.body_bytes(flask.request, limits.RECORD_BYTES)
