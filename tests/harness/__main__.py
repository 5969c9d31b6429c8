"""python -m tests.harness [--games N] [--jobs N] [MISSION ...]; --help lists the rest."""

import argparse
import itertools
import os
import time
from collections import Counter
from concurrent import futures

import hulkcore
from tests.harness import covens, lineup, runs

_GAMES_IN_A_BATCH = 200
_GENERATED_TURNS = 6
_MORE_STEPWISE_IF_GENERATED = 9
_GAMES_OF_A_ROSTER = 5
_ROSTER_TURNS = 20
_GAMES_OF_A_COVEN = 4
_GAMES_FOR_EVERY_POWER = 1_000
_TOTALS = (
    *("games", "games with teams", "actions", "quick checks", "checks of saves and secrets"),
    *("thorough checks", "games checked at every step", "previews"),
)
_LEGEND = """\
Quick checks: the invariants, no blip in sight, no ending holds, legal actions exist and differ.
Saves and secrets: it resumes exactly, resamples are sound, and twins look alike to each team.
Thorough checks: all those, listed equals accepted, refusals, copies, undo, and twins play alike.
Games checked at every step go through Game, and have their events and record checked too.
With terrain, the quick checks cover it too, and those games compare previews with outcomes.
Psychic powers are counted in those games alone. A long run of `psychic` must use every one."""
_SAMPLING = {
    "points": "at which each game gets the quick checks",
    "thorough_every": "one game in so many gets the thorough checks",
    "stepwise_every": "one game in so many is checked at every step",
    "steps": "the most for which it is",
    "seed": "of the whole run",
    "first": "the number of the first game",
}


def main(arguments=None):
    given = _parse(arguments)
    plan = runs.Plan(given.games, **{name: getattr(given, name) for name in _SAMPLING})
    batches = [
        (batch, name, ruleset)
        for name, ruleset in lineup.pairs(given.missions)
        if given.ruleset in (None, ruleset)
        for batch in _batches(plan, name)
    ]
    print(_LEGEND)
    pool = futures.ProcessPoolExecutor(given.jobs)
    try:
        results = zip(batches, (pool.map if given.jobs > 1 else map)(_run, batches), strict=True)
        for (name, ruleset), parts in itertools.groupby(results, lambda result: result[0][1:]):
            _report(name, ruleset, done := sum((done for _, done in parts), Counter()))
            if name == lineup.PSYCHIC and done["games"] >= _GAMES_FOR_EVERY_POWER:
                require_every_power(done)
    finally:
        pool.shutdown(cancel_futures=True)
    print("\nNo invariant was broken.")


def require_every_power(done):
    if unused := covens.never_used(done):
        raise SystemExit(f"Never used: {', '.join(unused)}.")


def _parse(arguments):
    names = [*hulkcore.mission_names(), *lineup.GENERATED, lineup.ROSTERS]
    parser = argparse.ArgumentParser(prog="python -m tests.harness")
    parser.add_argument("missions", nargs="*", metavar="MISSION", help=", ".join(names))
    parser.add_argument("--ruleset", choices=hulkcore.ruleset_names(), help="only this one")
    parser.add_argument("--games", type=int, default=2_000, help="of each mission and rule set")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes to play in"
    )
    for name, text in _SAMPLING.items():
        flag, default = f"--{name.replace('_', '-')}", runs.Plan._field_defaults[name]
        parser.add_argument(flag, type=int, default=default, metavar="N", help=text)
    given = parser.parse_args(arguments)
    if strange := set(given.missions) - set(names):
        parser.error(f"unknown mission {min(strange)!r}")
    if min(given.games, given.jobs, given.points, given.thorough_every, given.stepwise_every) < 1:
        parser.error("games, jobs, points and shares are from 1 up")
    given.missions = given.missions or names
    return given


def _batches(plan, name):
    if name in lineup.GENERATED:
        every = plan.stepwise_every // _MORE_STEPWISE_IF_GENERATED + 1
        plan = plan._replace(stepwise_every=every, max_turns=_GENERATED_TURNS)
        plan = plan._replace(alike=_GAMES_OF_A_COVEN) if name == lineup.PSYCHIC else plan
    elif name == lineup.ROSTERS:
        plan = plan._replace(alike=_GAMES_OF_A_ROSTER, max_turns=_ROSTER_TURNS)
    stop = plan.first + plan.games
    for first in range(plan.first, stop, _GAMES_IN_A_BATCH):
        yield plan._replace(first=first, games=min(stop - first, _GAMES_IN_A_BATCH))


def _run(batch):
    started = time.process_time()
    done = runs.run(*batch)
    done["seconds"] = time.process_time() - started
    return done


def _report(name, ruleset, done):
    totals = ", ".join(f"{done[total]:,} {total}" for total in _TOTALS)
    print(f"\n{name} under {ruleset}: {totals}; {done['seconds']:.1f} s")
    for key in sorted(key for key in done if key.startswith(("ending", "power"))):
        print(f"  {done[key]:>7,}  {key}", flush=True)


if __name__ == "__main__":
    main()
