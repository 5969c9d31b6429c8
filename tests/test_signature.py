import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests import signature
from tests.sizes import sample

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("ruleset", signature.NAMES)
def test_seeded_games_have_the_tracked_signature(ruleset):
    """If a rule was meant to change, renew the value, and say in the commit which rule."""
    tracked = json.loads(signature.TRACKED.read_text())
    advice = f"if that is meant: python -m tests.signature --renew {ruleset}"
    assert signature.of_rules(ruleset) == tracked[ruleset], advice


def in_a_new_process(**variables):
    """Only some of the games, since uncompiled rules are slow."""
    command = [sys.executable, "-m", "tests.signature", "--every", sample("21", thorough="7")]
    environment = {**os.environ, **variables}
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment, text=True))


def test_uncompiled_rules_under_another_hash_seed_play_the_same():
    compiled = in_a_new_process(HULKCORE_INTERPRET="0", PYTHONHASHSEED="1")
    interpreted = in_a_new_process(HULKCORE_INTERPRET="1", PYTHONHASHSEED="2")
    assert (compiled["compiled"], interpreted["compiled"]) == (True, False)
    assert {**interpreted, "compiled": True} == compiled
