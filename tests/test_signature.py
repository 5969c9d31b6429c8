import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def in_a_new_process(**variables):
    command = [sys.executable, "-m", "tests.signature"]
    environment = {**os.environ, **variables}
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment, text=True))


@pytest.fixture(scope="module")
def compiled():
    return in_a_new_process(HULKCORE_INTERPRET="0", PYTHONHASHSEED="1")


def test_seeded_games_have_the_tracked_signature(compiled):
    """If a rule was meant to change, track the new value, and say in the commit which rule."""
    tracked = json.loads((ROOT / "tests" / "fixtures" / "signatures.json").read_text())
    assert compiled["rules"] == tracked


def test_uncompiled_rules_under_another_hash_seed_play_the_same(compiled):
    interpreted = in_a_new_process(HULKCORE_INTERPRET="1", PYTHONHASHSEED="2")
    assert (compiled["compiled"], interpreted["compiled"]) == (True, False)
    assert {**interpreted, "compiled": True} == compiled
