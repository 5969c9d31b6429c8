"""What a match's games add up to."""

import copy
import functools
import itertools
import os
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hulkcore.arena import intervals, plotting, ratings, tables
from hulkcore.arena.folders import Folder
from hulkcore.arena.results import CUT_OFF, FORMAT, THOUGHT, Result
from hulkcore.errors import InvalidArgument, unknown


class Report:
    """Its figures count a seed only once all the games on that seed have been played."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder.path
        self.bots: list[str] = list(folder.setup["bots"])
        self.missions: list[str] = list(folder.setup["missions"])
        self.sides = list(folder.sides)
        self.games: list[dict[str, Any]] = sorted(folder.results.values(), key=self._place)
        self._setup = folder.setup
        blocks = itertools.groupby(self.games, lambda game: (game["mission"], game["pair"]))
        size = len(self.bots) * (len(self.bots) - 1)
        self._blocks = [block for _, games in blocks if len(block := list(games)) == size]
        self._points: defaultdict[tuple[str, ...], list[float]] = defaultdict(list)
        """By mission, bot, side and opponent: what the bot scored on each seed."""
        seatings = itertools.permutations(self.sides)
        for game, (side, other) in itertools.product(itertools.chain(*self._blocks), seatings):
            key = game["mission"], game[side], side, game[other]
            self._points[key].append(_points(game, side))

    def score(
        self,
        bot: str,
        *,
        against: str | None = None,
        mission: str | None = None,
        side: str | None = None,
    ) -> dict[str, Any]:
        """Its games, wins, draws and losses, and its `score` and `win_rate` with 95% intervals."""
        _require("bot", bot, self.bots)
        _require("opponent", against, [None, *(each for each in self.bots if each != bot)])
        _require("mission", mission, [None, *self.missions])
        _require("side", side, [None, *self.sides])
        opponents = [against] if against else [each for each in self.bots if each != bot]
        seatings = list(itertools.product([side] if side else self.sides, opponents))
        blocks: list[Sequence[float]] = []
        for name in self.missions if mission is None else [mission]:
            columns = (self._points[name, bot, own, other] for own, other in seatings)
            blocks += zip(*columns, strict=True)
        return _figures(blocks)

    def summary(self) -> dict[str, Any]:
        """Every figure, as plain data: what report.json holds."""
        return copy.deepcopy(self._summary)

    def markdown(self) -> str:
        return tables.markdown(self._summary)

    def plot(self, path: str | os.PathLike[str]) -> None:
        """In any format of matplotlib's, which the file's extension chooses."""
        plotting.draw(self._summary, Path(path))

    def __repr__(self) -> str:
        return f"<Report of {len(self.games)} games in {self.folder}>"

    @functools.cached_property
    def _summary(self) -> dict[str, Any]:
        counted = list(itertools.chain(*self._blocks))
        cuts = itertools.product(
            itertools.combinations(self.bots, 2), [*self.missions, None], [*self.sides, None]
        )
        return {
            "format": FORMAT,
            "games": len(counted),
            "unpaired": len(self.games) - len(counted),
            "cut_off": sum(game["reason"] == CUT_OFF for game in counted),
            "max_actions": self._setup["max_actions"],
            "seed": self._setup["seed"],
            "bots": [
                {"bot": bot} | rating | self.score(bot) | _conduct(bot, counted, self.sides)
                for bot, rating in zip(self.bots, self._ratings(), strict=True)
            ],
            "scores": [
                {"bot": bot, "against": against, "mission": mission, "side": side}
                | self.score(bot, against=against, mission=mission, side=side)
                for (bot, against), mission, side in cuts
            ],
            "sides": list(self.sides),
            self.sides[0]: [{"mission": name} | self._balance(name) for name in self.missions],
        }

    def _ratings(self) -> list[dict[str, Any]]:
        if not self._blocks:
            return [{"rating": None, "rating_interval": None} for _ in self.bots]
        fitted = ratings.fit(len(self.bots), map(self._numbered, self._blocks))
        return [{"rating": rating, "rating_interval": interval} for rating, *interval in fitted]

    def _balance(self, mission: str) -> dict[str, Any]:
        """How the first side fared, whoever played it."""
        blocks = (block for block in self._blocks if block[0]["mission"] == mission)
        return _figures([[_points(game, self.sides[0]) for game in block] for block in blocks])

    def _place(self, game: Result) -> tuple[int, ...]:
        bots = (self.bots.index(game[side]) for side in self.sides)
        return self.missions.index(game["mission"]), game["pair"], *bots

    def _numbered(self, block: list[Result]) -> ratings.Block:
        index, (first, second) = self.bots.index, self.sides
        return tuple(
            (index(game[first]), index(game[second]), _points(game, first)) for game in block
        )


def _require(what: str, given: object, known: Sequence[str | None]) -> None:
    if given not in known:
        raise InvalidArgument(unknown(what, given, filter(None, known)))


def _points(game: Result, side: str) -> float:
    return 0.5 if game["winner"] is None else float(game["winner"] == side)


def _figures(blocks: Sequence[Sequence[float]]) -> dict[str, Any]:
    """From the points of each seed's games. A seed is one sample, since its games share dice."""
    counts = Counter(itertools.chain(*blocks))
    return {
        "games": counts.total(),
        "wins": counts[1],
        "draws": counts[0.5],
        "losses": counts[0],
        **_estimate("score", [statistics.fmean(block) for block in blocks]),
        **_estimate("win_rate", [block.count(1) / len(block) for block in blocks]),
    }


def _estimate(name: str, samples: list[float]) -> dict[str, Any]:
    if not samples:
        return {name: None, f"{name}_interval": [0.0, 1.0]}
    return {name: statistics.fmean(samples), f"{name}_interval": list(intervals.of_mean(samples))}


def _conduct(bot: str, games: list[Result], sides: list[str]) -> dict[str, Any]:
    totals: defaultdict[str, float] = defaultdict(int)
    forfeits: dict[str, dict[str, Any]] = {}
    for game, side in itertools.product(games, sides):
        if game[side] != bot:
            continue
        for key in THOUGHT:
            totals[key] += game["thought"][side][key]
        if (forfeit := game["forfeit"]) and forfeit["side"] == side:
            first = {"games": 0, "first": forfeit["why"], "record": game["record"]}
            forfeits.setdefault(forfeit["kind"], first)["games"] += 1

    def mean(seconds: str, count: str) -> float | None:
        return 1000 * totals[seconds] / totals[count] if totals[count] else None

    return {
        "decisions": totals["decisions"],
        "choices": totals["choices"],
        "ms_a_decision": mean("seconds", "decisions"),
        "cpu_ms_a_decision": mean("cpu_seconds", "decisions"),
        "cpu_ms_a_choice": mean("cpu_seconds", "choices"),
        "forfeits": forfeits,
    }
