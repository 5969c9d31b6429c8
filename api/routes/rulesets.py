import functools

import flask

import hulkcore
from hulkcore.content import values
from hulkcore.errors import unknown
from hulkcore.game import engines

from .. import catalogue, replies
from ..openapi.shapes import of_either_game
from .common import Blueprint, reply

blueprint = Blueprint("rulesets", __name__, description="The rule sets.")


@blueprint.route("/v1/rulesets")
@blueprint.operation()
@blueprint.response(200, of_either_game("Rulesets"))
def list_rulesets() -> flask.Response:
    """Each rule set, with its options, units and weapons, and what their keys mean"""
    return reply(_listing())


def why_unknown(name: str) -> str | None:
    """The engine's own message would suggest a file, which no request may name."""
    names = (*hulkcore.ruleset_names(), *engines.rulesets())
    if values.match(name, names):
        return None
    return f"{unknown('rule set', name, names)} (give house rules as an object)"


@functools.cache
def _listing() -> bytes:
    return replies.as_json(catalogue.built_in())
