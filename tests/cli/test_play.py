"""`hulkcore play`: its arguments, bots, saving and resuming."""

import shlex
import signal
from pathlib import Path

import pytest

import hulkcore
from tests.cli.running import error, output, record_in, start, written
from tests.support import EAST, mission, terminator

RANDOM = ("--marines", "random", "--stealers", "random")
CORRIDOR = mission("M....", M=terminator(EAST), name="A Walk")


def test_two_heuristic_bots_finish_and_the_log_is_the_record():
    text = output("play", "suicide-mission", "--marines", "heuristic", "--seed", 1, "--save", "g")
    record = record_in("g")
    hulkcore.verify(record)
    log = text.partition("Seed: 1\n\n")[2].partition("\n\n")[0]
    assert [line[3:] for line in log.splitlines()] == [event["text"] for event in record["events"]]
    assert "Result: the {winner} win ({reason}).".format(**record["result"]) in text


def test_the_printed_seed_repeats_the_game():
    arguments = ("play", "decoy", *RANDOM, "--option", "max_turns=2")
    text = output(*arguments)
    seed = text.partition("Seed: ")[2].split()[0]
    assert output(*arguments, "--seed", seed) == text
    assert output(*arguments, "--seed", "other") != text
    assert list(Path().iterdir()) == []


def test_options_reach_the_game():
    output("play", "decoy", "--option", "max-turns=3", "--option", "novice", "--save", "g")
    assert record_in("g")["options"] == {"max_turns": 3, "novice": True}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "suicide-mission"),
        ("decoy --marines humna", "did you mean 'human'?"),
        ("decoy --ruleset 9e", "unknown rule set or file '9e'"),
        ("decoy --option max_turn=3", "did you mean 'max_turns'?"),
        ("decoy --option max_turns=0", "from 1 to"),
        ("decoy --option max_turns=few", "an option is NAME=NUMBER"),
        ("decoy --seed " + "1" * 300, "a seed is"),
        ("decoy --save absent/g.json", "cannot save to absent/g.json: No such file"),
        ("decoy --save .", "not a regular file"),
        ("decoy --resume g.json", "--resume takes no MISSION"),
        ("--resume g.json", "g.json: cannot be read"),
    ],
    ids=range(11),
)
def test_a_bad_argument_gets_one_message(arguments, message):
    assert message in error("play", *arguments.split())


def test_a_file_is_replaced_only_when_asked():
    Path("notes").write_text("mine")
    assert "already exists" in error("play", "decoy", "--save", "notes")
    assert "already exists" in output("play", "decoy", typed=["save notes"])
    assert Path("notes").read_text() == "mine"
    output("play", "decoy", "--save", "notes", "--overwrite")
    assert record_in("notes")["mission"]["name"] == "Decoy"


@pytest.mark.parametrize("leaving", [["quit"], []], ids=["quit", "end of input"])
def test_leaving_saves_the_game_and_the_printed_command_resumes_it(leaving):
    Path("a-walk-1.json").write_text("an earlier game")
    text = output("play", written(CORRIDOR), typed=["M move 1,0", *leaving])
    command = shlex.split(text.partition("Play on with: hulkcore ")[2])
    output(*command, typed=["M move 2,0"])
    assert [action["to"] for action in record_in("a-walk-2.json")["actions"]] == [[1, 0], [2, 0]]
    assert Path("a-walk-1.json").read_text() == "an earlier game"


def test_leaving_before_any_action_leaves_no_file():
    output("play", "decoy", typed=["quit"])
    assert list(Path().iterdir()) == []


def test_resuming_into_another_file_leaves_the_first_alone():
    record = hulkcore.Game(CORRIDOR).record()
    output("play", "--resume", written(record), "--save", "new", typed=["M move 1,0"])
    assert (record_in("given.json"), record_in("new")["version"]) == (record, 1)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_saves_the_game(stop):
    before = signal.signal(stop, signal.SIG_DFL)  # a background job inherits some as ignored
    process = start("play", written(CORRIDOR))
    signal.signal(stop, before)
    with process:
        process.stdin.write(b"M move 1,0\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"moves to 1,0" in line)
        process.send_signal(stop)
        assert process.stderr.read() == b""
    assert process.returncode == 128 + stop
    assert record_in("a-walk-1.json")["version"] == 1
