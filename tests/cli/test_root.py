"""The command group, and how the process behaves in a pipeline."""

import subprocess
import sys
from importlib import metadata

import click
import pytest

from tests.cli.running import error, output, start, written
from tests.support import EAST, mission, terminator


@click.command()
def greet():
    """Say hello."""
    click.echo("hello")


@pytest.fixture
def _plugins(monkeypatch):
    targets = {"greet": f"{__name__}:greet", "broken": "no_such_module:command"}
    found = metadata.EntryPoints(
        metadata.EntryPoint(name, target, "hulkcore.commands") for name, target in targets.items()
    )
    monkeypatch.setattr(metadata, "entry_points", lambda group: found.select(group=group))


def test_it_prints_its_version():
    assert output("--version") == f"hulkcore {metadata.version('hulkcore')}\n"


@pytest.mark.usefixtures("_plugins")
def test_an_entry_point_is_a_command_and_a_broken_one_harms_no_other():
    assert "Say hello." in output("--help")
    assert output("greet") == "hello\n"
    assert "no_such_module" in error("broken", "--port", "1")


def test_the_web_stack_is_not_imported_to_check_a_mission():
    code = (
        "import sys, hulkcore.cli; hulkcore.cli.main(['check', 'decoy'], standalone_mode=False);"
        "sys.exit('flask' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_a_closed_pipe_is_quiet():
    with start("play", "defend", "--marines", "random", "--stealers", "random") as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_terminal_that_is_not_utf_8_gets_question_marks_and_may_send_any_bytes():
    file = written(mission("M..", M=terminator(EAST), name="Caf\u00e9 \u2620"))
    with start("play", file, PYTHONIOENCODING="ascii") as process:
        printed, complaints = process.communicate(b"\xff\xfe\n")
    assert (process.returncode, complaints) == (0, b"")
    assert printed.startswith(b"Caf? ? (1e)")
    assert b"unknown command" in printed
