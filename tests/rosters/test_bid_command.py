import os
import pty
import subprocess

import pytest

import hulkcore
from tests.cli.running import COMMAND, error, output, record_in, run, written
from tests.cli.test_secrets import read_some
from tests.rosters.helpers import roster


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.rule("bible.force.bidding")
def test_two_players_bid_until_one_is_lower_and_play_with_his_roster():
    dear, cheap = written(roster("standard", "recon"), "dear.json"), written(roster("standard"))
    typed = ["1O.5", "12", "12", "13.75", "10.25", dear, cheap, "", "quit"]
    shown = output("bid", "decoy", "--seed", 1, "--save", "game.json", typed=typed)
    assert "1O.5" not in shown
    assert "The host bid 12, and the guest 12. Bid again." in shown
    assert "The host bid 13.75, and the guest 10.25. The guest plays the Marines." in shown
    assert shown.count("13.75") == 1
    assert "it costs 14, and the limit is 10.25" in shown
    assert record_in("game.json")["mission"] == hulkcore.field_roster(roster("standard"), "decoy")


@pytest.mark.parametrize(
    ("typed", "seats"),
    [
        (["7", ""], "--marines human --stealers random"),
        (["12"], "--marines random --stealers human"),
    ],
)
def test_a_bot_takes_the_side_that_its_bid_gives_it(typed, seats):
    arguments = ("suicide-mission", "--guest", "random", "--seed", 1, "--save", "game.json")
    assert seats in output("bid", *arguments, typed=[*typed, "quit"])


def test_a_mistake_in_the_command_is_refused_before_anyone_bids():
    for mistake in (("--guest", "nobody"), ("--option", "turns=1"), ("--save", written({}))):
        result = run("bid", "decoy", *mistake, typed=["9", "10"])
        assert (result.exit_code, result.stdout) == (1, "")
    assert "ready position" in error("bid", "training-burn")
    assert run("bid", "decoy", typed=["9"]).stderr.strip() == "Aborted!"


def test_a_terminal_does_not_echo_a_bid():
    ours, theirs = pty.openpty()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([*COMMAND, "bid", "decoy"], start_new_session=True, **pipes):
        os.close(theirs)
        shown = b""
        for prompt, typed in [(b"host's bid", b"17.25\n"), (b"guest's bid", b"\x04")]:
            while prompt not in shown:
                shown += read_some(ours)
            os.write(ours, typed)
    os.close(ours)
    assert b"17.25" not in shown
