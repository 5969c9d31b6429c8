"""`hulkcore arena`, as it is typed, watched and stopped."""

import os
import pty
import signal
import subprocess
from pathlib import Path

import pytest

import hulkcore
from hulkcore import arena
from tests.arena.matches import PLAYERS, duel, line, made_up
from tests.cli.running import COMMAND, error, output, record_in, run, start, written

VETERANS = Path(__file__).parents[2] / "examples" / "rulesets" / "veterans.toml"


def test_it_plays_a_mission_file_under_house_rules_and_plots_it():
    mission = written(duel(), "short.json")
    flags = ["-m", mission, "--ruleset", VETERANS, "--option", "max_turns=2", "--pairs", 2]
    result = run("arena", "007=heuristic", "random:seed=4", *flags, "--workers", 1, "--out", "out")
    assert result.exit_code == 0
    assert result.stdout == Path("out/report.md").read_text() == output("arena", "--report", "out")
    assert "`007` against `random:seed=4`" in result.stdout
    assert "4 of 4 games" in result.stderr
    assert Path("out/plot.png").read_bytes().startswith(b"\x89PNG")
    record = Path("out", arena.read("out").games[0]["record"])
    assert "is verified" in output("verify", record)
    asked = hulkcore.Game(duel(), ruleset=VETERANS, options={"max_turns": 2}).record()
    assert all(record_in(record)[key] == asked[key] for key in ("mission", "ruleset", "options"))


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    arguments = ["random", "random", "-m", written(duel()), "--pairs=2", "--workers=1", "--no-plot"]
    subprocess.run([*COMMAND, "arena", *arguments], stderr=terminal, check=True)
    os.write(terminal, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert all(f"]  {done}/4".encode() in shown for done in range(5))


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_match_leaves_no_process_and_plays_on(number, status):
    flags = ["-m", written(duel()), "--pairs=1", "--workers=1", "--no-plot", "--out=out"]
    command = ["arena", "random", f"{PLAYERS}:Stuck", *flags]
    Path("hold").touch()
    os.mkfifo("held")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # it may be ignored here
    with start(*command) as process:
        signal.signal(signal.SIGINT, before)
        assert process.stderr.readline() == b"1 of 2 games\n"
        with Path("held").open() as held:
            assert held.readline() == "stuck\n"
            process.send_signal(number)
            assert held.read() == "", "the pipe closes when the bot's process has gone"
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == status
    (kept,) = arena.read("out").games
    Path("hold").unlink()
    assert "1 of 2 games were played before." in run(*command).stderr
    first, second = arena.read("out").games
    assert (first, second["forfeit"]) == (kept, None)


def test_a_report_cannot_drive_the_terminal():
    forfeit = {"side": "marines", "kind": "error", "why": "\x1b[2J\n"}
    made_up([line("hill", 1, *bots, "stealers", forfeit=forfeit) for bots in ("ab", "ba")])
    assert r"`\x1b[2J\n`" in output("arena", "--report", "match")


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("random", "name two bots or more"),
        ("random human", "unknown bot 'human'"),
        ("random random -m defnd", "defend"),
        ("random random -m absent.toml", "absent.toml"),
        ("random random -m welding-detail --ruleset 1e", "welding-detail"),
        ("random random --timeout 0", "timeout is above 0"),
        ("--report .", "holds no match"),
        ("random random --report .", "--report takes no BOT"),
        ("--report . --pairs 20", "no other flag"),
    ],
)
def test_bad_input_gets_one_message(arguments, problem):
    assert problem in error("arena", *arguments.split())
