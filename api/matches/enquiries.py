"""What a seat may ask of a match, and the refusals when it may not."""

from typing import cast

from hulkcore import Action, Game, IllegalAction, MalformedAction, Route, Sight, served
from hulkcore.content import seating
from hulkcore.errors import Fault
from hulkcore.game import internals

from .. import problems
from ..problems import Problem
from .match import Seat, Sitting


def view(sitting: Sitting, seat: str | None, now: float) -> served.View:
    """The engine's view, with a key for each of the server's features that the match uses."""
    match, game = sitting
    seen = cast(served.View, game.view(seat))
    if match.clock is not None:
        seen["clock"] = match.clock.shown(now)
        if not match.clock.lets_undo(seen["may_undo"]):
            seen["may_undo"] = None
    if bots := match.bots:
        seen["bots"] = bots
    if open_seats := match.open_seats:
        seen["open_seats"] = open_seats
    if not match.allows_hints:
        seen["hints"] = False
    if (commitment := seed_hash(game)) is not None:
        seen["seed_hash"] = commitment
        if game.is_over:
            seen["seed"] = internals.seed(game)
    return seen


def seed_hash(game: Game) -> str | None:
    """A chosen seed may be short enough to find from its hash, and commits nobody."""
    return None if internals.is_seed_chosen(game) else game.seed_hash


def orders(sitting: Sitting, seat: str) -> served.Orders:
    return sitting.match.seats[seat].orders.shown(sitting.game.view(None)["turn"])


def choices(sitting: Sitting, seat: str | None) -> served.Choices:
    match, game = sitting
    is_asked = seat is not None and seat == game.to_act and not match.seats[seat].is_given_up
    legal = internals.previewed(game) if is_asked else []
    listed: list[served.Choice] = [{"action": each, **preview} for each, preview in legal]
    return {"version": game.version, "actions": listed}


def read_action(game: Game, where: str, given: object) -> Action:
    try:
        return internals.checked(game, given)
    except MalformedAction as error:
        raise problems.of_faults(error.code, [Fault(where, str(error))]) from None


def preview(sitting: Sitting, seat: str, given: object) -> served.Choice:
    match, game = sitting
    action = read_action(game, "action", given)
    require_holder(game, match.seats[seat])
    require_decision(game, seat)
    return {"action": action, **game.preview(action)}


def sight(game: Game, piece: str) -> Sight:
    try:
        return game.sight(piece)
    except IllegalAction as error:
        raise _about_piece(error) from None


def reach(game: Game, seat: str, piece: str) -> list[Route]:
    require_decision(game, seat)
    try:
        return game.reach(piece)
    except IllegalAction as error:
        raise _about_piece(error) from None


def require_live(game: Game) -> None:
    if game.is_over:
        raise Problem("game_over", "the game is over")


def require_holder(game: Game, seat: Seat) -> None:
    require_live(game)
    if seat.is_given_up:
        raise Problem("seat_given_up", f"{seat.name} has left the game, and a bot plays that seat")


def require_decision(game: Game, seat: str) -> None:
    require_live(game)
    if game.to_act != seat:
        who_is = seating.called_with_verb(game.to_act or "")
        raise Problem("not_your_decision", f"{who_is} to decide: {game.decision}")


def _about_piece(error: IllegalAction) -> Problem:
    return Problem(error.code, str(error), problems.STATUSES.get(error.code, 422))
