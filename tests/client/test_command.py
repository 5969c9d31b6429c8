"""`hulkcore seat`."""

import signal
import stat
from pathlib import Path

import pytest

import hulkcore
from hulkcore.client import Client
from tests.api.processes import eventually, running, started
from tests.cli.running import COMMAND, error, output, run
from tests.client.games import seated
from tests.support import EAST, WEST, genestealer, mission, terminator

FAR_APART = mission("M.+.+.+.+.+.G", M=terminator(EAST), G=genestealer(WEST))
AGAINST_A_BOT = {"seats": {"stealers": {"bot": "random"}}, "options": {"max_turns": 1}}
GATED = """
import os, time, hulkcore

class Gated:
    def choose(self, game):
        while game.version > 30 and not os.path.exists("go"):
            open("waiting", "w").close()
            time.sleep(0.02)
        return hulkcore.bots.create("heuristic", seed=1).choose(game)
"""


def open_game(client):
    created = client.create_game("rescue", seats={"marines": "open"})
    return client.game(created["id"])


def until_it_retries(command):
    lines = []
    while "trying again" not in (line := command.stdout.readline()):
        assert line, lines
        lines.append(line)
    return lines


def test_two_commands_finish_a_game_whose_server_is_killed_half_way(tmp_path):
    with running(tmp_path, workers=1) as first, Client(first.url) as client:
        (stealers,) = seated(
            client, "suicide-mission", seats={"marines": "open"}, options={"max_turns": 3}
        )
        Path("gated.py").write_text(GATED)
        claiming = [*COMMAND, "seat", f"{stealers.url}/seats/marines", "heuristic", "--seed", "1"]
        holding = [*COMMAND, "seat", stealers.url, "gated.py", "--seed", "1", "--quiet"]
        with (
            started(claiming) as one,
            started(holding, env={"HULKCORE_TOKEN": stealers.token}) as other,
        ):
            eventually(Path("waiting").exists)
            first.kill()
            Path("go").touch()
            lines, quiet = until_it_retries(one), until_it_retries(other)
            with running(tmp_path, first.port, workers=1):
                lines += one.stdout.readlines()
                quiet += other.stdout.readlines()
                assert (one.wait(), other.wait()) == (0, 0), (lines[-1], quiet[-1])
                record = stealers.record()
    hulkcore.verify(record)
    claimed, playing, *told, last = (each.strip() for each in lines if "trying again" not in each)
    assert claimed.endswith(f"its token is in hulkcore-{stealers.id}-marines.token.")
    assert playing == f"Playing marines in Suicide Mission (1e) at {stealers.url}"
    events = hulkcore.replay(record).events("marines")
    assert told == [event["text"] for event in events[-len(told) :]]
    assert last.startswith(f"Result after {record['version']} actions: ")
    assert [each.strip() for each in quiet if "trying again" not in each][1:] == [last]


def test_a_claimed_seat_is_kept_in_a_private_file_and_the_same_command_plays_on(client):
    (stealers,) = seated(client, FAR_APART, seats={"marines": "open"})
    command = ["seat", f"{stealers.url}/seats/marines", "heuristic", "--token-file", "mine"]
    with started([*COMMAND, *command]) as first:
        assert "claimed" in first.stdout.readline()
        assert "Playing" in first.stdout.readline()
        stealers.wait()
        first.send_signal(signal.SIGTERM)
        assert first.wait() == 128 + signal.SIGTERM
        assert first.stdout.read().endswith("the same command plays on.\n")
    assert stat.S_IMODE(Path("mine").stat().st_mode) == 0o600
    stealers.resign()
    again = output(*command)
    assert again.startswith("Playing marines")
    assert "Result after" in again
    assert Path("mine").read_text().strip() not in again


@pytest.mark.parametrize("way", ["flag", "variable", "file", "input"])
def test_each_way_of_giving_the_token(client, way):
    (marines,) = seated(client, **AGAINST_A_BOT)
    Path("token").write_text(f" {marines.token}\r\n", encoding="utf-16")
    flags, keys = {
        "flag": ([f"--token={marines.token}"], {}),
        "variable": ([], {"HULKCORE_TOKEN": marines.token}),
        "file": (["--token-file", "token"], {"HULKCORE_TOKEN": "another"}),
        "input": (["--token-file", "-"], {"typed": [marines.token]}),
    }[way]
    said = output("seat", marines.url, "mcts:simulations=4", *flags, **keys)
    assert said.endswith(f"({marines.view()['result']['reason']}).\n")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["heuristc"], "did you mean 'heuristic'"),
        (["random:depth=2"], "unknown random bot setting"),
        (["random", "--token-file", "no/such"], "cannot keep a token in no/such"),
        (["random", "--token-file", "."], ".: cannot be read"),
        (["random", "--token-file", "notes"], "a token is one word"),
        (["random", "--token-file", "-"], "standard input holds no token"),
        (["random", "--token-file", "a", "--token", "b"], "not both"),
        (["random", "--patience", "-1"], "patience is seconds"),
    ],
)
def test_a_mistake_takes_no_seat_and_harms_no_file(client, arguments, complaint):
    game = open_game(client)
    Path("notes").write_text("my own words")
    assert complaint in error("seat", f"{game.url}/seats/marines", *arguments)
    assert game.view()["open_seats"] == ["marines"]
    assert [(str(each), each.read_text()) for each in Path().iterdir()] == [
        ("notes", "my own words")
    ]


def test_a_wrong_link_or_token_is_explained(client, server):
    game, (marines, _) = open_game(client), seated(client)
    assert "URL is like" in error("seat", server.url, "random")
    assert "unknown_game" in error("seat", f"{server.url}/v1/games/0/seats/marines", "random")
    assert f"or claim {game.url}/seats/marines" in error("seat", game.url, "random")
    assert "seat_taken" in error("seat", f"{game.url}/seats/stealers", "random")
    assert "invalid_token" in error("seat", game.url, "random", HULKCORE_TOKEN=marines.token)
    assert "is for the seat marines, not stealers" in error(
        "seat", f"{marines.url}/seats/stealers", "random", HULKCORE_TOKEN=marines.token
    )
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("1 / 0", "the bot failed: ZeroDivisionError: division by zero (mine.py, line 3)"),
        ("None", "the bot chose no legal action: an action is a mapping"),
        ("'M move 5,0'", "the bot chose no legal action: M cannot move to 5,0"),
    ],
)
def test_a_bot_that_fails_leaves_the_game_as_it_was(client, body, complaint):
    marines, _ = seated(client)
    Path("mine.py").write_text(f"class Mine:\n def choose(self, game):\n  return {body}\n")
    done = run("seat", marines.url, "mine.py", HULKCORE_TOKEN=marines.token)
    assert done.stderr.startswith(f"Error: {complaint}")
    assert done.stderr.endswith("the same command plays on.\n")
    assert (done.exit_code, marines.view()["version"]) == (1, 0)
