import functools

import flask

import hulkcore
from hulkcore.content import files

from .. import parsing, proofs, replies
from ..openapi.shapes import STRING, described, of_either_game
from .common import Blueprint, reply, service

blueprint = Blueprint("authoring", __name__, description="Write a mission of your own.")

_FILE = {
    "description": "A mission file: TOML or JSON, in any usual encoding. Its type is ignored.",
    "content": {
        "text/plain": {
            "schema": STRING,
            "example": 'board = "aaabbb"\nsquads = [{ pieces = ["sergeant"] }]\n',
        }
    },
}
_SCHEMA = described({"type": "object", "additionalProperties": True}, "JSON Schema 2020-12.")


@blueprint.route("/v1/mission-check", methods=["POST"])
@blueprint.operation("body_too_large", "server_busy")
@blueprint.doc(requestBody=_FILE)
@blueprint.response(200, of_either_game("MissionCheck"))
def check_mission() -> flask.Response:
    """The faults of a mission's text, and what is needed to draw and play it

    A faulty mission gets 200 too. Nothing is stored.
    """
    text = files.decode(parsing.body_bytes(flask.request))
    return reply(service().ledger.read(text, lambda: replies.as_json(proofs.check(text))))


@blueprint.route("/v1/mission-schema")
@blueprint.operation()
@blueprint.response(200, _SCHEMA)
def get_mission_schema() -> flask.Response:
    """The JSON Schema of mission files, for a text editor"""
    return reply(_schema())


@functools.cache
def _schema() -> bytes:
    return replies.as_json(hulkcore.mission_schema())
