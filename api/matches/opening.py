"""Seat a new game."""

import secrets
from collections.abc import Mapping
from typing import NamedTuple

from hulkcore import Game, InvalidArgument
from hulkcore.bots import checks
from hulkcore.errors import Fault, unknown_seat
from hulkcore.game import internals

from .. import credentials, problems
from . import enquiries
from .clocks import Clock
from .match import Match, Seat, Sitting
from .table import Table

OPEN = "open"

SeatWish = str | Mapping[str, str]
"""`"open"`, or `{"bot": name}`."""


class Opening(NamedTuple):
    sitting: Sitting
    tokens: dict[str, str]
    seed_hash: str | None


def seat(
    game: Game, wishes: Mapping[str, SeatWish], clock: Clock | None, now: float, hints: bool = True
) -> Opening:
    """A wish under a side's name is for each of its seats that has none of its own."""
    check(game, wishes, clock)
    seats, tokens = {}, {}
    for each in game.seats:
        name, wish = each["name"], wishes.get(each["name"], wishes.get(each["side"]))
        if wish is None:
            tokens[name] = credentials.new_token()
        token_hash = credentials.hashed(tokens[name]) if wish is None else None
        bot = wish["bot"] if isinstance(wish, Mapping) else None
        seats[name] = Seat(name, each["side"], token_hash, bot)
    sitting = begin(new_id(), game, seats, clock, now, hints)
    return Opening(sitting, tokens, enquiries.seed_hash(game))


def begin(
    game_id: str, game: Game, seats: dict[str, Seat], clock: Clock | None, now: float, hints: bool
) -> Sitting:
    unborn = Match(game_id, -1, 0, internals.seq(game), None, None, seats, clock, hints)
    return Sitting(Table(Sitting(unborn, game), now).after, game)


def new_id() -> str:
    return secrets.token_hex(12)


def has_timer(game: Game) -> bool:
    return game.view(None)["timer"] is not None


def check(game: Game, wishes: Mapping[str, SeatWish], clock: Clock | None) -> None:
    names = dict.fromkeys(name for each in game.seats for name in (each["name"], each["side"]))
    faults = [Fault("seats", unknown_seat(name, names)) for name in wishes if name not in names]
    for name, wish in wishes.items():
        try:
            if isinstance(wish, Mapping):
                checks.require_playable(wish["bot"], game)
        except InvalidArgument as error:
            faults.append(Fault(f"seats.{name}", str(error)))
    if clock is not None and clock.timer and not has_timer(game):
        faults.append(Fault("clock.timer", "these rules have no timer"))
    if faults:
        raise problems.of_faults("invalid_request", faults)
