import functools
from collections.abc import Callable
from typing import Any

import flask

from hulkcore import served
from hulkcore.rosters.bidding import GUEST

from .. import replies
from ..matches.bidding import Bidding
from ..openapi import document
from ..openapi.shapes import ref
from ..problems import Problem
from ..schemas.biddings import BidSchema, NewBiddingSchema, WinningForceSchema
from . import common, setups
from .common import BODY_CODES, BUSY_CODES, Blueprint, View, reply, service

BIDDING = "/v1/biddings/<bidding_id>"

blueprint = Blueprint("biddings", __name__, description="Bid in secret for the Marines.")


def _on_bidding(*codes: str, needs_token: bool = False) -> Callable[[View], View]:
    """The view is given the bidding and the caller's name in it, or None for a spectator."""
    security: list[dict[str, list[str]]] = [{document.TOKEN: []}]
    codes += ("unknown_bidding", "invalid_token", *BUSY_CODES)
    codes += ("token_required", "not_your_decision", "too_many_bots") if needs_token else ()

    def decorate(view: View) -> View:
        @blueprint.doc(security=security if needs_token else [{}, *security])
        @functools.wraps(view)
        def identified(bidding_id: str) -> flask.Response:
            token, bidding = common.token(), service().biddings.find(bidding_id)
            bidder = None if token is None else bidding.holder_of(token)
            if bidder is None and token is not None and not service().doorkeeper.is_operator(token):
                raise Problem("invalid_token", "this token is not that of a bidder here")
            if bidder is None and needs_token:
                raise common.token_required()
            return view(bidding, bidder)

        return blueprint.operation(*codes)(identified)

    return decorate


@blueprint.route("/v1/biddings", methods=["POST"])
@blueprint.for_operator(*BODY_CODES, "invalid_mission", "invalid_argument", "too_many_bots")
@blueprint.arguments(NewBiddingSchema)
@blueprint.response(201, ref("CreatedBidding"))
def create_bidding(settings: dict[str, Any]) -> flask.Response:
    """Open a bidding for a mission's Marines

    The tokens are shown this once. They and the id are also those of the game that follows.
    """
    setups.require_space_hulk(settings, "biddings")
    bidding_id, tokens = service().biddings.open(settings.get("guest"), settings)
    response = reply(served.CreatedBidding(id=bidding_id, tokens=tokens), 201)
    response.location = flask.url_for(".get_bidding", bidding_id=bidding_id)
    return response


@blueprint.route(BIDDING)
@_on_bidding()
@blueprint.response(200, ref("BiddingView"))
def get_bidding(bidding: Bidding, bidder: str | None) -> flask.Response:
    """All that the caller may know of the bids"""
    return reply(bidding.view(bidder))


@blueprint.route(f"{BIDDING}/mission")
@_on_bidding()
@blueprint.response(200, ref("Mission"))
def get_bidding_mission(bidding: Bidding, bidder: str | None) -> flask.Response:
    """The mission that is bid for, with its own force"""
    return reply(service().biddings.setup(bidding)["mission"])


@blueprint.route(f"{BIDDING}/guest", methods=["POST"])
@_on_bidding("seat_taken")
@blueprint.response(200, ref("SeatToken"))
def claim_guest(bidding: Bidding, bidder: str | None) -> flask.Response:
    """Become the guest

    The first to ask does. The token is shown this once, and to nobody else.
    """
    return reply(replies.SeatToken(seat=GUEST, token=service().biddings.claim(bidding)))


@blueprint.route(f"{BIDDING}/bids", methods=["POST"])
@_on_bidding(*BODY_CODES, "stale_round", "invalid_argument", needs_token=True)
@blueprint.arguments(BidSchema)
@blueprint.response(200, ref("BiddingView"))
def place_bid(bidding: Bidding, bidder: str, body: dict[str, Any]) -> flask.Response:
    """Bid for the Marines

    A bid cannot be changed. Sending the same one again is safe, and changes nothing.
    """
    after = service().biddings.bid(bidding, bidder, body["round"], body["points"])
    return reply(after.view(bidder))


@blueprint.route(f"{BIDDING}/roster", methods=["POST"])
@_on_bidding(*BODY_CODES, "invalid_roster", "invalid_mission", needs_token=True)
@blueprint.arguments(WinningForceSchema, required=False)
@blueprint.response(200, ref("BiddingView"))
def field_winner(bidding: Bidding, bidder: str, body: dict[str, Any]) -> flask.Response:
    """Give the lower bidder's roster, and begin the game

    The bid replaces the roster's own limit. Sending the same one again is safe.
    """
    return reply(service().biddings.field(bidding, bidder, body.get("roster")).view(bidder))
