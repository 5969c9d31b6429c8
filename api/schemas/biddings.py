from marshmallow import fields, validate

from hulkcore.rosters.reading import MOST_POINTS

from .. import limits
from .common import Number, Strict
from .games import SEAT_WISH, NewGameSchema, check_wish

_OF_A_GAME = NewGameSchema().fields


class NewBiddingSchema(Strict):
    """All but `guest` are for the game that follows."""

    mission = _OF_A_GAME["mission"]
    options = _OF_A_GAME["options"]
    seed = _OF_A_GAME["seed"]
    clock = _OF_A_GAME["clock"]
    hints = _OF_A_GAME["hints"]
    listed = _OF_A_GAME["listed"]
    guest = fields.Raw(
        validate=lambda wish: check_wish("guest", wish),
        metadata={"description": "Left open, or a bot. By default it gets a token.", **SEAT_WISH},
    )


class BidSchema(Strict):
    round = fields.Integer(
        required=True,
        strict=True,
        validate=validate.Range(1, limits.LARGEST_NUMBER),
        metadata={"description": "That of the view, so that a retry is not a bid in the next."},
    )
    points = Number(
        required=True,
        validate=validate.Range(0, MOST_POINTS),
        metadata={"description": "From the view's `least`, with two decimals at most."},
    )


class WinningForceSchema(Strict):
    roster = fields.Dict(
        metadata={"description": "What a roster file holds. Without it, the house buys a force."}
    )
