"""Run the command, in this process or in one of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from hulkcore.cli import main

PLAIN = {"COLUMNS": "100", "FORCE_COLOR": None, "NO_COLOR": None}
COMMAND = [sys.executable, "-m", "hulkcore"]


def run(*arguments, typed=(), **environment):
    text = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(
        main, list(map(str, arguments)), text, PLAIN | environment, catch_exceptions=False
    )


def output(*arguments, **keys):
    result = run(*arguments, **keys)
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


def error(*arguments, **keys):
    result = run(*arguments, **keys)
    assert result.exit_code != 0
    assert result.stderr.count("Error: ") == 1
    return result.stderr.partition("Error: ")[2]


def start(*arguments, **environment):
    inherited = {key: value for key, value in os.environ.items() if key not in PLAIN}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], env=inherited | environment, **pipes)


def written(data, name="given.json"):
    """Every test runs in a folder of its own."""
    Path(name).write_text(json.dumps(data))
    return name


def record_in(name):
    return json.loads(Path(name).read_text())
