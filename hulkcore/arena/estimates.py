"""What the games that bots have played of one mission say about its balance."""

import statistics
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from hulkcore.arena import intervals, limits
from hulkcore.arena.results import CUT_OFF, Result, sides_of
from hulkcore.game import seeds
from hulkcore.game.game import Game

_CAVEAT = "This measures how these bots fare against each other. People may fare very differently."
_CUT_OFF_TEXT = f"The game was stopped after {limits.DEFAULT_ACTIONS:,} actions."


class BalanceShare(TypedDict):
    winner: str | None
    games: int
    share: float
    low: float
    high: float


class BalanceEnding(TypedDict):
    winner: str | None
    reason: str
    text: str
    games: int


class BalanceTurns(TypedDict):
    shortest: int
    median: int
    longest: int


class Balance(TypedDict):
    mission: str
    ruleset: str
    options: dict[str, int | bool]
    bots: dict[str, str]
    seed: str
    games: int
    games_asked: int
    outcomes: list[BalanceShare]
    endings: list[BalanceEnding]
    turns: BalanceTurns | None
    note: str


@dataclass(frozen=True)
class Survey:
    """The games that an estimate asks for."""

    model: Game
    """Has the mission, rule set and options of them all."""
    bots: Mapping[str, str]
    """By side."""
    seed: str
    games: int

    def seed_of(self, number: int) -> str:
        """It does not depend on how many are asked for, so a longer survey extends a shorter."""
        return seeds.hash_of(f"balance:{number}:{self.seed}")[:32]

    def estimate(self, results: Sequence[Result]) -> Balance:
        """From the first games in their order. Those that end first would be the short ones."""
        view = self.model.view(None)
        # Epic's one objective is for both sides, and so names no ending.
        named = [each for each in view["objectives"][::-1] if "reason" in each]
        texts = {(each["winner"], each["reason"]): each["text"] for each in named}
        texts.setdefault((None, CUT_OFF), _CUT_OFF_TEXT)
        endings = Counter((result["winner"], result["reason"]) for result in results)
        return {
            "mission": view["mission"],
            "ruleset": view["ruleset"],
            "options": view["options"],
            "bots": dict(self.bots),
            "seed": self.seed,
            "games": len(results),
            "games_asked": self.games,
            "outcomes": [_share(winner, results) for winner in (*sides_of(self.model), None)],
            "endings": [
                BalanceEnding(
                    winner=winner, reason=reason, text=texts.get((winner, reason), ""), games=count
                )
                for (winner, reason), count in endings.most_common()
            ],
            "turns": _turns([result["turns"] for result in results]),
            "note": self._note(len(results)),
        }

    def _note(self, finished: int) -> str:
        if finished == self.games:
            return _CAVEAT
        if not finished:
            return "No game was finished in the time, so there is no estimate."
        return f"There was time for {finished:,} of the {self.games:,} games. {_CAVEAT}"


def _share(winner: str | None, results: Sequence[Result]) -> BalanceShare:
    wins = [result["winner"] == winner for result in results]
    low, high = intervals.of_mean(wins) if wins else (0.0, 1.0)
    share = statistics.fmean(wins) if wins else 0.0
    return {"winner": winner, "games": sum(wins), "share": share, "low": low, "high": high}


def _turns(lengths: Sequence[int]) -> BalanceTurns | None:
    if not lengths:
        return None
    median = statistics.median_low(lengths)
    return {"shortest": min(lengths), "median": median, "longest": max(lengths)}
