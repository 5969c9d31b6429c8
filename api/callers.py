"""Who is asking."""

import re
from typing import NamedTuple

from . import credentials, problems
from .ledger import Ledger
from .matches.match import Match
from .problems import Problem

GAME_ID = "[0-9a-f]{24}"

is_game_id = re.compile(GAME_ID).fullmatch


class Spectator(NamedTuple):
    match: Match
    is_operator: bool = False
    seat: None = None
    side: None = None

    def require_seat_in(self, later: Match) -> None:
        """A spectator has none to lose."""


class Player(NamedTuple):
    match: Match
    seat: str
    side: str
    token_hash: str

    @property
    def has_company(self) -> bool:
        return any(seat.token_hash for seat in self.match.seats.values() if seat.name != self.seat)

    def require_seat_in(self, later: Match) -> None:
        """Its token may have been replaced since it was let in."""
        if later.seats[self.seat].token_hash != self.token_hash:
            raise problems.invalid_token()


Caller = Player | Spectator


class Doorkeeper:
    def __init__(self, ledger: Ledger, operator_key: str | None) -> None:
        self._ledger = ledger
        self._key_hash = None if operator_key is None else credentials.hashed(operator_key)

    @property
    def has_operator(self) -> bool:
        return self._key_hash is not None

    def is_operator(self, token: str | None) -> bool:
        if token is None or self._key_hash is None:
            return False
        return credentials.are_same(credentials.hashed(token), self._key_hash)

    def by_token(self, game_id: str, token: str | None) -> Caller:
        """A wrong token is refused, and never taken for a spectator's."""
        if not is_game_id(game_id):  # PostgreSQL cannot even be asked about some texts
            raise problems.unknown_game()
        match = self._ledger.match(game_id)
        if token is None:
            return Spectator(match)
        if player := _holder(match, token):
            return player
        if self.is_operator(token):
            return Spectator(match, is_operator=True)
        raise problems.invalid_token()

    def by_token_for_change(self, game_id: str, token: str | None) -> Caller:
        """The cached match will do, since a change checks the seat again in what it stores."""
        known = self._ledger.last_known(game_id)
        player = _holder(known, token) if known and token else None
        return player or self.by_token(game_id, token)

    def by_ticket(self, match: Match, ticket: str) -> Player:
        now = self._ledger.now()
        for seat in match.seats.values():
            if seat.token_hash and credentials.is_ticket_of(seat.token_hash, ticket, now):
                return Player(match, seat.name, seat.side, seat.token_hash)
        raise Problem("invalid_ticket", "this ticket is wrong or has expired; ask for another")


def _holder(match: Match, token: str) -> Player | None:
    given = credentials.hashed(token)
    for seat in match.seats.values():
        if seat.token_hash and credentials.are_same(seat.token_hash, given):
            return Player(match, seat.name, seat.side, seat.token_hash)
    return None
