import flask

from .. import credentials, limits, replies
from ..callers import Caller, Player
from ..openapi.shapes import ref
from ..problems import Problem
from .common import GAME, Blueprint, reply, service

blueprint = Blueprint("seats", __name__, description="Take a seat, and prove that it is yours.")


@blueprint.route(f"{GAME}/seats/<seat>", methods=["POST"])
@blueprint.for_anyone("unknown_seat", "seat_taken", "game_over")
@blueprint.response(200, ref("SeatToken"))
def claim_seat(caller: Caller, seat: str) -> flask.Response:
    """Claim an open seat

    The first to ask gets it. Its token is shown this once, and to nobody else.
    """
    return reply(service().moves.claim(caller, seat))


@blueprint.route(f"{GAME}/seats/<seat>/token", methods=["POST"])
@blueprint.for_players_or_operator("unknown_seat", "seat_has_no_token")
@blueprint.response(200, ref("SeatToken"))
def reissue_token(caller: Caller, seat: str) -> flask.Response:
    """Replace a seat's token

    A lost one needs the operator's key; a seat may replace its own. The old token, its tickets
    and its streams end at once.
    """
    if isinstance(caller, Player) and caller.seat != seat:
        raise Problem("forbidden", "a seat may replace only its own token")
    if not isinstance(caller, Player) and not caller.is_operator:
        who = "the seat's own token, or the key of a server that has an operator key"
        raise Problem("token_required", f"this needs {who}")
    return reply(service().moves.reissue(caller, seat))


@blueprint.route(f"{GAME}/tickets", methods=["POST"])
@blueprint.for_players()
@blueprint.response(200, ref("Ticket"))
def create_ticket(player: Player) -> flask.Response:
    """A ticket to the caller's events, for a browser's `EventSource`

    It opens `events?ticket=` for `seconds`, and nothing else. A stream that it has opened goes on.
    """
    ticket = credentials.new_ticket(player.token_hash, service().ledger.now())
    return reply(replies.Ticket(ticket=ticket, seconds=limits.TICKET_SECONDS))
