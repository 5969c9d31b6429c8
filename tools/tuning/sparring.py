"""Whole games of the script against itself, in native code."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

import hulkcore
from hulkcore.bots.mcts import house
from hulkcore.bots.mcts.workshop import Workshop
from hulkcore.content import rulesets
from hulkcore.game import internals
from hulkcore.game.state import position_of
from hulkcore.kernels import flat
from hulkcore.rules.terms import Side
from hulkcore.search.mcts import briefing, simulation
from hulkcore.search.mcts.weights import ONE, Doctrine

LONGEST_GAME = 30
SIDES = ("marines", "stealers")

_CHANCES = (
    "cover", "fear", "watch_first", "watch_next", "post_overlap", "least_care", "exposure",
    "side_exposure", "post_door",
)  # fmt: skip
_LARGEST = 30_000
_FULL_MISSIONS = 10
_LATER_SHARE = 0.12  # of the games, against a mission under the default rule set

Numbers = np.typing.NDArray[np.float64]


class Ring:
    """A mission to spar on."""

    def __init__(self, game: hulkcore.Game, doctrine: Doctrine, share: float) -> None:
        self.shop = Workshop(internals.scenario(game), doctrine)
        self.share = share
        briefing.prepare(position_of(game.state), self.shop.brief)
        self.plan = self.shop.brief.plan
        self._opening = game.state
        self._run = self.shop.runs(1)[0]

    def turns(self, seed: int) -> Iterator[None]:
        """Pauses at the start of each of the marines' phases, with a fresh briefing."""
        run, shop = self._run, self.shop
        run.game = self.game = flat.clone(position_of(self._opening.resample(0, seed)))
        run.seed = seed * 0x9E3779B97F4A7C15 % (1 << 62)
        run.deed_counts.fill([0] * len(run.deed_counts))
        briefing.prepare(run.game, shop.brief)
        for turn in range(1, LONGEST_GAME + 1):
            simulation.play_on(shop.mind, run, turn)
            if run.game.over:
                return
            briefing.prepare(run.game, shop.brief)
            yield

    @property
    def score(self) -> float:
        """The marines', in the last game. To stall is to lose."""
        if self.game.over and self.game.winner == Side.NONE:
            return 0.5
        return float(self.game.over and self.game.winner == Side.MARINES)

    def play(self, seed: int) -> float:
        for _ in self.turns(seed):
            pass
        return self.score


def rings(doctrine: Doctrine) -> list[Ring]:
    """Each mission with fewer, as many and more reinforcements, so that some are close.

    The default rule set's are played under the others too.
    """
    made = []
    for name in hulkcore.mission_names()[:_FULL_MISSIONS]:
        mission: Any = hulkcore.Game(name).mission
        is_default = mission["ruleset"] == rulesets.DEFAULT
        for ruleset in hulkcore.ruleset_names() if is_default else [mission["ruleset"]]:
            for blips in range(1, mission["blips"]["per_turn"] + 2):
                varied = mission | {"blips": mission["blips"] | {"per_turn": blips}}
                share = (
                    1.0 if ruleset == rulesets.DEFAULT else _LATER_SHARE * (1 if is_default else 2)
                )
                made.append(Ring(hulkcore.Game(varied, ruleset=ruleset, seed=0), doctrine, share))
    return made


class Script:
    """The two sides' weights as logarithms, with a row for each plan."""

    def __init__(self) -> None:
        self.tables = house.read(house.SCRIPT)
        self.doctrine = house.made_of(self.tables, house.read(house.EVALUATION))
        self._places = [(side, name) for side in SIDES for name in self.tables[side]]
        self.logs: Numbers = np.log([self.tables[side][name] for side, name in self._places]).T
        self.signs: Numbers = np.array([1.0 - 2 * SIDES.index(side) for side, _ in self._places])
        self._highest = np.log([ONE if name in _CHANCES else _LARGEST for _, name in self._places])

    def bounded(self, logs: Numbers) -> Numbers:
        return np.clip(logs, 0.0, self._highest)

    def use(self, logs: Numbers) -> None:
        rows = np.rint(np.exp(self.bounded(logs))).astype(int).tolist()
        for weights, row in zip(self.doctrine.weights, rows, strict=True):
            for (_, name), value in zip(self._places, row, strict=True):
                setattr(weights, name, value)

    def save(self, logs: Numbers) -> None:
        self.use(logs)
        for side, name in self._places:
            self.tables[side][name] = [getattr(each, name) for each in self.doctrine.weights]
        write(house.SCRIPT, self.tables)


def write(path: Path, tables: house.Tables) -> None:
    """Under the comments that the file begins with."""
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line.startswith("#")]
    for title, table in tables.items():
        lines += ["", f"[{title}]", *(f"{name} = {value}" for name, value in table.items())]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
