"""Creating, listing and deleting games."""

import functools
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from hulkcore import Game, InvalidMission, bots
from hulkcore.bots import checks
from hulkcore.errors import Fault
from hulkcore.game import internals

from . import catalogue, limits, problems, replies
from .callers import Player
from .ledger import Ledger
from .matches import opening
from .matches.clocks import Clock
from .store.games import GameStore, Listed, Place


def create(
    ledger: Ledger,
    seats: Mapping[str, opening.SeatWish],
    clock: Clock | None,
    hints: bool,
    listed: bool,
    settings: dict[str, Any],
) -> opening.Opening:
    game = build(ledger, settings)
    opened = ledger.compute(game, lambda: opening.seat(game, seats, clock, ledger.now(), hints))
    ledger.add(opened.sitting, listed)
    return opened


def build(ledger: Ledger, settings: dict[str, Any]) -> Game:
    """From the arguments of `Game`."""
    work = functools.partial(Game, **settings)
    documents = [
        each for key in ("mission", "ruleset") if isinstance(each := settings.get(key), dict)
    ]
    game = ledger.read(documents, work) if documents else work()
    if (pieces := internals.most_on_table(game)) > limits.PIECES_ON_A_TABLE:
        rule = f"a server plays at most {limits.PIECES_ON_A_TABLE}"
        reason = f"it has {pieces:,} pieces, with any that its points could buy; {rule}"
        raise InvalidMission([Fault("mission", reason)])
    return game


def seating(ledger: Ledger, settings: dict[str, Any]) -> replies.Seating:
    game = build(ledger, settings)
    has_timer = ledger.compute(game, lambda: opening.has_timer(game))
    options = catalogue.as_played(game)["options"]
    able = [name for name in bots.names() if checks.can_play(name, game)]
    return replies.Seating(
        seats=game.seats, has_timer=has_timer, options=options, bots=able, faults=[]
    )


def delete_own(ledger: Ledger, player: Player) -> None:
    """Nobody may take a game, or the proof of its dice, away from another person."""
    match = player.match
    if not player.has_company:
        if not ledger.delete(match.id):
            raise problems.unknown_game()
    elif not match.result or not ledger.delete(match.id, ledger.now() - limits.KEPT_SECONDS):
        reason = "another person has a seat in this game, so it is kept until a day after its end"
        raise problems.Problem("forbidden", reason)


def page(
    store: GameStore, wanted: Mapping[str, object], after: Place | None, size: int
) -> replies.Games:
    found = store.page(wanted, after, size + 1)
    shown = found[:size]
    cursor = f"{shown[-1].created_at!r}_{shown[-1].match.id}" if len(found) > size else None
    return {"games": list(map(_summary, shown)), "next": cursor}


def _summary(listed: Listed) -> replies.GameSummary:
    match = listed.match
    return {
        "id": match.id,
        "mission": listed.mission,
        "ruleset": listed.ruleset,
        "status": match.status,
        "version": match.version,
        "to_act": match.to_act,
        "result": match.result,
        "open_seats": match.open_seats,
        "bots": match.bots,
        "has_clock": match.clock is not None,
        "created_at": _moment(listed.created_at),
        "updated_at": _moment(listed.updated_at),
    }


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
