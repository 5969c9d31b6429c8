"""The changes that callers make to a match."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any

import orjson

from . import credentials, problems, replies
from .callers import Caller, Player
from .ledger import Ledger, Proposal
from .matches import enquiries
from .matches.match import Sitting
from .matches.table import Table
from .problems import Problem
from .store.games import Answer


class Moves:
    """Where one returns bytes, they are the reply's body, safely stored."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def play(
        self, player: Player, version: int, given: Mapping[str, object], key: str | None
    ) -> bytes:
        """`given` has each action under its place in the request."""
        game = self._ledger.at_any_version(player.match)
        actions = [enquiries.read_action(game, where, each) for where, each in given.items()]
        request = {"version": version, "actions": actions}
        return self._submit(player, request, key, lambda table: table.play(player.seat, actions))

    def play_default(self, player: Player, version: int, repeat: bool, key: str | None) -> bytes:
        request = {"version": version, "default": True, "repeat": repeat}
        return self._submit(player, request, key, lambda t: t.play_default(player.seat, repeat))

    def undo(self, player: Player, version: int | None, key: str | None) -> bytes:
        request = {"version": version, "undo": True}
        return self._submit(player, request, key, lambda table: table.undo(player.seat))

    def resign(self, player: Player, version: int | None, key: str | None) -> bytes:
        request = {"version": version, "resign": True}
        return self._submit(player, request, key, lambda table: table.resign(player.seat))

    def give_orders(self, player: Player, orders: dict[str, Any], key: str | None) -> bytes:
        request = {"orders": orders}
        return self._submit(player, request, key, lambda t: t.give_orders(player.seat, **orders))

    def claim(self, caller: Caller, seat: str) -> replies.SeatToken:
        return self._hand_out(caller, seat, Table.claim)

    def reissue(self, caller: Caller, seat: str) -> replies.SeatToken:
        return self._hand_out(caller, seat, Table.reissue)

    def _hand_out(
        self, caller: Caller, seat: str, seat_with: Callable[[Table, str, str], None]
    ) -> replies.SeatToken:
        token = credentials.new_token()

        def propose(sitting: Sitting) -> Proposal[None]:
            caller.require_seat_in(sitting.match)
            token_hash = credentials.hashed(token)
            return self._ledger.at_table(sitting, lambda table: seat_with(table, seat, token_hash))

        self._ledger.change(caller.match.id, propose)
        return {"seat": seat, "token": token}

    def _submit(
        self,
        player: Player,
        request: dict[str, Any],
        key: str | None,
        work: Callable[[Table], object],
    ) -> bytes:
        def propose(sitting: Sitting) -> Proposal[bytes]:
            player.require_seat_in(sitting.match)
            # The match is read before the key: a twin that commits in between fails the guard.
            answer = None if key is None else self._answer(player, key, request)
            if answer is not None and answer.body:
                return Proposal(answer.body)
            if request.get("version") not in (None, sitting.match.version):
                raise problems.stale_version(request["version"], sitting.match.version)
            body, table, _ = self._ledger.at_table(sitting, lambda t: replies.as_json(work(t)))
            if table is None or answer is None:
                return Proposal(body, table)
            table.has_answer_to_keep = True  # orders that change nothing now might on a retry
            return Proposal(body, table, answer._replace(body=body))

        return self._ledger.change(player.match.id, propose)

    def _answer(self, player: Player, key: str, request: object) -> Answer:
        """The first answer to this request, or one with no body yet."""
        key_hash = credentials.hashed(key)
        text = orjson.dumps(request, option=orjson.OPT_SORT_KEYS)
        request_hash = hashlib.sha256(text).hexdigest()
        first = self._ledger.store.answer(player.match.id, player.seat, key_hash)
        if first is not None and first.request_hash != request_hash:
            raise Problem("idempotency_key_reused", "this key was used for a different request")
        return first or Answer(player.seat, key_hash, request_hash, b"")
