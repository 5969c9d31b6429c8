from typing import Any

import flask

from hulkcore.arena.estimates import Survey
from hulkcore.arena.limits import BALANCE_BOT
from hulkcore.arena.results import sides_of
from hulkcore.game import seeds

from .. import lobby
from ..matches import opening
from ..openapi.shapes import of_either_game
from ..schemas.balance import BalanceRequestSchema
from .common import BODY_CODES, Blueprint, reply, service
from .setups import require_known_names

blueprint = Blueprint("balance", __name__, description="Which side a mission favours.")

_SETUP = ("mission", "ruleset", "options")


@blueprint.route("/v1/balance", methods=["POST"])
@blueprint.for_operator(*BODY_CODES, "invalid_mission", "invalid_argument")
@blueprint.arguments(BalanceRequestSchema)
@blueprint.response(200, of_either_game("Balance"))
def estimate_balance(settings: dict[str, Any]) -> flask.Response:
    """Have bots play a mission, to estimate how often each side wins

    If the time runs out, the estimate is from the games that were finished. Nothing is stored.
    """
    games, seconds = map(settings.pop, ("games", "seconds"))
    seed = settings.pop("seed", None)
    require_known_names(settings)
    wishes = {key: {"bot": settings.pop(key)} for key in list(settings) if key not in _SETUP}
    model = lobby.build(service().ledger, settings)
    opening.check(model, wishes, clock=None)
    bots = {
        side: wishes[side]["bot"] if side in wishes else BALANCE_BOT for side in sides_of(model)
    }
    survey = Survey(model, bots, seeds.as_text(0 if seed is None else seed), games)
    return reply(service().estimator.estimate(survey, seconds))
