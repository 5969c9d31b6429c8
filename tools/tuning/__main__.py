"""`python -m tools.tuning script`, and then `evaluation`. Each rewrites its file of weights."""

import argparse

from tools.tuning import evolution, fitting

_JOBS = {"script": evolution.evolve, "evaluation": fitting.fit}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("job", choices=_JOBS)
parser.add_argument("--games", type=int, default=20_000)
parser.add_argument("--seed", type=int, default=0)
given = parser.parse_args()
_JOBS[given.job](given.games, given.seed)
