"""The first edition's missions with random legal rosters, and some with Marines on both sides."""

import contextlib
import random

import hulkcore
from tests.missions.test_boards import MISSIONS
from tests.rosters.helpers import random_roster

_SHARE_OF_DUELS = 0.4
_ROSTERS_TRIED = 200


def fielding(seed):
    rng = random.Random(f"fielding {seed}")
    made = with_any_roster(rng.choice(list(MISSIONS)), rng)
    return with_any_roster(made, rng, "stealers") if rng.random() < _SHARE_OF_DUELS else made


def with_any_roster(mission, rng, side="marines"):
    """Many a legal roster does not suit a mission."""
    for _ in range(_ROSTERS_TRIED):
        with contextlib.suppress(hulkcore.InvalidRoster):
            return hulkcore.field_roster(random_roster(rng), mission, side=side)
    raise AssertionError("no roster could be fielded")
