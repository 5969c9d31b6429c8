"""Estimates of balance. They have bots' processes of their own, so no seat ever waits for one."""

import logging
import queue
import time

from hulkcore.arena.estimates import Balance, Survey
from hulkcore.arena.results import Result
from hulkcore.game import storage

from .. import limits
from ..problems import Problem
from .process import BotFailure, BotProcess, OutOfTime

_log = logging.getLogger(__name__)


class Estimator:
    def __init__(self) -> None:
        self._processes = [BotProcess() for _ in range(limits.ESTIMATES_AT_ONCE)]
        self._idle: queue.LifoQueue[BotProcess] = queue.LifoQueue()
        for process in self._processes:
            self._idle.put(process)

    def estimate(self, survey: Survey, seconds: float) -> Balance:
        try:
            process = self._idle.get_nowait()
        except queue.Empty:
            raise Problem("server_busy", "other estimates are being made; try again") from None
        try:
            return survey.estimate(_results(process, survey, seconds))
        except BotFailure as failure:
            _log.warning("the bots gave no estimate of balance: %s", failure)
            raise Problem("server_busy", "the bots could not finish a game; try again") from None
        finally:
            self._idle.put(process)

    def close(self) -> None:
        for process in self._processes:
            process.close()


def _results(process: BotProcess, survey: Survey, seconds: float) -> list[Result]:
    """One game after another, until the time is up. None is passed over for being long.

    However many finish, they might as well have come in any order. So their mean is as fair as
    the first game alone, which is counted whenever it fits in the whole time.
    """
    header, deadline = storage.header(survey.model), time.monotonic() + seconds
    results: list[Result] = []
    while len(results) < survey.games and (left := deadline - time.monotonic()) > 0:
        game = header | {"seed": survey.seed_of(len(results))}
        try:
            results.append(process.play_out(game, survey.bots, left))
        except OutOfTime:
            break
    return results
