import flask

from hulkcore.content import rulesets

from ..openapi.shapes import ref
from .common import Blueprint, reply

blueprint = Blueprint("rulesets", __name__, description="The rule sets.")


@blueprint.route("/v1/rulesets")
@blueprint.operation()
@blueprint.response(200, ref("Rulesets"))
def list_rulesets() -> flask.Response:
    """Each rule set, with its options, units and weapons"""
    return reply({"rulesets": [rulesets.describe(name) for name in rulesets.names()]})
