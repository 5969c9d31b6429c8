"""Stored games: who may use one, and how a change is made exactly once."""

import copy
import hashlib
import hmac
import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

import orjson

from hulkcore import Action, Event, Game, Record
from hulkcore.game import storage

from . import problems, replies, turns
from .cache import GameCache
from .problems import Problem
from .store.games import Answer, GameStore, StoredSeat

_CACHED_GAMES = 128


class Spectator(NamedTuple):
    game_id: str
    seat: None = None
    side: None = None


class Player(NamedTuple):
    game_id: str
    seat: str
    side: str


Caller = Player | Spectator


class GameService:
    def __init__(self, store: GameStore) -> None:
        self.store = store
        self._cache = GameCache(_CACHED_GAMES)

    def create(self, game: Game) -> replies.CreatedGame:
        game_id = secrets.token_hex(12)
        tokens = {seat["name"]: secrets.token_urlsafe(32) for seat in game.seats}
        seats = [
            StoredSeat(seat["name"], seat["side"], _hashed(tokens[seat["name"]].encode()))
            for seat in game.seats
        ]
        header, checkpoint = storage.header(game), storage.checkpoint(game)
        self.store.add(game_id, header, seats, checkpoint, storage.take_history(game))
        self._cache.put(game_id, game)
        return {"id": game_id, "tokens": tokens}

    def identify(self, game_id: str, token: str | None) -> Caller:
        seats = self.store.seats(game_id)
        if not seats:
            raise Problem("unknown_game", "there is no game with this id")
        if token is None:
            return Spectator(game_id)
        given = _hashed(token.encode())
        for seat in seats:
            if hmac.compare_digest(seat.token_hash, given):
                return Player(game_id, seat.name, seat.side)
        raise Problem("invalid_token", "this token is not that of a seat in this game")

    def game(self, game_id: str) -> Game:
        """To read only. Another process may have played on, so the database gives the version."""
        game = self._cache.get(game_id, self.store.version(game_id))
        if game is None:
            game = storage.resume(*self.store.saved(game_id))
            self._cache.put(game_id, game)
        return game

    def events(self, caller: Caller, after: int) -> list[Event]:
        stored = self.store.events(caller.game_id, after)
        return [storage.as_seen_by(event, caller.side) for event in stored]

    def record(self, game_id: str) -> Record:
        header, checkpoint = self.store.saved(game_id)
        if checkpoint["result"] is None:
            raise Problem("game_not_over", "the record holds every secret, so it waits for the end")
        return storage.join(header, checkpoint, self.store.history(game_id))

    def play(
        self, player: Player, version: int, actions: Sequence[Action], key: str | None
    ) -> bytes:
        request = {"version": version, "actions": actions}
        return self._change(
            player, version, key, request, lambda game: turns.play(game, player.seat, actions)
        )

    def undo(self, player: Player, version: int | None, key: str | None) -> bytes:
        request = {"version": version, "undo": True}
        return self._change(
            player, version, key, request, lambda game: turns.undo(game, player.seat)
        )

    def _change(
        self,
        player: Player,
        version: int | None,
        key: str | None,
        request: object,
        change: Callable[[Game], replies.Outcome],
    ) -> bytes:
        """Returns the reply's body, once it is safely stored."""
        request_hash = _hashed(orjson.dumps(request, option=orjson.OPT_SORT_KEYS))
        # The game is read before the key: a twin that commits in between then fails the guard.
        before = self.game(player.game_id)
        if (first := self._first_answer(player, key, request_hash)) is not None:
            return first
        if version is not None and version != before.version:
            raise problems.stale_version(version, before.version)
        game = copy.copy(before)
        body = orjson.dumps(change(game), option=orjson.OPT_APPEND_NEWLINE)
        answer = Answer(player.seat, _hashed(key.encode()), request_hash, body) if key else None
        checkpoint, history = storage.checkpoint(game), storage.take_history(game)
        if self.store.advance(player.game_id, before.version, checkpoint, history, answer):
            self._cache.put(player.game_id, game)
            return body
        if (first := self._first_answer(player, key, request_hash)) is not None:
            return first
        raise problems.stale_version(before.version, self.store.version(player.game_id))

    def _first_answer(self, player: Player, key: str | None, request_hash: str) -> bytes | None:
        if key is None:
            return None
        answer = self.store.answer(player.game_id, player.seat, _hashed(key.encode()))
        if answer is not None and answer.request_hash != request_hash:
            raise Problem("idempotency_key_reused", "this key was used for a different request")
        return None if answer is None else answer.body


def _hashed(data: bytes) -> str:
    """A token has 256 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(data).hexdigest()
