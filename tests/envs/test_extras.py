"""The core needs none of the optional packages."""

import subprocess
import sys

SCRIPT = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "gymnasium", "pettingzoo", "pyspiel"]))
import hulkcore
assert hulkcore.envs.VERSION
for name in ["Batch", "gymnasium_env", "pettingzoo_env", "openspiel_game"]:
    try:
        getattr(hulkcore.envs, name)("defend")
    except ImportError as error:
        print(error)
for name in ["gymnasium", "openspiel"]:  # importing these registers the game
    try:
        __import__(f"hulkcore.envs.{name}")
    except ImportError as error:
        print(error)
"""


def test_a_missing_extra_says_what_to_install():
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True
    )
    remedies = [line.partition(": ")[2] for line in done.stdout.splitlines()]
    extras = ["numpy", "gymnasium", "pettingzoo", "openspiel", "gymnasium", "openspiel"]
    assert remedies == [f"pip install 'hulkcore[{extra}]'" for extra in extras]
