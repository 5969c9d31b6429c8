"""Play the games that a match's folder still lacks."""

import concurrent.futures
import itertools
import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from hulkcore.arena import children, cluster, folders, halls, limits, plan, tables
from hulkcore.arena.children import ArenaError, Message
from hulkcore.arena.plan import Plan, Player
from hulkcore.arena.report import Report
from hulkcore.arena.results import Pairing
from hulkcore.content.missions import Source
from hulkcore.errors import HulkcoreError, InvalidArgument, quoted
from hulkcore.game import seeds

Progress = Callable[[int, int], object]


def run(
    bots: Sequence[Player | tuple[str, Player]] | Mapping[str, Player],
    missions: Sequence[Source] | Source | None = None,
    *,
    ruleset: Source | None = None,
    options: Mapping[str, int | bool] | None = None,
    pairs: int = limits.DEFAULT_PAIRS,
    seed: int | str = 0,
    timeout: float = limits.DEFAULT_TIMEOUT,
    max_actions: int = limits.DEFAULT_ACTIONS,
    out: str | os.PathLike[str] | None = None,
    records: bool = True,
    workers: int | None = None,
    dask: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Every two bots play so many pairs of games on each mission. The same call again resumes.

    `progress` is called with the games finished and their total, at the start and after each.
    """
    children.require_outside()
    asked = Plan(
        plan.entries(bots),
        plan.headers(missions, ruleset, options),
        seeds.as_text(seed),
        plan.seconds(timeout),
        plan.count("max_actions", max_actions, limits.ACTIONS),
    )
    pairs = plan.count("pairs", pairs, limits.GAMES)
    total = pairs * len(asked.headers) * len(asked.entries) * (len(asked.entries) - 1)
    if total > limits.GAMES:
        raise InvalidArgument(f"a match has at most {limits.GAMES:,} games, not {total:,}")
    venue = _venue(workers, dask)
    for entry in asked.entries.values():
        plan.try_out(entry, asked.model)
    setup = asked.setup()
    path = Path(f"arena-{plan.digest(setup)[:8]}" if out is None else out)
    with venue as place, folders.opened(path, setup) as folder:
        wanted = [pairing for pairing in asked.pairings(pairs) if pairing not in folder.results]
        tell = progress or (lambda done, total: None)
        tell(done := total - len(wanted), total)
        try:
            for pairing, answer in _played(place, asked, wanted, records):
                game = pairing.as_keys(folder.sides) | {"seed": asked.seed_of(pairing)}
                game |= answer["outcome"]
                folder.add(game, answer["record"])
                tell(done := done + 1, total)
        finally:
            report = _written(folder)
    return report


def read(folder: str | os.PathLike[str]) -> Report:
    """The report of the games so far. It plays nothing, and runs no bot's code."""
    return Report(folders.read(Path(folder)))


def local_workers(given: int | None) -> int:
    return _cores() if given is None else plan.count("workers", given, limits.WORKERS)


def _venue(workers: int | None, dask: str | None) -> AbstractContextManager[halls.Venue]:
    if dask is None:
        return halls.local(local_workers(workers))
    if workers is not None:
        raise InvalidArgument("give workers or dask, not both: a cluster has its own workers")
    if not isinstance(dask, str) or not dask.strip():
        raise InvalidArgument(f"dask is a scheduler's address, not {quoted(dask)}")
    cluster.require_dask()
    return cluster.dask(dask)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _played(
    venue: halls.Venue, asked: Plan, wanted: list[Pairing], records: bool
) -> Iterator[tuple[Pairing, Message]]:
    """In the order in which they end."""
    waiting = iter(wanted)
    ordered: dict[concurrent.futures.Future[Message], Pairing] = {}
    while True:
        for pairing in itertools.islice(waiting, venue.capacity - len(ordered)):
            ordered[venue.submit(json.dumps(asked.fixture(pairing, records)))] = pairing
        if not ordered:
            return
        for future in concurrent.futures.wait(ordered, return_when="FIRST_COMPLETED").done:
            try:
                answer = future.result()
            except HulkcoreError:
                raise
            except Exception as error:
                raise ArenaError(f"a game could not be played: {error!r}") from error
            yield ordered.pop(future), answer


def _written(folder: folders.Folder) -> Report:
    report = Report(folder)
    folder.write("games.csv", tables.games_csv(report.games, folder.sides))
    folder.write("report.json", json.dumps(report.summary(), indent=1).encode() + b"\n")
    folder.write("report.md", report.markdown().encode())
    return report
