"""A human never sees the other seat's secrets, nor a skipped prompt that would tell one."""

import os
import pty
import select
import subprocess

import pytest

import hulkcore
from tests.cli.running import COMMAND, output, record_in, written
from tests.support import EAST, WEST, blip, genestealer, mission, terminator

QUESTIONS = ["board", "log", "mission", "actions", "sections", "sight M", "sight B", "reach B"]
WIPE = "\x1b[H\x1b[2J\x1b[3J"


def scene(count=1, cp=0, turn_of="marines"):
    pieces = {"M": terminator(EAST), "G": genestealer(WEST), "B": blip(count)}
    return written(mission("M...G+B", cp=cp, turn_of=turn_of, **pieces))


def test_the_marines_screen_does_not_depend_on_what_a_blip_hides():
    one, three = (output("play", scene(count=n), "--seed", 1, typed=QUESTIONS) for n in (1, 3))
    assert one == three


def test_the_stealers_screen_does_not_depend_on_the_command_points():
    players = ("--marines", "random", "--stealers", "human", "--seed", 1)
    none, six = (
        output("play", scene(2, cp, "stealers"), *players, typed=QUESTIONS) for cp in (0, 6)
    )
    assert none == six
    assert "hides 2" in none


@pytest.mark.parametrize("cp", [0, 3])
def test_two_humans_hand_over_for_a_reaction_even_with_no_points(cp):
    typed = ["", "G move 3,0", "", "undo", "pass", "quit"]
    text = output("play", scene(2, cp, "stealers"), "--stealers", "human", typed=typed)
    _, stealers, marines, last = text.split("Hand over to the ")
    assert "hides 2" in stealers
    assert "drawn" not in stealers
    assert f"{cp} drawn" in marines
    assert "hides" not in marines + last
    assert "the last action was not yours" in marines


def test_pass_all_and_a_walk_need_no_more_hand_overs():
    typed = ["", "walk G 1,0", "", "pass all"]
    text = output(
        "play", scene(2, 3, "stealers"), "--stealers", "human", "--save", "g", typed=typed
    )
    assert text.count("Hand over to the marines") == 1
    assert [action["type"] for action in record_in("g")["actions"]] == ["move", "pass"] * 3


def test_against_a_bot_a_reaction_that_can_only_be_declined_is_not_asked():
    game = hulkcore.Game(record_in(scene(1, 0, "stealers")), seed=1)
    game.apply("G move 3,0")
    output("play", "--resume", written(game.record()), "--stealers", "random")
    assert record_in("given.json")["actions"][1] == {"type": "pass"}


def read_some(terminal):
    if not select.select([terminal], [], [], 60)[0]:
        os.write(terminal, b"\x04")  # ends the game, so that the test fails and does not hang
        pytest.fail("the game did not ask what was expected")
    data = os.read(terminal, 4096)
    assert data
    return data


def test_a_terminal_is_wiped_between_two_humans_and_when_they_leave():
    ours, theirs = pty.openpty()
    command = [*COMMAND, "play", scene(2, 3), "--stealers", "human"]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment):
        os.close(theirs)  # so that reading fails, and does not hang, if the game stops early
        shown = b""
        for prompt, line in [("alone>", ""), ("marines>", "end"), ("alone>", ""), ("ers>", "q")]:
            start = len(shown)
            while prompt.encode() not in shown[start:]:
                shown += read_some(ours)
            os.write(ours, f"{line}\n".encode())
        while b"Play on with" not in shown:
            shown += read_some(ours)
    os.close(ours)
    marines, stealers, afterwards = shown.decode().split(WIPE)
    assert ("3 drawn" in marines, "hides 2" in marines) == (True, False)
    assert ("3 drawn" in stealers, "hides 2" in stealers) == (False, True)
    assert afterwards.lstrip().startswith("The game is saved")
