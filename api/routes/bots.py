import flask

import hulkcore

from .. import replies
from ..openapi.shapes import ref
from .common import Blueprint, reply

blueprint = Blueprint("bots", __name__, description="The bots that can take a seat.")


@blueprint.route("/v1/bots")
@blueprint.operation()
@blueprint.response(200, ref("Bots"))
def list_bots() -> flask.Response:
    """The bots, by the names that `seats` takes"""
    return reply(replies.Bots(bots=[{"name": name} for name in hulkcore.bots.names()]))
