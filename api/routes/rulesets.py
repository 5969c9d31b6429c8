import flask

from hulkcore.content import rulesets

from .. import replies
from ..openapi.shapes import ref
from .common import Blueprint, reply

blueprint = Blueprint("rulesets", __name__, description="The rule sets.")


@blueprint.route("/v1/rulesets")
@blueprint.operation()
@blueprint.response(200, ref("Rulesets"))
def list_rulesets() -> flask.Response:
    """Each rule set, with its options, units and weapons"""
    return reply({"rulesets": [_described(rulesets.load(name)) for name in rulesets.names()]})


def _described(ruleset: rulesets.Ruleset) -> replies.Ruleset:
    """Chosen keys only, so that the engine's own data stays free to change."""
    return {
        "name": ruleset.name,
        "title": ruleset.title,
        "sides": list(ruleset.sides),
        "options": {
            name: {
                "text": option.text,
                "default": option.default,
                "minimum": option.minimum,
                "maximum": option.maximum,
            }
            for name, option in ruleset.options.items()
        },
        "units": {
            name: {"side": unit.side, "ap": unit.ap, "weapons": unit.weapons}
            for name, unit in ruleset.units.items()
        },
        "weapons": {
            name: {"kind": weapon.kind, "range": weapon.range, "ammo": weapon.ammo}
            for name, weapon in ruleset.weapons.items()
        },
    }
