"""A bot's process. It is never told a game's seed, or a secret of the other side."""

import contextlib
import os
import random
import resource
import sys
import time

from hulkcore import bots
from hulkcore.arena import children, sources
from hulkcore.arena.children import Message
from hulkcore.bots import naming
from hulkcore.errors import HulkcoreError, MalformedAction
from hulkcore.game import internals, storage
from hulkcore.game.game import Game


class _Player:
    def __init__(self) -> None:
        self._named = naming.Named("", None, {})
        self._bots: dict[str, bots.Bot] = {}
        self._model: Game | None = None

    def answer(self, message: Message) -> Message:
        requests = {"load": self._load, "begin": self._begin, "choose": self._choose}
        ((request, given),) = message.items()
        try:
            return requests[request](given)
        except Exception as error:
            is_explained = request != "choose" and isinstance(error, HulkcoreError)
            return {
                "fault": "error",
                "why": str(error) if is_explained else naming.described(error),
            }

    def _load(self, given: Message) -> Message:
        """One is made on trial, so that a wrong setting is an error and not a run of forfeits."""
        with contextlib.suppress(OSError):  # another machine may not have it
            os.chdir(given["folder"])
        sys.path[:] = [*given["first"], *sys.path, *given["last"]]
        before = set(sys.modules)
        self._named = naming.Named(*given["named"])
        self._named.create(0)
        return {"files": sources.of_modules(set(sys.modules) - before)}

    def _begin(self, given: Message) -> Message:
        """The mission is read here, and not on the first decision's clock."""
        self._model = Game(given["mission"], options=given["options"], seed=0)
        seeds = given["seeds"]
        self._bots.clear()
        _seed_shared_generators(min(seeds.values()))
        self._bots = {seat: self._named.create(seed) for seat, seed in seeds.items()}
        return {}

    def _choose(self, given: Message) -> Message:
        assert self._model is not None
        told = storage.resume_like(self._model, given["checkpoint"])
        game = internals.resampled(told, told.to_act, given["seed"])  # for this decision's dice
        assert game.to_act is not None
        bot = self._bots[game.to_act]
        clock, cpu = time.perf_counter(), _cpu_seconds()
        action: object = bot.choose(game)
        used = {"cpu_seconds": _cpu_seconds() - cpu, "seconds": time.perf_counter() - clock}
        try:
            return {"action": internals.checked(told, action), **used}
        except MalformedAction as error:
            return {"fault": "illegal", "why": str(error)}


def _seed_shared_generators(seed: int) -> None:
    """So that a bot that ignores its own seed still plays the same game on any worker."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def _cpu_seconds() -> float:
    """Of every thread, and of the children that have been waited for."""
    theirs = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + theirs.ru_utime + theirs.ru_stime


def main() -> None:
    children.serve(_Player().answer)
