from marshmallow import fields, validate

import hulkcore
from hulkcore.arena.limits import BALANCE_BOT, DEFAULT_BALANCE_GAMES

from .. import limits
from .common import Number, Word, check_seed
from .games import SetupSchema


def _bot(side: str) -> Word:
    return Word("bot", hulkcore.bots.names(), f"The bot of {side}; `{BALANCE_BOT}` by default.")


class BalanceRequestSchema(SetupSchema):
    marines = _bot("the Marines")
    stealers = _bot("the Stealers")
    imperial = _bot("the Imperial side, in Epic")
    rebel = _bot("the Rebel side, in Epic")
    games = fields.Integer(
        strict=True,
        load_default=DEFAULT_BALANCE_GAMES,
        validate=validate.Range(1, limits.ESTIMATE_GAMES),
        metadata={"description": f"The most to play; {DEFAULT_BALANCE_GAMES} by default."},
    )
    seconds = Number(
        load_default=limits.USUAL_ESTIMATE_SECONDS,
        validate=validate.Range(limits.SHORTEST_ESTIMATE_SECONDS, limits.LONGEST_ESTIMATE_SECONDS),
        metadata={"description": f"The time limit; {limits.USUAL_ESTIMATE_SECONDS} by default."},
    )
    seed = fields.Raw(
        allow_none=True,
        validate=check_seed,
        metadata={
            "description": "The same seed gives the same games; 0 by default.",
            "type": ["integer", "string"],
        },
    )
