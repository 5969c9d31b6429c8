"""A set-up is a mission, a rule set and options: all that a game is before anyone sits at it."""

from typing import Any

import flask

from hulkcore import InvalidArgument, InvalidMission
from hulkcore.errors import Fault, quoted
from hulkcore.game import engines

from .. import lobby, problems, replies
from ..openapi.shapes import of_either_game
from ..schemas.games import SetupSchema
from . import missions, rulesets
from .common import BODY_CODES, Blueprint, reply, service

blueprint = Blueprint("setups", __name__, description="Try a game's settings before creating it.")


@blueprint.route("/v1/seating", methods=["POST"])
@blueprint.operation(*BODY_CODES, "server_busy")
@blueprint.arguments(SetupSchema)
@blueprint.response(200, of_either_game("Seating"))
def find_seating(setup: dict[str, Any]) -> flask.Response:
    """The seats that such a game would have, or why there can be none

    Nothing is stored.
    """
    try:
        require_known_names(setup)
        return reply(lobby.seating(service().ledger, setup))
    except InvalidMission as error:
        faults = error.faults
    except InvalidArgument as error:
        faults = [Fault("options", str(error))]
    listed = problems.listed(faults)
    return reply(replies.Seating(seats=[], has_timer=False, options={}, bots=[], faults=listed))


def require_space_hulk(setup: dict[str, Any], feature: str) -> None:
    """`feature` is a plural, such as `rosters`."""
    require_known_names(setup)
    if engines.of_game(setup["mission"], setup.get("ruleset")):
        raise InvalidMission([Fault("mission", f"{feature} are for Space Hulk's missions only")])


def require_known_names(setup: dict[str, Any]) -> None:
    for key, why_unknown in (("mission", missions.why_unknown), ("ruleset", rulesets.why_unknown)):
        name = setup.get(key)
        if isinstance(name, str) and (reason := why_unknown(name)):
            raise InvalidMission([Fault(key, reason)])
    name = setup["mission"]
    if isinstance(name, str) and engines.of_game(name, setup.get("ruleset")) != engines.of_game(
        name
    ):
        reason = f"{quoted(name)} is a mission of Space Hulk, and this rule set is another game"
        raise InvalidMission([Fault("ruleset", reason)])
