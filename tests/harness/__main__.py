"""python -m tests.harness [--games N] [--seed N] [MISSION ...]"""

import argparse
import time

import hulkcore
from tests.harness import crowds, runs

_GAMES_FOR_EACH_CROWD = 20
_TOTALS = ("games", "actions", "quick checks", "thorough checks", "games checked at every step")
_LEGEND = """\
Quick checks: the invariants, no blip in sight, no ending holds, legal actions exist and differ.
Thorough checks: those, listed equals accepted, refusals, round trips, copies and saves, secrets.
Games checked at every step go through Game, and have their events and record checked too."""


def main(arguments=None):
    names = [*hulkcore.mission_names(), "crowds"]
    parser = argparse.ArgumentParser(prog="python -m tests.harness")
    parser.add_argument("missions", nargs="*", metavar="MISSION", help=", ".join(names))
    parser.add_argument("--games", type=int, default=10_000, help="of each mission")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args(arguments)
    if strange := set(given.missions) - set(names):
        parser.error(f"unknown mission {min(strange)!r}")
    print(_LEGEND)
    for ruleset in hulkcore.ruleset_names():
        for name in given.missions or names:
            started = time.process_time()
            done = _run(name, ruleset, runs.Plan(given.games, seed=given.seed))
            totals = ", ".join(f"{done[total]:,} {total}" for total in _TOTALS)
            print(f"\n{name} under {ruleset}: {totals}; {time.process_time() - started:.0f} s")
            for key in sorted(key for key in done if key.startswith("ending")):
                print(f"  {done[key]:>7,}  {key}", flush=True)
    print("\nNo invariant was broken.")


def _run(name, ruleset, plan):
    if name != "crowds":
        return runs.run(plan, lambda number: name, ruleset)
    return runs.run(
        plan._replace(stepwise_every=21),
        lambda number: crowds.crowd(f"{plan.seed}/{number // _GAMES_FOR_EACH_CROWD}"),
        ruleset,
        {"max_turns": 6},
    )


if __name__ == "__main__":
    main()
