"""Have two bots play one mission many times, to estimate which side it favours."""

import contextlib
import itertools
import json
from collections import deque
from collections.abc import Generator, Mapping

from hulkcore.arena import children, halls, limits, plan, sources
from hulkcore.arena.children import ArenaError
from hulkcore.arena.estimates import Balance, Survey
from hulkcore.arena.plan import Player
from hulkcore.arena.referee import Fixture
from hulkcore.arena.results import Result, players_of, sides_of
from hulkcore.arena.running import Progress, local_workers
from hulkcore.content.missions import Source
from hulkcore.errors import InvalidArgument
from hulkcore.game import seeds, storage
from hulkcore.game.game import Game


def estimate_balance(
    mission: Source,
    *,
    ruleset: Source | None = None,
    options: Mapping[str, int | bool] | None = None,
    marines: Player = limits.BALANCE_BOT,
    stealers: Player = limits.BALANCE_BOT,
    imperial: Player = limits.BALANCE_BOT,
    rebel: Player = limits.BALANCE_BOT,
    games: int = limits.DEFAULT_BALANCE_GAMES,
    seed: int | str = 0,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Each side's share of the games between these bots, with a 95% interval.

    `progress` is called with the games finished and their total, at the start and after each.
    """
    model = Game(mission, ruleset=ruleset, options=options, seed=0)
    given = {"marines": marines, "stealers": stealers, "imperial": imperial, "rebel": rebel}
    players = {side: given.pop(side) for side in sides_of(model)}
    for side, player in given.items():
        if player != limits.BALANCE_BOT:
            raise InvalidArgument(f"this mission's sides are {' and '.join(players)}, not {side}")
    trial = Trial(model, players, games, seed, workers)
    trial.play(progress or (lambda done, total: None))
    return trial.estimate()


class Trial:
    """It checks what is asked for when it is made, and keeps its results if it is interrupted."""

    def __init__(
        self,
        model: Game,
        players: Mapping[str, Player],
        games: int,
        seed: int | str,
        workers: int | None,
    ) -> None:
        children.require_outside()
        self._entries = plan.entries(players)
        names = {side: plan.name_of(player) for side, player in players.items()}
        games = plan.count("games", games, limits.GAMES)
        self._survey = Survey(model, names, seeds.as_text(seed), games)
        self._workers = local_workers(workers)
        self._results: list[Result] = []
        for entry in self._entries.values():
            entry["twin"] = 0  # they never share a seat, so their seeds differ anyway
            plan.try_out(entry, model)

    def play(self, progress: Progress) -> None:
        progress(0, self._survey.games)
        with contextlib.closing(self._in_order()) as results:
            for result in results:
                self._require_no_forfeit(result)
                self._results.append(result)
                progress(len(self._results), self._survey.games)

    def estimate(self) -> Balance:
        return self._survey.estimate(self._results)

    def _in_order(self) -> Generator[Result]:
        with halls.local(self._workers) as venue:
            orders = map(venue.submit, map(self._fixture, range(self._survey.games)))
            ordered = deque(itertools.islice(orders, venue.capacity))
            while ordered:
                yield ordered.popleft().result()["outcome"]
                ordered.extend(itertools.islice(orders, 1))

    def _fixture(self, number: int) -> str:
        header = storage.header(self._survey.model)
        fixture = Fixture(
            engine=sources.of_engine(),
            mission=header["mission"],
            options=header["options"],
            seed=self._survey.seed_of(number),
            bots=self._entries,
            timeout=limits.DEFAULT_TIMEOUT,
            max_actions=limits.DEFAULT_ACTIONS,
            wants_record=False,
        )
        return json.dumps(fixture)

    def _require_no_forfeit(self, result: Result) -> None:
        """It would count as a loss that the mission had no part in."""
        if forfeit := result["forfeit"]:
            side = forfeit["side"]
            bot = f"the {players_of(side).lower()}' bot, {self._survey.bots[side]},"
            raise ArenaError(f"{bot} failed in game {len(self._results) + 1}: {forfeit['why']}")
