"""`hulkcore replay`."""

import json
from pathlib import Path

import pytest

import hulkcore
from tests.cli.running import error, output, run, written
from tests.content.samples import POSITION_FILE, changed
from tests.support import EAST, WEST, blip, genestealer, mission, play, terminator


@pytest.fixture
def record():
    drawn = mission("M...G+B", cp=4, M=terminator(EAST), G=genestealer(WEST), B=blip(3))
    game = hulkcore.Game(drawn, seed=1, dice=[1, 2, 6, 6])
    play(game, "M move 1,0", "M shoot 4,0", "end_turn", "end_turn", "M shoot 4,0")
    return game.record()


def test_it_prints_every_event_and_the_last_position(record):
    text = output("replay", written(record), "--verify")
    assert all(event["text"] in text for event in record["events"])
    assert "M terminator 1,0   east" in text
    assert text.endswith("the marines are to act.\nThe record agrees with the rules.\n")


@pytest.mark.parametrize("step", [[], ["--step"]])
@pytest.mark.parametrize(
    ("seat", "secrets"),
    [
        ([], []),
        (["--seat", "marines"], ["They have 4."]),
        (["--seat", "Stealers"], ["hides 3"]),
        (["--all"], ["They have 4.", "hides 3"]),
    ],
)
def test_a_seat_is_shown_only_its_own_secrets(record, seat, secrets, step):
    text = output("replay", written(record), *seat, *step)
    assert [secret for secret in ("They have 4.", "hides 3") if secret in text] == secrets


@pytest.mark.parametrize(
    ("typed", "stops"),
    [([""] * 9, "01234"), (["t", ""], "04"), (["what", "3", "e"], "003"), ([], "0")],
)
def test_stepping_stops_where_it_is_told_and_tells_each_event_once(record, typed, stops):
    text = output("replay", written(record), "--step", typed=typed)
    assert "".join(line[1] for line in text.splitlines() if "Enter: next" in line) == stops
    assert (text.count("M moves to 1,0."), text.count("G is killed")) == (1, 1)


def test_quitting_shows_no_more(record):
    assert "G is killed" not in output("replay", written(record), "--step", typed=["q"])


@pytest.mark.parametrize("step", [[], ["--step"]])
@pytest.mark.parametrize(
    "change", [{"dice": [6, 6, 6, 6]}, {"actions": [{"type": "teleport"}] * 5}], ids=str
)
def test_a_record_that_the_rules_no_longer_give_is_still_shown(record, change, step):
    result = run("replay", written(record | change), "--verify", *step, typed=[""] * 9)
    assert all(event["text"] in result.stdout for event in record["events"])
    assert "M terminator 1,0   east" in result.stdout
    assert result.exit_code == 1
    assert "given.json does not agree with the rules" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_is_read_however_it_was_saved(record, encoding):
    Path("resaved").write_text(json.dumps(record, indent=1), encoding, newline="\r\n")
    assert output("replay", "resaved", "--verify") == output("replay", written(record), "--verify")


def test_a_record_may_have_its_numbers_written_with_a_point(record):
    pointed = json.loads(json.dumps(record), parse_int=float)
    assert output("replay", written(pointed), "--verify").endswith("agrees with the rules.\n")


@pytest.mark.parametrize("control", ["\x1b[2J", "\x9b2J", "\r", "\u202e", "\ud800"], ids=ascii)
@pytest.mark.parametrize("place", ["events.0.text", "events.1.drawn", "mission.name", "ruleset"])
def test_no_text_in_a_record_reaches_the_terminal_as_a_control(record, place, control):
    file = written(changed(record, {place: f"a{control}z"}))
    shown = run("replay", file, "--seat", "marines", "--verify").output
    assert shown
    assert shown.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is empty"),
        ("[]", "it is not a game record"),
        ('{"format": 1,\n', "line 2: not valid JSON"),
        ('{"a":' * 50_000, "nested too deeply"),
        ('{"format": 2}', "needs a newer hulkcore"),
        ('{"board": "a"}', "it is a mission, not a game record"),
        (POSITION_FILE.read_text(), "it is not a game record"),
    ],
    ids=range(7),
)
def test_a_bad_file_gets_one_message(text, message):
    Path("bad").write_text(text)
    assert message in error("replay", "bad")


def test_a_file_past_the_limit_is_refused():
    with Path("huge").open("wb") as file:
        file.truncate(50_000_001)
    assert error("replay", "huge") == "huge: a record file has at most 50,000,000 bytes\n"


def test_an_unknown_seat_gets_its_spelling(record):
    assert "did you mean 'marines'?" in error("replay", written(record), "--seat", "marine")


def test_one_viewpoint_is_enough(record):
    assert "not both" in run("replay", written(record), "--all", "--seat", "marines").stderr
