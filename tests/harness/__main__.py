"""python -m tests.harness [--games N] [--jobs N] [MISSION ...]; --help lists the rest."""

import argparse
import itertools
import os
import time
from collections import Counter
from concurrent import futures

import hulkcore
from hulkcore import epic
from tests.harness import armies, battles, covens, lineup, runs, usage

_GAMES_IN_A_BATCH = 200
_GENERATED_TURNS = 6
_MORE_STEPWISE_IF_GENERATED = 9
_GAMES_OF_A_ROSTER = 5
_ROSTER_TURNS = 20
_GAMES_OF_A_COVEN = 4
_GAMES_FOR_EVERY_POWER = 1_000
_USUAL_GAMES = 2_000
_GAMES_OF_A_BATTLE, _BATTLES_IN_A_BATCH = 200, 50
_GAMES_OF_A_PAIRING = 200
"""Unless told otherwise. So many must use every unit and weapon."""
_OF_A_PAIRING = {"alike": 5, "max_turns": 3, "watched_steps": 150}
_STEPS_OF_A_PAIRING = 40
_RAREST_SHOWN = 8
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
Psychic powers are counted in those games alone. A long run of `psychic` must use every one.
`armies` plays so many games of each pairing. A long run must use every unit and weapon.
Epic's scenarios are played by bots. Their quick checks are the invariants, at about `points` steps
in 100. A thorough one tries listed actions, saving, twins and the default action. A score is the
games that ended so, with the Imperial's bot named first."""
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
    plan = runs.Plan(0, **{name: getattr(given, name) for name in _SAMPLING})
    batches = [
        (batch, name, ruleset)
        for name, ruleset in _pairs(given.missions)
        if given.ruleset in (None, ruleset)
        for batch in _batches(plan._replace(games=given.games or _usual_games(name)), name)
    ]
    print(_LEGEND)
    pool = futures.ProcessPoolExecutor(given.jobs)
    of_armies = {}
    try:
        results = zip(batches, (pool.map if given.jobs > 1 else map)(_run, batches), strict=True)
        for (name, ruleset), parts in itertools.groupby(results, lambda result: result[0][1:]):
            _report(name, ruleset, done := sum((done for _, done in parts), Counter()))
            if name == lineup.PSYCHIC and done["games"] >= _GAMES_FOR_EVERY_POWER:
                require_every_power(done)
            if name in armies.PAIRINGS:
                of_armies[name] = done
    finally:
        pool.shutdown(cancel_futures=True)
    if len(of_armies) == len(armies.PAIRINGS):
        _sum_up(sum(of_armies.values(), Counter()))
    print("\nNo invariant was broken.")


def require_every_power(done):
    if unused := covens.never_used(done):
        raise SystemExit(f"Never used: {', '.join(unused)}.")


def require_every_unit_and_weapon(done):
    if unused := usage.never_used(armies.RULESET, done):
        raise SystemExit(f"Never used: {', '.join(unused)}.")


def _sum_up(done):
    _report(lineup.ARMIES, armies.RULESET, done)
    rarest = sorted(usage.everything(armies.RULESET), key=done.__getitem__)[:_RAREST_SHOWN]
    print("  least used:", ", ".join(f"{each} ({done[each]})" for each in rarest))
    if done["games"] >= _GAMES_OF_A_PAIRING * len(armies.PAIRINGS):
        require_every_unit_and_weapon(done)


def _pairs(names):
    scenarios = [name for name in names if name in epic.mission_names()]
    missions = [name for name in names if name not in scenarios]
    return lineup.pairs(missions) + [(name, battles.RULESET) for name in scenarios]


def _usual_games(name):
    if name in epic.mission_names():
        return _GAMES_OF_A_BATTLE
    return _GAMES_OF_A_PAIRING if name in armies.PAIRINGS else _USUAL_GAMES


def _parse(arguments):
    names = [*hulkcore.mission_names(), *lineup.GENERATED, lineup.ROSTERS, lineup.ARMIES]
    names += epic.mission_names()
    parser = argparse.ArgumentParser(prog="python -m tests.harness")
    known = f"{', '.join(names)}, or one pairing of armies, such as guard-v-eldar"
    parser.add_argument("missions", nargs="*", metavar="MISSION", help=known)
    rulesets = (*hulkcore.ruleset_names(), battles.RULESET)
    parser.add_argument("--ruleset", choices=rulesets, help="only this one")
    usual = (
        f"{_USUAL_GAMES:,}, or {_GAMES_OF_A_PAIRING} of a pairing and {_GAMES_OF_A_BATTLE} in Epic"
    )
    parser.add_argument("--games", type=int, help=f"of each mission and rule set: {usual}")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes to play in"
    )
    for name, text in _SAMPLING.items():
        flag, default = f"--{name.replace('_', '-')}", runs.Plan._field_defaults[name]
        parser.add_argument(flag, type=int, default=default, metavar="N", help=text)
    given = parser.parse_args(arguments)
    if strange := set(given.missions) - {*names, *armies.PAIRINGS}:
        parser.error(f"unknown mission {min(strange)!r}")
    counts = (given.games, given.jobs, given.points, given.thorough_every, given.stepwise_every)
    if any(count is not None and count < 1 for count in counts):
        parser.error("games, jobs, points and shares are from 1 up")
    given.missions = [
        each
        for name in given.missions or names
        for each in (armies.PAIRINGS if name == lineup.ARMIES else [name])
    ]
    return given


def _batches(plan, name):
    if name in lineup.GENERATED:
        every = plan.stepwise_every // _MORE_STEPWISE_IF_GENERATED + 1
        plan = plan._replace(stepwise_every=every, max_turns=_GENERATED_TURNS)
        plan = plan._replace(alike=_GAMES_OF_A_COVEN) if name == lineup.PSYCHIC else plan
    elif name in armies.PAIRINGS:
        plan = _for_a_pairing(plan)
    elif name == lineup.ROSTERS:
        plan = plan._replace(alike=_GAMES_OF_A_ROSTER, max_turns=_ROSTER_TURNS)
    stop = plan.first + plan.games
    size = _BATTLES_IN_A_BATCH if name in epic.mission_names() else _GAMES_IN_A_BATCH
    for first in range(plan.first, stop, size):
        yield plan._replace(first=first, games=min(stop - first, size))


def _for_a_pairing(plan):
    """There are many pairings, so each game gets fewer checks, and few games are long."""
    return plan._replace(
        points=plan.points // 3 or 1,
        thorough_every=plan.thorough_every * 2,
        stepwise_every=plan.stepwise_every // 2 or 1,
        steps=min(plan.steps, _STEPS_OF_A_PAIRING),
        **_OF_A_PAIRING,
    )


def _run(batch):
    started = time.process_time()
    done = (battles if batch[-1] == battles.RULESET else runs).run(*batch)
    done["seconds"] = time.process_time() - started
    return done


def _report(name, ruleset, done):
    totals = ", ".join(f"{done[total]:,} {total}" for total in _TOTALS)
    print(f"\n{name} under {ruleset}: {totals}; {done['seconds']:.1f} s")
    for key in sorted(key for key in done if key.startswith(("ending", "power", "score"))):
        print(f"  {done[key]:>7,}  {key}", flush=True)


if __name__ == "__main__":
    main()
