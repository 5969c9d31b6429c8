"""`import hulkcore` is enough for every name that the docs spell from it."""

import subprocess
import sys

SCRIPT = """
import sys
import hulkcore
assert "hulkcore.arena" not in sys.modules and "httpx" not in sys.modules
assert not hasattr(hulkcore, "arenas")
hulkcore.arena.estimate_balance, hulkcore.client.Client, hulkcore.epic.catalogue
"""


def test_the_public_modules_are_imported_on_first_use():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
