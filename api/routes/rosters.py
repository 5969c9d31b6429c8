from typing import Any

import flask

import hulkcore
from hulkcore.content import files
from hulkcore.content.armoury import SIDES

from .. import parsing, replies
from ..openapi.shapes import STRING, ref
from ..schemas.rosters import FieldingSchema
from .common import BODY_CODES, Blueprint, reply, service
from .setups import require_space_hulk

blueprint = Blueprint("rosters", __name__, description="Buy a force, and field it in a mission.")

_FILE = {
    "description": "A roster file: TOML or JSON, in any usual encoding. Its type is ignored.",
    "content": {
        "text/plain": {"schema": STRING, "example": 'army = "terminator"\nsquads = ["standard"]\n'}
    },
}


@blueprint.route("/v1/force-lists")
@blueprint.operation()
@blueprint.response(200, ref("ForceLists"))
def list_force_lists() -> flask.Response:
    """Each army's ranks and ready-made squads, with their prices and options"""
    return reply(replies.ForceLists(lists=hulkcore.force_lists()))


@blueprint.route("/v1/roster-check", methods=["POST"])
@blueprint.operation("body_too_large", "server_busy")
@blueprint.doc(requestBody=_FILE)
@blueprint.response(200, ref("RosterCheck"))
def check_roster() -> flask.Response:
    """A roster's price, its models and its faults

    A faulty roster gets 200 too. Nothing is stored.
    """
    data = parsing.body_bytes(flask.request)
    return reply(service().ledger.read(files.decode(data), lambda: hulkcore.check_roster(data)))


@blueprint.route("/v1/fielded-mission", methods=["POST"])
@blueprint.operation(*BODY_CODES, "server_busy")
@blueprint.arguments(FieldingSchema)
@blueprint.response(200, ref("FieldedMission"))
def field_rosters(body: dict[str, Any]) -> flask.Response:
    """A mission with rosters in place of its own forces, or why there can be none

    The reply's `mission` is a document that a game can be created from. Nothing is stored.
    """
    return reply(service().ledger.read(body, lambda: replies.as_json(_fielded(body))))


def _fielded(body: dict[str, Any]) -> replies.FieldedMission:
    try:
        require_space_hulk(body, "rosters")
        mission = hulkcore.load_mission(body["mission"])
    except hulkcore.InvalidMission as error:
        return {"mission": None, "usual_points": None, "faults": _listed(error, None)}
    usual_points, faults = hulkcore.mission_points(mission), []
    for side in filter(body.__contains__, SIDES):
        try:
            mission = hulkcore.field_roster(body[side], mission, side=side)
        except hulkcore.InvalidRoster as error:
            faults += _listed(error, side)
    return {"mission": None if faults else mission, "usual_points": usual_points, "faults": faults}


def _listed(error: hulkcore.InvalidMission, side: str | None) -> list[replies.FieldingFault]:
    return [{"side": side, "where": each.where, "message": each.message} for each in error.faults]
