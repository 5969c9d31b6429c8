"""One search: its root, and its simulations in batches.

A batch goes down the tree in order, is rolled out by any thread, and is backed up in order. So
the result does not depend on the threads.
"""

import math
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from hulkcore.bots.mcts import advice, race
from hulkcore.bots.mcts.settings import Settings
from hulkcore.bots.mcts.workshop import Workshop
from hulkcore.errors import InvalidArgument
from hulkcore.game.state import from_position
from hulkcore.rules import state
from hulkcore.rules.terms import Action, Phase, Side
from hulkcore.search.mcts import evaluation, minds, moves, simulation, tree
from hulkcore.search.mcts.tree import NO_NODE, WIN
from hulkcore.search.mcts.weights import ONE, Weights

# House values.
_RIPE = 12
_SUREST = 1.0  # log odds; from a lost or a won position, it plays as if the game were closer
_TRUST_IN_PRIORS = 0.25  # wins, for each factor of e


def _horizon(root: state.Game, weights: Weights) -> int:
    if root.phase in (Phase.SETUP, Phase.REINFORCEMENT):
        return weights.arrival_horizon
    return weights.marine_horizon if root.to_act == Side.MARINES else weights.stealer_horizon


class Inquiry:
    """The workshop's briefing must be that of the root."""

    def __init__(
        self,
        shop: Workshop,
        settings: Settings,
        root: state.Game,
        budget: race.Budget,
        chance: random.Random,
    ) -> None:
        self._shop, self._settings, self._budget, self._chance = shop, settings, budget, chance
        self._search = search = shop.search
        search.root, search.last_turn = root, root.turn + _horizon(root, shop.brief.weights)
        search.ripe = _RIPE if settings.evaluate is None else 0
        odds = evaluation.log_odds(root, shop.mind)
        search.handicap = round(ONE * (min(max(odds, -_SUREST), _SUREST) - odds))

    def best_move(self, listed: Sequence[moves.Proposal], intent: minds.Intent) -> int:
        """Among the script's moves."""
        trust = self._shop.brief.weights.trust / (ONE * 1000)
        return self._race([(each.move, trust * each.score) for each in listed], intent, True)

    def best_action(self, priors: Sequence[tuple[int, float]]) -> Action:
        """Among single actions."""
        field = [
            (moves.answer(Action(action)), _TRUST_IN_PRIORS * math.log(share))
            for action, share in priors
        ]
        return moves.deed(self._race(field, self._shop.new_intent(), False))

    def _race(self, field: list[tuple[int, float]], intent: minds.Intent, is_scripted: bool) -> int:
        search = self._search
        search.intent = intent
        search.tree = self._shop.new_tree(self._budget.simulations, len(field))
        search.tree.is_scripted = is_scripted
        for move, _ in field:
            tree.add_edge(search.tree, search.root.to_act, move, 0)
        head_starts = [head_start for _, head_start in field]
        with ThreadPoolExecutor(self._settings.threads, "hulkcore-mcts") as self._pool:
            batch = self._settings.batch
            number = race.winner(head_starts, self._play, self._budget, self._chance, batch)
        return field[number][0]

    def _play(self, trials: Sequence[race.Trial], deadline: float) -> list[float]:
        values: list[float] = []
        for first in range(0, len(trials), self._settings.batch):
            if time.monotonic() >= deadline:
                break
            values += self._play_batch(trials[first : first + self._settings.batch], deadline)
        return values

    def _play_batch(self, trials: Sequence[race.Trial], deadline: float) -> list[float]:
        """A batch that the deadline cuts short is dropped."""
        search, mind = self._search, self._shop.mind
        runs = self._shop.runs(len(trials))
        for run, (edge, seed) in zip(runs, trials, strict=True):
            simulation.descend(search, mind, run, edge, seed)
        evaluate = self._settings.evaluate
        unvalued = runs if evaluate is None else self._consult(evaluate, runs)
        if not self._roll_out(unvalued, deadline):
            return []
        for run in runs:
            simulation.back_up(search, run)
        win = WIN if search.root.to_act == Side.MARINES else -WIN
        return [run.value / win for run in runs]

    def _consult(
        self, evaluate: advice.Evaluate, runs: list[simulation.Simulation]
    ) -> list[simulation.Simulation]:
        """Returns those that still need a value."""
        live = [run for run in runs if not run.game.over]
        if not live:
            return runs
        given = advice.ask(evaluate, [from_position(self._shop.scenario, run.game) for run in live])
        if (given.priors is None) != self._search.tree.is_scripted:
            raise InvalidArgument("`evaluate` must give priors at every call, or at none")
        for run, priors in zip(live, given.priors or (), strict=False):
            self._expand(run, priors)
        if given.values is None:
            return runs
        for run, value in zip(live, given.values, strict=True):
            run.value = round(WIN * (value if run.game.to_act == Side.MARINES else -value))
        return [run for run in runs if run.game.over]

    def _expand(self, run: simulation.Simulation, priors: list[tuple[int, float]]) -> None:
        nodes, side = self._search.tree, run.game.to_act
        if tree.add_node(nodes, run.key, len(priors)) != NO_NODE:
            for action, share in priors:
                tree.add_edge(nodes, side, moves.answer(Action(action)), round(WIN * share))

    def _roll_out(self, runs: list[simulation.Simulation], deadline: float) -> bool:
        """Whether all were done in time."""
        waiting = iter(runs)
        own, *others = self._shop.thinkers(max(min(self._settings.threads, len(runs)), 1))
        helpers = [self._pool.submit(self._work, mind, waiting, deadline) for mind in others]
        try:
            done = self._work(own, waiting, deadline)
        except BaseException:
            list(waiting)  # or Ctrl-C would wait for the other threads to finish the batch
            raise
        return done + sum(helper.result() for helper in helpers) == len(runs)

    def _work(
        self, mind: minds.Mind, waiting: Iterator[simulation.Simulation], deadline: float
    ) -> int:
        done = 0
        while time.monotonic() < deadline and (run := next(waiting, None)) is not None:
            simulation.roll_out(self._search, mind, run)
            done += 1
        return done
