from typing import Any

import flask

from hulkcore.arena.estimates import Survey
from hulkcore.arena.limits import BALANCE_BOT
from hulkcore.arena.results import SIDES
from hulkcore.game import seeds

from .. import lobby
from ..openapi.shapes import ref
from ..schemas.balance import BalanceRequestSchema
from .common import BODY_CODES, Blueprint, reply, service
from .setups import require_space_hulk

blueprint = Blueprint("balance", __name__, description="Which side a mission favours.")


@blueprint.route("/v1/balance", methods=["POST"])
@blueprint.for_operator(*BODY_CODES, "invalid_mission", "invalid_argument")
@blueprint.arguments(BalanceRequestSchema)
@blueprint.response(200, ref("Balance"))
def estimate_balance(settings: dict[str, Any]) -> flask.Response:
    """Have bots play a mission, to estimate how often each side wins

    If the time runs out, the estimate is from the games that were finished. Nothing is stored.
    """
    bots = {side: settings.pop(side, BALANCE_BOT) for side in SIDES}
    games, seconds = map(settings.pop, ("games", "seconds"))
    seed = settings.pop("seed", None)
    require_space_hulk(settings, "estimates of balance")
    model = lobby.build(service().ledger, settings)
    survey = Survey(model, bots, seeds.as_text(0 if seed is None else seed), games)
    return reply(service().estimator.estimate(survey, seconds))
