"""`hulkcore check --balance`."""

import os
import signal
from pathlib import Path

import pytest

from tests.arena import players
from tests.cli.running import error, run, start, written
from tests.support import EAST, WEST, genestealer, mission, terminator

HELD = {"type": "turn_ended", "at_least": 2}
STANDOFF = mission(
    "M.#.G",
    M=terminator(EAST),
    G=genestealer(WEST),
    victory=[{"winner": "marines", "reason": "held", "text": "Held\u200b.", "when": HELD}],
)


def test_it_gives_the_shares_and_says_what_it_measured():
    flags = ["--balance", "--games=4", "--workers=1", "--stealers=random", "--seed=x"]
    result = run("check", written(STANDOFF), *flags)
    assert result.exit_code == 0
    assert result.stdout.partition("The mission is valid.\n\n")[2].splitlines() == [
        "Balance, from 4 games",
        "Bots: heuristic as the marines, random as the stealers. Seed: x.",
        "  The marines win   4  100%  (95% interval 51% to 100%)",  # 4 / (4 + 1.96²)
        "  The stealers win  0    0%  (95% interval 0% to 49%)",
        "  A draw            0    0%  (95% interval 0% to 49%)",
        "How they ended:",
        r"  4  The marines win (held). Held\u200b.",
        "Turns: median 2, shortest 2, longest 2.",
        "This measures how these bots fare against each other. People may fare very differently.",
    ]
    assert "4 of 4 games" in result.stderr


def test_ctrl_c_gives_the_games_so_far_and_leaves_no_process():
    Path("hold").touch()
    os.mkfifo("held")
    flags = ["--balance", "--games=10", "--workers=1", f"--marines={players.__file__}:Tiring"]
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # it may be ignored here
    with start("check", written(STANDOFF), *flags) as process:
        signal.signal(signal.SIGINT, before)
        assert [process.stderr.readline() for _ in "12"][1] == b"2 of 10 games\n"
        with Path("held").open() as held:
            assert held.readline() == "stuck\n"
            process.send_signal(signal.SIGINT)
            assert held.read() == "", "the pipe closes when the bot's process has gone"
        shown, complaints = process.stdout.read(), process.stderr.read()
    assert (process.returncode, complaints) == (130, b"Stopped.\n")
    assert b"Balance, from 2 games" in shown


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        ("--games 5", "--games is for --balance"),
        ("--balance --games 100001", "from 1 to 100,000"),
        ("--balance --marines human", "unknown bot 'human'"),
        ("--balance --stealers mcts:simulatons=3", "did you mean 'simulations'"),
        ("--balance --option max_turn=3", "did you mean 'max_turns'"),
    ],
)
def test_bad_input_gets_one_message(flags, problem):
    assert problem in error("check", "decoy", *flags.split())


def test_a_rule_set_has_no_balance():
    assert "takes no --balance" in error("check", written({"extends": "2e"}), "--balance")
