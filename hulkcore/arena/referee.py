"""The process that holds the true game. It runs no user's code, so it always answers."""

import json
from typing import Any, TypedDict

from hulkcore.arena import children, limits, seating, sources
from hulkcore.arena.children import ArenaError, Message
from hulkcore.arena.entrants import Entrant, Entry, Forfeit
from hulkcore.arena.results import THOUGHT
from hulkcore.errors import HulkcoreError, IllegalAction
from hulkcore.game import internals, storage
from hulkcore.game.game import Game


class Fixture(TypedDict):
    """One game, with all that another machine needs to play it."""

    engine: str
    mission: Any
    options: dict[str, int | bool]
    seed: str
    bots: dict[str, Entry]
    """By side."""
    timeout: float
    max_actions: int
    wants_record: bool


class _Referee:
    def __init__(self) -> None:
        self._entrants: dict[str, Entrant] = {}

    def answer(self, fixture: Any) -> Message:
        try:
            return self._play(fixture)
        except HulkcoreError as error:
            return {"failure": str(error)}

    def close(self) -> None:
        for entrant in self._entrants.values():
            entrant.close()

    def _play(self, fixture: Fixture) -> Message:
        if fixture["engine"] != sources.of_engine():
            raise ArenaError("a worker's hulkcore is not the same as this one")
        entrants = {side: self._ready(entry) for side, entry in fixture["bots"].items()}
        game = Game(fixture["mission"], seed=fixture["seed"], options=fixture["options"])
        thought = {side: dict.fromkeys(THOUGHT, 0) for side in entrants}
        sides = {seat["name"]: seat["side"] for seat in game.seats}
        forfeit = None
        try:
            for side, entrant in entrants.items():
                seat = next(seat for seat in sides if sides[seat] == side)
                if not game.is_over:
                    begin = briefing(game, side, fixture["bots"][side]["twin"])
                    entrant.ask({"begin": begin}, max(limits.SECONDS_TO_START, fixture["timeout"]))
            while game.to_act is not None and game.version < fixture["max_actions"]:
                seat = game.to_act
                _decide(game, entrants[sides[seat]], fixture["timeout"], thought[sides[seat]])
        except Forfeit as failure:
            forfeit = {"side": sides[seat], "kind": failure.kind, "why": failure.why}
            game.forfeit(seat)
        outcome = {
            **seating.ending(game),
            "actions": game.version,
            "forfeit": forfeit,
            "thought": thought,
        }
        record = json.dumps(game.record()) if fixture["wants_record"] else None
        return {"outcome": outcome, "record": record}

    def _ready(self, entry: Entry) -> Entrant:
        entrant = self._entrants.setdefault(entry["label"], Entrant(entry))
        if not entrant.is_running:
            entrant.start()
        return entrant


def briefing(game: Game, side: str, twin: int) -> Message:
    """What a side's bot is told before a game. Its seeds say nothing of the game's own."""
    seats = [seat["name"] for seat in game.seats if seat["side"] == side]
    return {
        "mission": internals.mission(game),
        "options": storage.header(game)["options"],
        "seeds": {seat: seating.seed_of(game, seat, twin) for seat in seats},
    }


def question(game: Game) -> Message:
    """What it is told for a decision: the position, with other secrets and other dice."""
    seed = internals.bot_seed(game)
    dealt_anew = internals.resampled(game, game.to_act, seed)
    return {"seed": seed, "checkpoint": storage.checkpoint(dealt_anew)}


def _decide(game: Game, entrant: Entrant, seconds: float, thought: dict[str, Any]) -> None:
    answer = entrant.ask({"choose": question(game)}, seconds)
    thought["decisions"] += 1
    quickest = game.state if internals.has_state(game) else game
    thought["choices"] += len(quickest.legal_actions()) > 1
    thought["seconds"] += answer["seconds"]
    thought["cpu_seconds"] += answer["cpu_seconds"]
    try:
        game.apply(answer["action"])
    except IllegalAction as error:
        raise Forfeit("illegal", str(error)) from None


def main() -> None:
    referee = _Referee()
    try:
        children.serve(referee.answer)
    finally:
        referee.close()
